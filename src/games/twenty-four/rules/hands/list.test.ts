import fc from 'fast-check';
import { expect, test } from 'vitest';
import { handText } from '../arithmetic/cards.ts';
import { parseHandList, proposeHands } from './list.ts';

/** Hands as their cards, and refused lines as "!" and the line. */
const brief = (rows) => rows.map((row) => row.cards?.join(' ') ?? `!${row.line}`).join(', ');
const read = (text) => brief(parseHandList(text));

test.each([
  '1 5 5 5\n4 7 10 Q',
  '\ufeff1,5,5,5,,\r\n,,,\r\n\r\n4,7,10,12,,\r\n',
  'sep=;\n"1";"5";"5";"5"\r4.0;7.0;10.0;12.0',
  '24点练习\n１、５、５、５。\n４，７，１０，Ｑ',
  '۱ ۵ ۵ ۵\n४ ७ १० १२',
  'A555\n4710Q',
  '1-5-5-5\n4/7/10/12',
  'A♠ 5♥ 5♦ 5♣\n4, 7, 10 and 12',
  '1,5,5,5\n4;7;10;12',
  '1 5 5 5, tricky\n4,7,10,12',
  // Titles and remarks
  'Round 12\n1 5 5 5\nRound 13\n4 7 10 12\nTotal: 2 hands',
  'Grade 4 Week 3 Day 2 Set 1\n1 5 5 5\n-----\nQuestions 1-10\n4 7 10 12',
  '24\n2027-03-01\nHomework 12/10/27\n1 5 5 5\nWeek 3, 12/10\n4 7 10 12',
  '三年级2班 第3周\n2027年3月1日\n一、简单\n1 5 5 5\n2. 困难\n4 7 10 12',
  'Make 24 with 4 cards from 1 to 13\nSet A\n1 5 5 5\nA harder one\n4 7 10 12',
  '"Tricky" ones\n1 5 5 5\n4 7 10 12',
  'Class 4B, Monday\n1,5,5,5\nHard, with pictures\n4,7,10,12',
  // Numbered lines
  '1. 1 5 5 5\n2) 4 7 10 12',
  '1.1 5 5 5\n2.4 7 10 12',
  '1.1555\n2.4710Q',
  '1 1 5 5 5\n2 4 7 10 12',
  '1、1、5、5、5\n2、4、7、10、12',
  '1、1，5，5，5\n2、4，7，10，12',
  '7 - 1 5 5 5\n#9 4 7 10 12',
  'Q1: 1 5 5 5\nQ2 4 7 10 12',
  'a) 1 5 5 5\nb. 4 7 10 12',
  '第1题：1 5 5 5\n第二题 4 7 10 12',
  '⑴1,5,5,5\n❷ 4,7,10,12',
  'Hand 1 - 1, 5, 5, 5\nRiddle 2: 4, 7, 10, 12',
  '- **1 5 5 5**\n* `4 7 10 12`',
  // Notes and answers
  '1 5 5 5 (5-1/5)*5\n4 7 10 12 - 12 / 4 + 7 + 10',
  '1 5 5 5 = 24\n4 7 10 12 → ?',
  '1 5 5 5: 5×(5−1÷5)=24\nAnswer: (5-1/5)*5\n4 7 10 12 # 2 ways',
  '1 5 5 5 a hard one\n4 7 10 12 (like 12 10 7 4)',
  '简单1 5 5 5（要用分数）\n用4、7、10、12算24点',
  '1 5 5 5 5 points\n4 7 10 12 2分',
  '1 5 5 5 ★★★\nEasy: 4 7 10 12',
  'Title\n1 5 5 5\t5/(5-1/5)\n4 7 10 12\t3',
  // Several hands a line
  '1 5 5 5; 4 7 10 12',
  '1 5 5 5, 4 7 10 12',
  '1,5,5,5 4,7,10,12',
  '1 5 5 5  4 7 10 12',
  '[[1, 5, 5, 5], [4, 7, 10, 12]]',
  '1555 4710Q',
  '1. 1 5 5 5 2. 4 7 10 12',
  'Easy: 1 5 5 5 Hard: 4 7 10 12',
  'Easy,Hard\n1 5 5 5,4 7 10 12',
  'a,b,c,d,,a,b,c,d\n1,5,5,5,,4,7,10,12',
  // Tables
  'Week 3\nCard 1\tCard 2\tCard 3\tCard 4\n1\t5\t5\t5\n4\t7\t10\tq',
  '序号,一,二,三,四\n1,1,5,5,5\n2,4,7,10,12',
  '题号,数字1,数字2,数字3,数字4,难度\n8,1,5,5,5,3\n3,4,7,10,12,1',
  'No.,1,2,3,4\n1,1,5,5,5\n2,4,7,10,12',
  ',0,1,2,3\n0,1,5,5,5\n1,4,7,10,12',
  'Stufe;Karte 1;Karte 2;Karte 3;Karte 4\n3;1;5;5;5\n1;4;7;10;12',
  'A,1,5,5,5\nA,4,7,10,12',
  'Batch,W,X,Y,Z\n3,1,5,5,5\n1,4,7,10,12',
  'Stars,Numbers,,,\n3,1,5,5,5\n1,4,7,10,12',
  'No A B C D Level\n4 1 5 5 5 3\n9 4 7 10 12 1',
  '1,1,5,5,5,3\n2,4,7,10,12,1',
  '105,1,5,5,5\n42,4,7,10,12',
  '1,5,5,5,24\n4,7,10,12,24',
  '1,5,5,5,2 ways\n4,7,10,12,',
  'Card 1,Suit,Card 2,Suit,Card 3,Suit,Card 4,Suit\n1,S,5,H,5,D,5,C\n4,S,7,S,10,H,12,D',
  'Rank,Puzzle,Mean,Rate,Tries\n1234,1 5 5 5,4.4,99.2%,3\n1235,4 7 10 12,5,80%,7\nMean,,4.7,89.6,5',
  'id,cards,note\n1,"1,5,5,5","two\nlines"\n2,"[4, 7, 10, 12]",',
  '1;1,5,5,5;hard\n2;4,7,10,12;easy',
  'Pupil,Hand\nAnn,1555\nBo,4710Q',
  '## Week 2\n\n| # | Hand | Answer |\n|--:|:--|---|\n| 1 | 1 5 5 5 | (5-1/5)*5 |\n| 2 | 4 7 10 12 | |',
  'No,A,B,C,D\n1,1,5,5,5\n\nHand,Stars\n4 7 10 12,2',
])('reads %j', (text) => expect(read(text)).toBe('1 5 5 5, 4 7 10 12'));

