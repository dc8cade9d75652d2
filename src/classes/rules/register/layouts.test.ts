// Registers as schools export them and teachers type them. Model-written, with made-up names.

import { expect, test } from 'vitest';
import { readRegister } from './register.ts';

const PEOPLE = [
  ['Ada', 'Okafor'],
  ['Liam', 'van Dijk'],
  ['Mei Ling', 'Tan'],
  ['Seán', 'O’Hara'],
];
const ENGLISH = PEOPLE.map((parts) => parts.join(' '));
const CHINESE = ['周雨桐', '马超', '司徒文静', '古丽娜·热合曼'];

/** A row a pupil: %f is the forename, %s the surname, %c the Chinese name, and %n counts. */
const rows = (row) =>
  PEOPLE.map(([forename, surname], at) =>
    row
      .replaceAll('%f', forename)
      .replaceAll('%s', surname)
      .replaceAll('%c', CHINESE[at])
      .replaceAll('%n', at + 1),
  ).join('\n');

const PLAIN = {
  'the recipients of an email': rows('"%s, %f" <p%n@example.org>').replaceAll('\n', '; '),
  'a UK report with a title and a count': `Registration Group List\nYear 5 - Oak\n\nSurname Forename\tGender\tDOB\tAdmission No.\n${rows('%s, %f\tF\t0%n/02/2016\t00%n')}\n\nMales: 2 Females: 2 Total: 4`,
  'legal and preferred names': `UPN,Legal Surname,Legal Forename,Middle name(s),Preferred Surname,Preferred Forename,Year,Reg\n${rows('H80%n,%s,%f,Jo,,,Year 5,5O')}`,
  'a row a contact': `Student ID,Student,Guardian,Relationship,Guardian ID,Phone\n${rows('%n,%f %s,Pat %s,Mother,9%n,0770\n%n,%f %s,Sam %s,Father,8%n,0771')}`,
  'contacts under a blank name': `Adno,Pupil,Contact name,Priority\n${rows('%n,%f %s,Pat %s,1\n,,Sam %s,2')}`,
  'a gradebook with rows of points and averages': `Last Name,First Name,Email Address,Overall Grade,Sums\nDate,,,,1 Oct\nPoints,,,,10\nClass average,,,80%,8\n${rows('%s,%f,p%n@x.org,8%n%,8')}`,
  'a page of people': `Teachers\nJo Hall\n\nStudents\n4 students\n${rows('%f %s')}`,
  'participants with roles': `First name,Last name,Email address,Roles,Groups\nJo,Hall,j@x.org,Teacher,No groups\n${rows('%f,%s,p%n@x.org,Student,No groups')}`,
  'users of a rostering standard': `sourcedId,status,orgSourcedIds,role,username,givenName,familyName,grades\n${rows('u%n,active,s1,student,p%n,%f,%s,05')}\nt1,active,s1,teacher,jh,Jo,Hall,\ng1,active,s1,guardian,pt,Pat,Tan,`,
  'a meeting’s attendance': `1. Summary\nMeeting title\tMaths\nAttended participants\t5\nStart time\t10/1/26, 9:00:00 AM\n\n2. Participants\nName\tFirst Join\tEmail\tRole\nJo Hall\t10/1/26, 9:00\tj@x.org\tOrganizer\n${rows('%f %s\t10/1/26, 9:0%n\tp%n@x.org\tAttendee')}`,
  'joining and leaving': `Full Name\tUser Action\tTimestamp\tEmail\n${rows('%f %s\tJoined\t9:0%n\tp%n@x.org\n%f %s\tLeft\t9:4%n\tp%n@x.org')}`,
  'an admin console’s users': `First Name [Required],Last Name [Required],Email Address [Required],Password [Required],Org Unit Path [Required]\n${rows('%f,%s,p%n@x.org,****,/Pupils')}`,
  'dotted headings': `student.studentNumber,student.lastName,student.firstName,student.grade\n${rows('10%n,%s,%f,05')}`,
  'a form’s answers': `Timestamp,Email Address,What is your name?,Score\n${rows('10/1/2026 9:0%n,p%n@x.org,%f %s,%n / 10')}`,
  'dates as headings': `Attendance, October\nName,1,2,3,4,5\n${rows('%f %s,P,P,A,P,L')}\nTotal present,4,4,0,4,4`,
  'a header in two rows': `No.,Name,,Sex\n,Last,First,\n${rows('%n,%s,%f,F')}`,
  'boys and girls numbered apart':
    'No.\tName\nBOYS\t\n1\tAda Okafor\n2\tLiam van Dijk\nGIRLS\t\n1\tMei Ling Tan\n2\tSeán O’Hara',
  'a signature below': `S/N,Name of Pupil,Sex\n${rows('%n,%f %s,F')}\n,Prepared by: Jo Hall,\n,Class Teacher,`,
  'a printout in pages':
    'Class 5O\nNo,Name\n1,Ada Okafor\n2,Liam van Dijk\nPage 1 of 2\nClass 5O\nNo,Name\n3,Mei Ling Tan\n4,Seán O’Hara\nPage 2 of 2',
  'two blocks side by side':
    'No,Surname,Forename,,No,Surname,Forename\n1,Okafor,Ada,,3,Tan,Mei Ling\n2,van Dijk,Liam,,4,O’Hara,Seán',
  'whole names beside their parts': `Name,First name,Last name\n${rows('"%s, %f",%f,%s')}`,
  'German headings': `sep=;\nNr.;Nachname;Vorname;Klasse\n${rows('%n;%s;%f;5a')}`,
  'the To line of an email': rows('%f %s <p%n@x.org>;').replaceAll('\n', ' '),
  'copied from a PDF': `No Name Class\n${rows('%n %f %s 5O')}`,
  'a class after each name': rows('%f %s 5O'),
  'numbered, surname first': rows('%n. %s, %f'),
  'a typed title and teacher': `Mrs Hall’s class\nTeacher: Jo Hall\n${rows('%f %s')}`,
  'tables in a room': 'Table 1: Ada Okafor, Liam van Dijk\nTable 2: Mei Ling Tan, Seán O’Hara',
  'a chat’s contacts, a row a parent': `填写须知：\n1.请勿修改表头\n班级,学生姓名,学号,家长姓名,关系,手机号\n${rows('三年级2班,%c,%n,张三,妈妈,1380%n\n三年级2班,%c,%n,李四,爸爸,1390%n')}`,
  'a roll with starred headings': `学校标识码,*姓名,*性别,民族,身份证件号,全国学籍号,班号,成员1姓名,成员1关系\n${rows('211,%c,女,汉族,11010%n,G11010%n,2026302,张三,母亲')}`,
  'members with a teacher': `姓名\t身份\t手机号\n王芳\t班主任\t138\n${rows('%c\t学生\t139%n')}`,
  'marks with statistics': `期中考试成绩表\n考号\t姓名\t语文\t数学\n${rows('30%n\t%c\t9%n\t88')}\n\t平均分\t92\t88\n\t最高分\t94\t88\n\t及格率\t100%\t100%`,
  'a signed roll': `阳光小学三（2）班花名册\n班主任：王芳\t\t人数：4\n序号\t姓 名\t性别\t备注\n${rows('%n\t%c\t女\t')}\n5\t\t\t\n6\t\t\t\n制表人：王芳\t\t日期：2026-09-01`,
  'a chain with an example': `#接龙\n周五春游报名\n例 张三\n\n${rows('%n. %c')}`,
  'groups on lines': '第一组：周雨桐 马超\n第二组：司徒文静 古丽娜·热合曼',
  'seat numbers': `三年二班\n${rows('%n號 %c')}`,
};

