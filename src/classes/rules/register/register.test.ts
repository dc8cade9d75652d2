import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALL } from '../../../tables/rules/proposal.ts';
import { labelled, proposePupils, readRegister, readsAsOne } from './register.ts';

const ENGLISH = ['Amy Smith', 'Ben O’Neil', 'Cal de Souza'];
const CHINESE = ['王小明', '李华', '欧阳子涵'];
const namesOf = ({ items }) => items.map(({ name }) => name);
const sure = (pupils) => ({ pupils, asks: false });
/** Each line that has a reason, with ? if the teacher is asked and + if it is ticked all the same. */
const reasonsOf = ({ entries }) =>
  entries
    .filter(({ reason }) => reason)
    .map(
      ({ row, reason, isDoubtful, isTicked }) =>
        `${row.line} ${reason}${isTicked ? '+' : ''}${isDoubtful ? '?' : ''}`,
    );

/** What each answer to the question about columns gives. */
function answers(text) {
  const { question, layout } = proposePupils(text);
  expect(question).toBe('columns');
  return layout.ways.map(({ way }) => {
    const answered = proposePupils(text, [], { ways: { [layout.shape]: way } });
    expect(answered.question).toBeUndefined();
    return namesOf(answered);
  });
}

test.each([
  'Name\nAmy Smith\nBen O’Neil\nCal de Souza',
  'Hill Primary\n\nPupil name\nAmy Smith\n\nBen O’Neil\nCal de Souza\nTotal: 3',
  '1. Amy Smith\r\n2) Ben O’Neil\r\n(3) Cal de Souza',
  '1 Amy Smith\n2 Ben O’Neil\n3 Cal de Souza',
  '1.\tAmy Smith\n2.\tBen O’Neil\n3.\tCal de Souza',
  '• Amy Smith\n• Ben O’Neil\n• Cal de Souza',
  'Amy Smith, Ben O’Neil, Cal de Souza',
  'Amy Smith,Ben O’Neil,Cal de Souza',
  'Amy Smith; Ben O’Neil; Cal de Souza;',
  'Amy Smith\tBen O’Neil\tCal de Souza',
  'Smith, Amy\nO’Neil, Ben\nde Souza, Cal',
  '"Smith, Amy",7A\n"O’Neil, Ben",7A\n"de Souza, Cal",7A',
  'Surname, Forename\nSmith, Amy\nO’Neil, Ben\nde Souza, Cal',
  'first_name;last_name\nAmy;Smith\nBen;O’Neil\nCal;de Souza',
  'Name,Surname\nAmy,Smith\nBen,O’Neil\nCal,de Souza',
  'Legal Surname,Legal Forename,Preferred name\nSmith,Amelia,Amy\nO’Neil,Ben,\nde Souza,Callum,Cal de Souza',
  'Class 7A\nTeacher:,Mrs Hall\n,,\nID,Parent name,Student’s Name,Sex\n1,Jo Smith,"Smith, Amy",F\n,,,\n2,Al,"O’Neil, Ben",M\n3,Di,"de Souza, Cal",M\nTotal,,3,\n\nPrinted by the office',
  'Pupil,,Parent,\nName,DOB,Name,Phone\nAmy Smith,1/2/15,Jo,1\nBen O’Neil,2/2/15,Al,2\nCal de Souza,,Di,3',
  'S001,Amy Smith,F,amy@x.org\nS002,Ben O’Neil,M,ben@x.org\nS003,Cal de Souza,M,cal@x.org',
  '| No | Name |\n|---|---|\n| 1 | Amy Smith |\n| 2 | Ben O’Neil |\n| 3 | Cal de Souza |',
  'Name          Class\nAmy Smith     7A\nBen O’Neil    7A\nCal de Souza  7A',
])('an English register: %j', (text) => expect(readRegister(text)).toEqual(sure(ENGLISH)));

test.each([
  '王小明、李华、欧阳子涵。',
  '王小明，李　华，欧阳子涵',
  '王小明 李 华 欧阳子涵',
  '第一组：王小明、李华、欧阳子涵',
  '三年二班学生名单\n01、王小明\n02、李  华\n03、欧阳子涵\n共3人',
  '1.王小明 2.李华 3.欧阳子涵',
  '1王小明\n2李华\n3欧阳子涵',
  '姓,名\n王,小明\n李,华\n欧阳,子涵',
  '座號\t學生姓名\t家長姓名\n1\t王小明\t王大明\n2\t李　华\t李強\n3\t欧阳子涵\t歐陽修',
  '花名册,,,\n班主任：张老师,,,\n序号,姓　名,序号,姓　名\n1,王小明,3,欧阳子涵\n2,李华,4,\n合计,3人,,',
  '序号 姓名 性别\n1 王小明 男\n2 李 华 女\n3 欧阳子涵 女',
  '1 王小明 男\n2 李 华 女\n3 欧阳子涵 女',
  '20260101\t王小明\t男\t汉族\n20260102\t李华\t女\t汉族\n20260103\t欧阳子涵\t女\t汉族',
])('a Chinese register: %j', (text) => expect(readRegister(text)).toEqual(sure(CHINESE)));

