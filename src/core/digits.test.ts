import { expect, test } from 'vitest';
import { judge } from '../games/twenty-four/rules/answer/judge.ts';
import { mayBecomeHand, parseHand } from '../games/twenty-four/rules/hands/hand-list.ts';
import { parseCode } from './codes.ts';

const SCRIPTS = [
  '０１２３４５６７８９',
  '٠١٢٣٤٥٦٧٨٩',
  '۰۱۲۳۴۵۶۷۸۹',
  '०१२३४५६७८९',
  '๐๑๒๓๔๕๖๗๘๙',
  '𝟬𝟭𝟮𝟯𝟰𝟱𝟲𝟳𝟴𝟵',
];

test.each(SCRIPTS)('%s are digits in a code, a hand and an answer', (digits) => {
  const written = (text) => text.replace(/\d/g, (digit) => [...digits][digit]);
  expect(parseCode(written('1234 5690')).code).toBe('12345690');
  expect([parseHand(written('3388')), parseHand(written('10 7 13 1'))]).toEqual([
    [3, 3, 8, 8],
    [10, 7, 13, 1],
  ]);
  expect(judge([3, 3, 8, 8], written('8/(3-8/3)')).kind).toBe('correct');
});

test.each([' ', '-', ' - ', '–', '—', '−', ',', '，', '،', '、', ';', '.', '/', '·', '_', '\t'])(
  '%j parts a code and a hand',
  (gap) => {
    expect(parseCode(['12', '34', '56', '78'].join(gap)).code).toBe('12345678');
    expect(parseHand([3, 3, 8, 12].join(gap))).toEqual([3, 3, 8, 12]);
  },
);

test('every start of a hand may still become one, and a mistake may not', () => {
  for (const text of [
    '3-3-8-8',
    '３３８８',
    '10, 10, 4, 4',
    'AJQK',
    '3.3.8.8',
    '-3 1/2 0.25 18 = 10',
  ])
    for (let length = 1; length <= text.length; length++)
      expect(mayBecomeHand(text.slice(0, length)), text.slice(0, length)).toBe(true);
  expect(['1 2 3 1400', '1 2 3 4 5', '1 x'].map(mayBecomeHand)).toEqual([false, false, false]);
});