test.each([
  ['1 2 3 4 5', '!1'],
  ['1,2,3,4,5', '!1'],
  ['1 2 3 4\n2 4 6 8 9', '1 2 3 4, !2'],
  ['1,2,3,4,\n2,4,6,8,9\n3,4,5,6,', '1 2 3 4, !2, 3 4 5 6'],
  ['1,2,3,4\n2,4,6\n7,7\n9', '1 2 3 4, !2, !3, !4'],
  ['l 2 3 4\n1 2 x 4\n1O 1O 4 4\n1 2 three 4\n1 2 3 4 1O\n12B4\n123', '!1, !2, !3, !4, !5, !6, !7'],
  [
    '1. 1 2 3 4\n2. 6 6 6\n3、6 6 6\n(4) 6 6 6\nRound 5 6 6 6\nQ6: 6 6',
    '1 2 3 4, !2, !3, !4, !5, !6',
  ],
  ['1 1 2 3 4\n2 6 6 6 6\n3 7 7 7', '1 2 3 4, 6 6 6 6, !3'],
  ['1,1,2,3,4\n2,6,6,6\n3,7,7,7,7', '1 2 3 4, !2, 7 7 7 7'],
  ['No,a,b,c,d\n1,6,6,6\n2,6,6,6,6,6\n3,6,,6,6\n4,1,2,3,4\n5,,,,', '!2, !3, !4, 1 2 3 4, !6'],
  ['No,a,b,c,d\n1,n/a,6,6,6\n2,1,2,3,4\nTotal,1,8,9,10', '!2, 1 2 3 4'],
  ['No,a,b,c\n1,6,6,6', '!2'],
  ['a,b,c,d,Level\n6,6,6,,2\n1,2,3,4,1', '!2, 1 2 3 4'],
  ['No,Hand,Note\n\n1,6 6 6,"x\ny"\n2,1 2 3 4,\n3,1 2 3 14,', '!3, 1 2 3 4, !6'],
  ['hard;6;6;6\neasy;1;2;3;4\neasy;1;x;y;4\neasy;5;6;7;8', '!1, 1 2 3 4, !3, 5 6 7 8'],
  ['1 2 3 4; 6 6 6; 7 7 7', '1 2 3 4, !1'],
])('refuses the slips in %j', (text, expected) => expect(read(text)).toBe(expected));