const AWKWARD = [
  ...[
    'Name',
    'Student',
    'Total',
    '姓名',
    '=1+1',
    '50 Cent',
    '007',
    'Pupil 1',
    'Page',
    'Amy',
    'Amy',
  ],
  ...[
    'Martin King, Jr.',
    '"Ace" Lee',
    '欧阳 子涵',
    '阿依古丽·买买提',
    'J. R. Hill',
    '班超',
    '王学年',
    '李小学',
    '🦊',
    'No',
  ],
];

test('a plain list comes through as typed, with its namesakes', () => {
  const lists = fc.shuffledSubarray([...AWKWARD, ...ENGLISH, ...CHINESE]);
  fc.assert(
    fc.property(lists, (rest) => {
      const names = ['Zoe', ...rest];
      expect(readRegister(names.join('\n'))).toEqual(sure(names));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('however a register is laid out, it gives its names, and they parse to themselves', () => {
  const columns = {
    No: (_, row) => row + 1,
    家长姓名: (_, row) => CHINESE[row % 3],
    'Teacher name': () => 'Mrs Hall',
    Email: (_, row) => `p${row}@x.org`,
    Class: () => '7A',
  };
  const layout = fc.record({
    names: fc.array(fc.constantFrom(...ENGLISH, ...CHINESE, '=1+1', 'Zoë'), { minLength: 1 }),
    heading: fc.constantFrom('Name', 'NAME OF PUPIL', '学生姓名', '姓名 Name'),
    others: fc.shuffledSubarray(Object.keys(columns)),
    place: fc.nat(5),
    delimiter: fc.constantFrom(',', ';', '\t'),
    quote: fc.constantFrom('', '"'),
    newline: fc.constantFrom('\n', '\r\n', '\n\n'),
    title: fc.subarray(['Hill School', '2026学年名单']),
    footer: fc.subarray(['Total: 9', '共9人']),
  });
  fc.assert(
    fc.property(layout, ({ names, heading, others, place, delimiter, quote, ...page }) => {
      const header = others.toSpliced(place, 0, heading);
      const rows = names.map((name, row) => header.map((key) => columns[key]?.(name, row) ?? name));
      const lines = [header, ...rows].map((row) =>
        row.map((cell) => quote + cell + quote).join(delimiter),
      );
      const text = [...page.title, ...lines, ...page.footer].join(page.newline);
      // With no id, a name that comes again may be the same pupil, and the teacher is asked.
      const { entries, question } = proposePupils(text);
      const found = entries.filter(({ isTicked, reason }) => isTicked || reason === 'same-name');
      expect(found.map(({ item }) => item.name)).toEqual(names);
      if (new Set(names).size === names.length) expect(readRegister(text)).toEqual(sure(names));
      else if (!question) expect(readRegister(text).pupils).toEqual(names);
      expect(readRegister(names.join('\n'))).toEqual(sure(names));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('what can be read two ways is asked', () => {
  expect(answers('Lee, Amy')).toEqual([['Amy Lee'], ['Lee Amy'], ['Lee'], ['Amy'], ['Lee', 'Amy']]);
  expect(answers('中文姓名,英文姓名\n陳大文,Tom')).toEqual([['陳大文'], ['Tom']]);
  expect(answers('Amy\tLee\nBen\tFox').map(String).sort()).toEqual([
    'Amy Lee,Ben Fox',
    'Amy,Ben',
    'Amy,Lee,Ben,Fox',
    'Lee Amy,Fox Ben',
    'Lee,Fox',
  ]);
});

test.each([
  'Class,Name\n7A,Amy\n7B,Cal\n7A,Ben',
  '班级,姓名\n一班,Amy\n,Ben\n二班,Cal',
  'Class 7A\nNo\tName\n1\tAmy\n2\tBen\n\nClass 7B\nName\tSex\nCal\tM',
  'Class 7A\nAmy\nBen\n\nClass 7B\nCal',
  '=== Oak ===\nAmy\nBen\n=== Ash ===\nCal',
  '=== Oak ===\nName\tSex\nAmy\tF\nBen\tM\n=== Ash ===\nName\tSex\nCal\tM',
])('of several classes or sheets, one is picked: %j', (text) => {
  const { question, groups } = proposePupils(text);
  expect(question).toBe('group');
  const picked = [...groups, ALL].map((group) => proposePupils(text, [], { group }));
  expect(picked.map((each) => namesOf(each).sort().join())).toEqual([
    'Amy,Ben',
    'Cal',
    'Amy,Ben,Cal',
  ]);
  expect(picked.filter((each) => each.question)).toEqual([]);
});

test('a school’s register may be longer than a class', () => {
  const rows = Array.from({ length: 900 }, (_, row) => `Pupil ${row},${row % 30}A`);
  const { groups, items, others } = proposePupils(['Name,Class', ...rows].join('\n'));
  expect([groups.length, items.length, others.length]).toEqual([30, 30, 870]);
});

test('a column with few values is a filter', () => {
  const text = 'Name,House,Mark\nAmy,Red,1\nBen,Blue,2\nCal,Red,3\nDi,Blue,4';
  const { filters, question } = proposePupils(text);
  expect([question, filters]).toMatchObject([
    undefined,
    [{ name: 'House', values: ['Red', 'Blue'] }],
  ]);
  const red = proposePupils(text, [], { filters: { [filters[0].key]: 'Red' } });
  expect([namesOf(red), red.others.map(({ line }) => line)]).toEqual([
    ['Amy', 'Cal'],
    [3, 5],
  ]);
});

test.each([
  [
    'an English name in a Chinese list',
    '学号 姓名 性别\n1 王明 男\n2 Amy M Lee 女',
    ['王明', 'Amy M Lee'],
  ],
  [
    'an English name in a Chinese line',
    '王明 Amy Lee 李华 Ben',
    ['王明', 'Amy Lee', '李华', 'Ben'],
  ],
  ['an empty 中文姓名', '中文姓名,英文姓名\n陳大文,Tom Chan\n,Asha Rai', ['陳大文', 'Asha Rai']],
  ['those up to Childs', 'Ash, Al\nChilds, Bo\nDay, Cy', ['Al Ash', 'Bo Childs', 'Cy Day']],
  ['those up to Child', 'Ash,Al\nChild,Bo\nDay,Cy', ['Al Ash', 'Bo Child', 'Cy Day']],
  [
    'a first row that sounds like headings',
    'Middleton,David\nReno,Bruno',
    ['David Middleton', 'Bruno Reno'],
  ],
  ['a Child who comes first', 'Child, Bo\nDay, Cy', ['Bo Child', 'Cy Day']],
  ['the same name in a second paste', '张伟\n===\n姓名,性别\n张伟,女', ['张伟', '张伟']],
])('nobody is dropped: %s', (_, text, pupils) => expect(readRegister(text).pupils).toEqual(pupils));

test.each([
  ['ID,Name\n1,Amy\n2,Ben\n,Cal\n,Test Student', ['1 heading', '4 no-id?', '5 no-id']],
  ['Name,Role\nJo Hall,Teacher\nAmy,Student\nAl,Guest', ['1 heading', '2 role', '4 role?']],
  ['Name,Status\nAmy,Active\nBen,Withdrawn', ['1 heading', '3 left?']],
  ['ID,Name,Parent\n1,Amy,Jo\n1,Amy,Al\n2,Amy,Di', ['1 heading', '3 same-id', '4 same-name+']],
  ['ID,Name\n1,Amy\n2,Ben\n3,Cal\n1,Amelia', ['1 heading', '5 same-id?']],
  ['Name,Parent\nAmy,Jo\nAmy,Al\nBen,Di', ['1 heading', '3 same-name?']],
  ['No,Name,Sex\n1,Amy,F\n2,,M\n3,Cal,M', ['1 heading', '3 no-name?']],
  ['Name\tSex\nAmy\tF\n// Ben\tM', ['1 heading', '3 hidden']],
  ['Zoe\nName,Sex\nAmy,F', ['1 heading?', '2 heading']],
  ['Name,Sex\nLi, Amy,F\nBen Ng,M', ['1 heading', '2 unlike+?']],
  ['Amy\nParent\nBen', ['2 heading', '3 role?']],
  ['Set 2 maths\nAmy\nBen', ['1 unlike?']],
  ['1\nAmy\n2\nBen\n3\nCal', ['1 unlike?', '3 unlike?', '5 unlike?']],
  ['1. 王明\n2. 李华 已完成\n3. 赵磊妈妈', ['2 unlike+?', '2 unlike+?', '3 unlike+?']],
  ['Amy\nMrs Hall\nBen (left in May)\nCal', ['2 role', '3 unlike+?']],
  [`Amy\n\n${'x'.repeat(61)}`, ['3 too-long?']],
])('a row that is unlike the others has its reason: %j', (text, reasons) =>
  expect(reasonsOf(proposePupils(text))).toEqual(reasons),
);

test('a tick answers the question about its row, and stays when lines are added above', () => {
  const text = 'ID,Name\n1,Amy\n2,Ben\n,Cal';
  const { key } = proposePupils(text).entries.at(-1);
  const ticked = proposePupils(`Class list\n${text}`, [], { ticks: { [key]: true } });
  expect([ticked.question, namesOf(ticked)]).toEqual([undefined, ['Amy', 'Ben', 'Cal']]);
});

test('a name that is in the class is unticked, and ticking it adds a namesake with a label', () => {
  const [text, listed] = [
    'Seat,UPN,Name\n7,A100,ZOE O’NEIL\n8,A101,Ben\n9,A102,Ben\n10,A103,Cal',
    ["Zoë O'Neil"],
  ];
  const first = proposePupils(text, listed);
  expect(reasonsOf(first)).toEqual(['1 heading', '2 listed', '4 same-name+']);
  const { items } = proposePupils(text, listed, { ticks: { [first.entries[1].key]: true } });
  expect(labelled(items, listed)).toStrictEqual([
    { name: 'ZOE O’NEIL', label: '7' },
    { name: 'Ben', label: '8' },
    { name: 'Ben', label: '9' },
    { name: 'Cal' },
  ]);
});

test('two plain lists are one, and a table under a list is not', () => {
  expect(readsAsOne(['Amy\nBen', 'Amy\nCal'])).toBe(true);
  expect(readsAsOne(['Amy', 'Surname\tForename\nFox\tBen'])).toBe(false);
});

test('every line that says anything is in the preview, whatever is chosen', () => {
  const cell = fc.constantFrom(
    ...[
      '',
      'Name',
      'Class',
      'ID',
      '姓名',
      'Total',
      'Teacher',
      '7A',
      '7B',
      '1',
      '2',
      '3.',
      'F',
      'a@b.c',
    ],
    ...[
      'Amy',
      'Ben Ng',
      '王明',
      '李 华',
      'Li, Al',
      'Group 1:',
      '===',
      '=== S ===',
      '// ',
      '---',
      '🦊',
    ],
  );
  const table = fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 9 });
  const gap = fc.constantFrom(',', '\t', ' ', ', ', '、', '|');
  fc.assert(
    fc.property(table, gap, fc.nat(4), (rows, delimiter, column) => {
      const lines = rows.map((row) => row.join(delimiter));
      const { layout } = proposePupils(lines.join('\n'));
      for (const ways of [{}, { [layout?.shape]: [[column]] }]) {
        const { entries, others } = proposePupils(lines.join('\n'), ['Amy'], { ways });
        const shown = [...entries.map(({ row }) => row), ...others].map(({ line }) => line);
        const said = lines.flatMap((line, at) => (/[^\s,|/]/.test(line) ? at + 1 : []));
        expect(shown).toEqual(expect.arrayContaining(said));
        expect(entries.filter(({ isTicked, reason }) => !isTicked && !reason)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test.each([
  [' \n', sure([])],
  ['Amy\n'.repeat(200), sure(Array(200).fill('Amy'))],
  ['Pupil 1\nPupil 2\nPupil 3', sure(['Pupil 1', 'Pupil 2', 'Pupil 3'])],
  ['x'.repeat(2_000_000), { pupils: [], asks: true }],
  ['Amy\n'.repeat(5_001), { pupils: [], asks: true }],
  [`a${' '.repeat(200_000)}${'b'.repeat(200_000)}`, { pupils: [], asks: true }],
  ['Parent name,Email\nJo Smith,jo@x.org', { pupils: [], asks: true }],
  [`${'王明 '.repeat(3_000)}\n`.repeat(100), { pupils: [], asks: true }],
  ['学生1\n学生2\n学生3\nP4\nAmy', sure(['学生1', '学生2', '学生3', 'P4', 'Amy'])],
  ['Sam M\nAmy F\n张伟(大)', sure(['Sam M', 'Amy F', '张伟(大)'])],
  ['Name,Class', { pupils: [], asks: true }],
])('limit %#', (text, expected) => expect(readRegister(text)).toEqual(expected));
