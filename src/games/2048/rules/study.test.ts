import { expect, test } from 'vitest';
import { analysisHash, boardText, parseBoard } from './board-text.ts';
import { puzzleKey, puzzlesLeft } from './drill.ts';

const BOARD = [2, 4, 0, 2, 64, 16, 4, 2, 4, 32, 16, 4, 64, 2, 32, 16];

test.each([
  '2 4 _ 2 / 64 16 4 2 / 4 32 16 4 / 64 2 32 16',
  '[[2,4,0,2],[64,16,4,2],[4,32,16,4],[64,2,32,16]]',
  '２，４，０，２\r\n64\t16\t4\t2\n| 4 | 32 | 16 | 4 |\n64;2;32;16\n',
  '2 4 - 2 64 16 4 2 4 32 16 4 64 2 32 16',
  boardText(BOARD),
  analysisHash(BOARD, 'standard').split('/').at(-1),
])('reads the position %j', (text) => expect(parseBoard(text)).toEqual(BOARD));

test.each([
  ['2 4 8', 'count'],
  [`2 ${'0 '.repeat(16)}`, 'count'],
  ...['3', '1', '-2', '2.5', 'x', '9'.repeat(400)].map((tile) => [
    `${tile} ${'0 '.repeat(15)}`,
    'not-a-tile',
  ]),
  ['0 '.repeat(16), 'no-tiles'],
  [`262144 2 ${'0 '.repeat(14)}`, 'no-room'],
  [`131072 131072 2 ${'0 '.repeat(13)}`, 'no-room'],
  ['2 '.repeat(600), 'too-long'],
])('refuses %j', (text, cause) => expect(parseBoard(text).cause).toBe(cause));

test('the drill takes the costliest first, a missed one last, and a found one never', () => {
  const [small, missed, found, big] = [1, 9, 8, 5].map((cost) => ({ board: [cost], cost }));
  const tries = new Map([
    [puzzleKey(missed), { savedAt: 1, isFound: false }],
    [puzzleKey(found), { savedAt: 1, isFound: true }],
  ]);
  expect(puzzlesLeft([small, missed, found, big, { ...big }], tries)).toEqual([big, small, missed]);
});