test('names the cause of each slip', () => {
  const { entries } = proposeHands('3 3 8 B\n\n1 2 3\n1 2 3 4 5\n1 2 3 14\n1 2 3 -4\n1 2 3 4.5');
  expect(entries.map(({ row, reason, detail }) => `${row.line} ${reason} ${detail}`)).toEqual([
    '1 unreadable B',
    '3 count 3',
    '4 count 5',
    '5 range 14',
    '6 range −4',
    '7 range 4.5',
  ]);
});

const allowed = (text) => proposeHands(text, {}, true).items.map(handText).join(', ');

test.each([
  ['-3 8 -1 1\n1/2 3 4 8\n0.25 96 1', '−3 8 −1 1, 1/2 3 4 8, 0.25 96 1'],
  ['1. −3, 8, −1, 1\n2. ½, ⅓, 4, 1½', '−3 8 −1 1, 1/2 1/3 4 3/2'],
  ['Week 3\n-3 -4 -5 -6 hard\n1/2 -3 -4 5', '−3 −4 −5 −6, 1/2 −3 −4 5'],
  ['a,b,c,d\n1/2,3,4,8\n-2,14,999,0.5\n1,2,3,4', '1/2 3 4 8, −2 14 999 0.5, 1 2 3 4'],
  ['No;Hand\n1;1/2 3 4 8\n2;18 20 22 -2', '1/2 3 4 8, 18 20 22 −2'],
  ['0.5 2 3 4\n1.5 2 3 4\n2.5 4 6 8', '0.5 2 3 4, 1.5 2 3 4, 2.5 4 6 8'],
  ['1. 0.5 2 3 8\n2. 1.5, 2, 8, 1', '0.5 2 3 8, 1.5 2 8 1'],
  ['3、-4、5、-6\n3、1/2、4、1\n负3 4 5 6', '3 −4 5 −6, 3 1/2 4 1, −3 4 5 6'],
  ['1 -3 4 5 6\n2 -2 3 4 1\n3 -1 2 3 4', '−3 4 5 6, −2 3 4 1, −1 2 3 4'],
  ['1/2 3 4\n1/2 3 16 = -5', '1/2 3 4, 1/2 3 16 = −5'],
])('other cards in %j are slips until they are allowed', (text, hands) => {
  expect(allowed(text)).toBe(hands);
  expect(proposeHands(text).items.map(handText).join()).toMatch(/^(1 2 3 4)?$/);
});

test.each([
  ['1 2 3 4 = 10\n3 3 8 8 = 24\n2 3 4 5→14', '1 2 3 4 = 10, 3 3 8 8, 2 3 4 5 = 14'],
  [
    '1 2 3 4 (make 10)\n用2、3、4、5算14点\n1 2 3 4 target: 0',
    '1 2 3 4 = 10, 2 3 4 5 = 14, 1 2 3 4 = 0',
  ],
  ['a,b,c,d,Target\n1,2,3,4,10\n3,3,8,8,\n2,3,4,5,14', '1 2 3 4 = 10, 3 3 8 8, 2 3 4 5 = 14'],
  [
    'Make 10\n1 2 3 4\n2 2 3 3\n3 3 8 8 = 24\nMake 24\n1 5 5 5',
    '1 2 3 4 = 10, 2 2 3 3 = 10, 3 3 8 8, 1 5 5 5',
  ],
  [
    '1 2 3 4: 1+2+3+4=10\n1 2 3 4 start with 2×3=6\n2 3 4 6 make 3×8',
    '1 2 3 4 = 10, 1 2 3 4, 2 3 4 6',
  ],
  ['1 2 3 4 = 2.5\n1 2 3 4 = 1000\n1 2 3 4 = 10; 3 3 8 8', ''],
])('no target in %j is dropped', (text, hands) => {
  expect(proposeHands(text).items.map(handText).join(', ')).toBe(hands);
});

