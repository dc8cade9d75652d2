import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNames } from './names.ts';

const ENGLISH = ['Amy Smith', 'Ben O’Neil', 'Cal de Souza'];
const CHINESE = ['王小明', '李华', '欧阳子涵'];
const answers = (text) => parseNames(text).options.map(({ read }) => read().names);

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
])('an English register: %j', (text) => expect(parseNames(text)).toEqual({ names: ENGLISH }));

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
])('a Chinese register: %j', (text) => expect(parseNames(text)).toEqual({ names: CHINESE }));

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
      expect(parseNames(names.join('\n'))).toEqual({ names });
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
      expect(parseNames(text)).toEqual({ names });
      expect(parseNames(names.join('\n'))).toEqual({ names });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('what can be read two ways is asked', () => {
  expect(answers('Lee, Amy')).toEqual([['Lee', 'Amy'], ['Amy Lee']]);
  expect(answers('中文姓名,英文姓名\n陳大文,Tom')).toEqual([['陳大文'], ['Tom']]);
  expect(answers('Amy\tLee\nBen\tFox')).toEqual([
    ['Amy', 'Ben'],
    ['Lee', 'Fox'],
    ['Amy Lee', 'Ben Fox'],
    ['Lee Amy', 'Fox Ben'],
    ['Amy', 'Ben', 'Lee', 'Fox'],
  ]);
});

test.each([
  'Class,Name\n7A,Amy\n7B,Cal\n7A,Ben',
  '班级,姓名\n一班,Amy\n,Ben\n二班,Cal',
  'Class 7A\nNo\tName\n1\tAmy\n2\tBen\n\nClass 7B\nName\tSex\nCal\tM',
])('of several classes, one is picked: %j', (text) => {
  expect(parseNames(text).problem).toBe('which-class');
  expect(answers(text).slice(0, 2)).toEqual([['Amy', 'Ben'], ['Cal']]);
});

test('a school’s register may pass the limit that a class may not', () => {
  const rows = Array.from({ length: 900 }, (_, row) => `Pupil ${row},${row % 30}A`);
  const { options } = parseNames(['Name,Class', ...rows].join('\n'));
  expect(options[0].read().names).toHaveLength(30);
  expect(options.at(-1).read()).toEqual({ problem: 'too-many' });
});

test.each([
  [' \n', { names: [] }],
  ['Amy\n'.repeat(200), { names: Array(200).fill('Amy') }],
  ['Amy\n'.repeat(201), { problem: 'too-many' }],
  ['x'.repeat(2_000_000), { problem: 'too-big', limit: 'megabytes' }],
  ['Amy\n'.repeat(5_001), { problem: 'too-big', limit: 'lines' }],
  [`Amy\n\n${'x'.repeat(61)}`, { problem: 'too-long', line: 3 }],
  [`a${' '.repeat(200_000)}${'b'.repeat(200_000)}`, { problem: 'too-long', line: 1 }],
  ['Parent name,Email\nJo Smith,jo@x.org', { problem: 'no-names' }],
  ['Name,Class', { problem: 'no-names' }],
])('limit %#', (text, expected) => expect(parseNames(text)).toEqual(expected));