const ASKED = {
  'a seating plan': 'Front\t\t\nAda Okafor\t\tLiam van Dijk\nMei Ling Tan\t\tSeán O’Hara',
  'a Chinese seating plan': '\t讲台\n周雨桐\t马超\n司徒文静\t古丽娜·热合曼',
  'surname and forename with no header': rows('10%n,%s,%f,5O'),
  'a pupil and a parent with no header': rows('%n\t%c\t张家%c\t1380%n'),
  'Chinese and English names': `班別,班號,中文姓名,English Name\n${rows('3A,%n,%c,%f %s')}`,
  'Chinese and English names, typed': rows('%c %f %s'),
  'a Chinese name and English parts': `學號,姓名,Surname,Given name\n${rows('%n,%c,%s,%f')}`,
  'a row a parent with no ids': `Child,Parent,Phone\n${rows('%f %s,Pat,1\n%f %s,Sam,2')}`,
  'headings that we don’t know': `Numer;Uczeń;Wiek\n${rows('%n;%f %s;9')}`,
  'two sections': `Student,ID,Section\n${rows('"%s, %f",%n,P1')}\n"Fox, Al",9,P2`,
  'a pupil who has left': `学号,姓名,备注\n${rows('%n,%c,')}\n5,赵磊,已转学`,
};

const pupilsOf = (text) => (text.includes(CHINESE[0]) ? CHINESE : ENGLISH);

test.each(Object.entries(PLAIN))('%s is read with no question', (_, text) =>
  expect(readRegister(text)).toEqual({ pupils: pupilsOf(text), asks: false }),
);

test.each(Object.entries(ASKED))('%s is asked about, with the right guess', (_, text) =>
  expect(readRegister(text)).toEqual({ pupils: pupilsOf(text), asks: true }),
);