test.each([
  'Target = 10',
  '目标 = 10',
  'Round 2 (target = 10)',
  'Target,10',
  '10点',
  '算10点练习',
  'Making 10',
  'Make 36\nTarget: 10',
])('the heading %j sets the target', (heading) => {
  const { items, question } = proposeHands(`${heading}\n1 2 3 4`);
  expect([items.map(handText), question]).toEqual([['1 2 3 4 = 10'], undefined]);
});

test.each([
  '2 3 4 6 hint: make 8',
  '2 3 4 6 make 8 first',
  '2 3 4 6 (make 4 and 6)',
  '2 3 4 6 提示：先凑8',
  '2 3 4 6 得2分',
  '10 = 2 3 4 6',
  'Make 3 and 8\n2 3 4 6',
  'Goal: 5 minutes\n2 3 4 6',
])('%j may hold no target, so it makes 24 and the teacher is asked', (text) => {
  const { items, question } = proposeHands(text);
  expect([items, question]).toEqual([[[2, 3, 4, 6]], 'rows']);
});

test('a spoilt cell never leaves a hand of three', () => {
  expect(allowed('a,b,c,d\nNaN,3,8,8\n1,2,3,#REF!\n1,2,3,4')).toBe('1 2 3 4');
});

test('a first card that may be a decimal is asked about', () => {
  const text = '1.5,2,8,1\n2.5,4,6,8';
  expect([proposeHands(text).question, allowed(text)]).toEqual(['rows', '1.5 2 8 1, 2.5 4 6 8']);
  expect(read('0,5 3 4 6')).toBe('!1');
});

test('a target is given with its hand, and a card past the limit is never allowed', () => {
  expect(parseHandList('1 2 3 4 = 10')).toEqual([
    { kind: 'hand', cards: [1, 2, 3, 4], target: 10 },
  ]);
  expect(
    proposeHands('1 2 3 1000\n1 2 3 0.0001', {}, true).entries.map(({ reason }) => reason),
  ).toEqual(['limit', 'limit']);
});

test('a table that reads two ways says so, and is read by the columns that are picked', () => {
  const text = '2,1,5,5,5\n1,4,7,10,12';
  const { question, layout } = proposeHands(text);
  const picking = (columns) =>
    proposeHands(text, { ways: { [layout.shape]: layout.waysOf(columns)[0] } });
  expect([question, layout.way]).toEqual(['columns', [[0, 1, 2, 3]]]);
  expect(picking([1, 2, 3, 4]).items.join(' ')).toBe('1,5,5,5 4,7,10,12');
  expect(picking([1, 2, 3]).entries.map(({ reason }) => reason)).toEqual(['count', 'count']);
  expect(proposeHands(`Level,a,b,c,d\n${text}`).question).toBeUndefined();
  expect(proposeHands('1,5,5,5\n4,7,10,12').question).toBeUndefined();
});

test('hands are filtered by a column with few values, and by sheet', () => {
  const levels = 'Hand,Level\n1 2 3 4,easy\n3 3 8 8,hard\n2 4 6 8,easy\n1 5 5 5,hard';
  const [{ key, values }] = proposeHands(levels).filters;
  expect(values).toEqual(['easy', 'hard']);
  const hard = proposeHands(levels, { filters: { [key]: 'hard' } });
  expect([hard.items.join(' '), hard.others.length]).toEqual(['3,3,8,8 1,5,5,5', 2]);
  const sheets = '=== Week 1 ===\n1 2 3 4\n// 6 6 6 6\n=== Week 2 ===\n3 3 8 8';
  expect(read(sheets)).toBe('1 2 3 4, 3 3 8 8');
  expect(proposeHands(sheets, { group: 'Week 2' }).items).toEqual([[3, 3, 8, 8]]);
});

test('the result has one shape, whatever the size or the content', () => {
  expect(parseHandList('Title\n1 2 3 4\n1 2')).toStrictEqual([
    { kind: 'hand', cards: [1, 2, 3, 4] },
    { kind: 'bad', line: 3 },
  ]);
  expect(parseHandList('1 2 3 4\n'.repeat(1_500))).toHaveLength(1_500);
  for (const text of ['', ' '.repeat(2 ** 20 + 1)]) expect(parseHandList(text)).toEqual([]);
  const unit = fc.constantFrom(...'1234 0AQx,;\t\n"|().-*第题\0');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
      for (const { cards, line } of parseHandList(text))
        if (cards) expect(cards.filter((card) => card >= 1 && card <= 13)).toHaveLength(4);
        else expect(text.split('\n')[line - 1].trim()).not.toBe('');
    }),
    { numRuns: 2_000 },
  );
});

const one = fc.constantFrom;
const hand = fc.array(fc.integer({ min: 1, max: 13 }), { minLength: 4, maxLength: 4 });
const sheet = {
  hands: fc.array(hand, { minLength: 4, maxLength: 12 }),
  /** Which hand lacks its last card, and which has a heading above it, if there are that many. */
  short: fc.nat(20),
  section: fc.nat(12),
  title: one('', 'Round 2', '24 game', 'Year 5, week 11', '第3周 24点', '# Sheet 4'),
  hasCourts: fc.boolean(),
  newline: one('\n', '\r\n', '\r'),
};

function expectRoundTrip({ hands, short, section, title, hasCourts, newline }, header, render) {
  const lines = [title, ...header];
  const expected = hands.map((cards, index) => {
    if (index === section) lines.push('', 'Level 2');
    const faces = cards.map((card) => (hasCourts && 'A.........JQK'[card - 1]) || '.');
    const written = cards.map((card, place) => faces[place].replace('.', card));
    lines.push(render(index === short ? written.slice(0, 3) : written, index + 1));
    return index === short ? `!${lines.length}` : cards.join(' ');
  });
  const text = lines.join(newline);
  expect(read(text), JSON.stringify(text)).toBe(expected.join(', '));
}

test('random hands come back from any typed layout', () => {
  const layout = fc.record({
    ...sheet,
    gap: one(' ', ',', ', ', '、', '，', '\t', '-', ';'),
    marker: one('', '%. ', '%) ', '(%) ', '（%）', '第%题：', 'Q%: ', 'Hand %: ', '- ', '% '),
    note: one('', ' hard', ' (2 ways)', ' = 24', '\t(1+2+3)*4', ' 要用分数'),
  });
  fc.assert(
    fc.property(layout, (it) =>
      expectRoundTrip(
        it,
        [],
        (cards, n) => it.marker.replace('%', n) + cards.join(it.gap) + it.note,
      ),
    ),
    { numRuns: 2_000 },
  );
});

test('random hands come back from any table', () => {
  const EXTRAS = {
    Level: (n) => 1 + (n % 3),
    Seconds: (n) => `${n * 7}.5`,
    Notes: (n) => (n % 2 ? 'ask 2 pupils' : ''),
    Answer: () => '(1+2+3)*4',
  };
  const layout = fc.record({
    ...sheet,
    delimiter: one(',', ';', '\t', ' | '),
    numbering: one(null, '', 'No.', '序号', 'Hand'),
    names: one(['Cards'], ['题目'], [...'ABCD'], ['Card 1', 'Card 2', 'Card 3', 'Card 4']),
    extras: fc.shuffledSubarray(Object.keys(EXTRAS)),
    before: fc.nat(2),
  });
  fc.assert(
    fc.property(layout, (it) => {
      const row = (number, cards, extras) =>
        [
          ...(it.numbering === null ? [] : [number]),
          ...extras.slice(0, it.before),
          ...cards,
          ...extras.slice(it.before),
        ].join(it.delimiter);
      expectRoundTrip(it, [row(it.numbering, it.names, it.extras)], (cards, n) =>
        row(
          n,
          it.names.length === 1 ? [cards.join(' ')] : [...cards, ''].slice(0, 4),
          it.extras.map((name) => EXTRAS[name](n)),
        ),
      );
    }),
    { numRuns: 2_000 },
  );
});
