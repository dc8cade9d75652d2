import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  COACH_FILE,
  playCoached,
  playouts,
  reviewOf,
  termsOf,
} from '../../../../tests/support/coach.ts';
import { playGreedily } from '../../../../tests/support/games.ts';
import { parseBoard } from '../rules/board-text.ts';
import { DIRECTIONS, isOver, slide } from '../rules/slide.ts';
import { Timeline } from '../rules/timeline.ts';
import { gradeOf } from './grades.ts';
import { MOVE, slideAll } from './halves.ts';
import { makeCoach } from './index.ts';
import { halvesOf } from './pack.ts';
import { worthOf } from './patterns.ts';
import { reasonFor } from './reasons.ts';
import { CLOSE_DEPTH } from './review.ts';
import { rateMoves, search } from './search.ts';

const { bestMove } = await makeCoach(COACH_FILE);
const terms = termsOf();
const transposed = (board) => board.map((_, cell) => board[4 * (cell % 4) + (cell >> 2)]);
const mirrored = (board) => board.map((_, cell) => board[cell ^ 3]);
const tiles = (topRank) =>
  fc.integer({ min: -3, max: topRank }).map((rank) => (rank > 0 ? 2 ** rank : 0));
const boards = (topRank) => fc.array(tiles(topRank), { minLength: 16, maxLength: 16 });
const legalMoves = (board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);
const START = { size: 4, rules: 'standard', seed: 5 };

test('packed boards slide as the rules do', () => {
  fc.assert(
    fc.property(boards(13), (board) => {
      const moves = new Int32Array(4 * MOVE);
      slideAll(moves, 0, ...halvesOf(board));
      const expected = DIRECTIONS.flatMap((direction, at) => {
        const { board: after, moved } = slide(board, direction);
        return [...halvesOf(at < 2 ? transposed(after) : after), Number(moved)];
      });
      expect([...moves]).toEqual(expected);
    }),
    { numRuns: 500 },
  );
});

test('a board is worth the same when it is turned or mirrored', () => {
  const worth = (board) => worthOf(terms.weights, Int32Array.from(halvesOf(board)), 0);
  fc.assert(
    fc.property(boards(14), (board) => {
      expect([transposed(board), mirrored(board)].map(worth)).toEqual([worth(board), worth(board)]);
    }),
  );
});

test('every board gets a legal move, or null when it is over, whatever the budget and tiles', () => {
  fc.assert(
    fc.property(boards(19), fc.constantFrom(0, 1, 4, 50, 2_000), (board, budget) => {
      expect(isOver(board) ? [null] : legalMoves(board)).toContain(bestMove(board));
      const rated = search(board, terms, budget);
      expect(rated.map(({ direction }) => direction).toSorted()).toEqual(
        legalMoves(board).toSorted(),
      );
      expect(rated.every(({ safety }) => safety >= 0 && safety <= 1)).toBe(true);
    }),
    { numRuns: 500 },
  );
  expect(bestMove(Array.from({ length: 16 }, (_, cell) => 2 ** (cell + 2)))).toBeNull();
});

test('a search stops at its budget, by a count of the weights that it reads', () => {
  let reads = 0;
  const weights = new Proxy(terms.weights, { get: (all, place) => (reads++, all[place]) });
  let most = 0;
  fc.assert(
    fc.property(boards(11), fc.integer({ min: 0, max: 600 }), (board, budget) => {
      reads = 0;
      search(board, { ...terms, weights }, budget);
      // The steps that were under way still glance at their replies.
      expect(reads / 56).toBeLessThanOrEqual(budget + 400);
      most = Math.max(most, reads / 56);
    }),
    { numRuns: 30 },
  );
  expect(most).toBeGreaterThan(300);
});

test('a search does not depend on the searches before it', () => {
  fc.assert(
    fc.property(boards(9), (board) => {
      const first = search(board, terms);
      search(board, termsOf('console'), 20_000);
      expect(search(board, terms)).toEqual(first);
    }),
  );
});

test('with tiles past 32768 it merges towards its corner, and keeps it', () => {
  const board = parseBoard('131072 65536 32768 16384 / 64 64 16 4 / 8 4 2 0 / 0 0 0 0');
  expect(slide(board, bestMove(board)).board.slice(0, 4)).toEqual(board.slice(0, 4));
});

test('it avoids a move that must lose, and calls that move risky', () => {
  const [best, ...others] = search(
    parseBoard('512 256 128 64 / 32 64 16 32 / 128 8 64 16 / 8 64 8 0'),
    terms,
  );
  expect(best.direction).toBe('right');
  expect(others.map((rating) => [rating.direction, gradeOf(rating, best)])).toEqual([
    ['down', 'bad'],
  ]);
});

test('a board that is not 4×4 of tiles is refused, and so is a cut or damaged file', async () => {
  expect(() => bestMove(Array(9).fill(2))).toThrow(/4×4/);
  expect(() => bestMove([3, ...Array(15).fill(0)])).toThrow(/power of two/);
  const flipped = (at) => Uint8Array.from(COACH_FILE).fill(COACH_FILE[at] ^ 1, at, at + 1);
  const cut = [0, 1_000_000, -1].map((end) => COACH_FILE.subarray(0, end));
  for (const file of [
    ...cut,
    flipped(2_000_000),
    flipped(COACH_FILE.length - 1),
    Buffer.from('<h1>Wi-Fi login</h1>'),
  ])
    await expect(makeCoach(file)).rejects.toBeDefined();
  expect(COACH_FILE.length).toBeLessThanOrEqual(4_500_000);
});

test.each(['standard', 'console'])('it reaches 4096 on a small budget with %s rules', (rules) => {
  expect(Math.max(...playCoached({ ...START, rules }, 1_000, 2_000).position.board)).toBe(4096);
});

test('a one-in-ten death costs about that, by the coach and by playouts, and is named as the reason', () => {
  const board = parseBoard('2 4 _ 2 / 64 16 4 2 / 4 32 16 4 / 64 2 32 16');
  const ratings = rateMoves(board, terms, CLOSE_DEPTH);
  const left = ratings.find(({ direction }) => direction === 'left');
  expect(ratings[0].safety - left.safety).toBeLessThan(0.1);
  expect(Math.abs(left.safety - playouts(board, 'left', 150).safety)).toBeLessThan(0.1);
  expect(reasonFor(board, left, ratings[0], 0.1)).toEqual({
    kind: 'end',
    cells: [3],
    tiles: [4],
    chance: 0.1,
  });
});

test.each([
  [
    '256 8 4 0 / 4 2 0 0 / 0 0 0 0 / 0 0 0 0',
    'down',
    'left',
    { kind: 'corner', tile: 256, cells: [8] },
  ],
  ['32 8 4 0 / 4 2 0 0 / 0 0 0 0 / 0 0 0 0', 'down', 'left', undefined],
  [
    '512 64 64 8 / 4 2 0 2 / 2 4 0 4 / 8 2 0 8',
    'down',
    'left',
    { kind: 'merge', tile: 64, cells: [1, 14] },
  ],
  ['512 64 64 8 / 4 2 8 2 / 2 4 2 4 / 8 2 4 4', 'down', 'left', undefined],
])('on %s, %s against %s has the reason %j', (text, worse, better, reason) => {
  const rating = (direction, safety) => ({ direction, safety });
  expect(reasonFor(parseBoard(text), rating(worse, 0.5), rating(better, 0.9), 0.1)).toEqual(reason);
});

test('a review finds a planted blunder, blames nothing else, and shows a line that can be played', () => {
  let planted;
  const game = playCoached(START, 6_000, 1_000, ({ board, moves }) => {
    const ratings = moves >= 450 && !planted ? rateMoves(board, terms, 2) : [];
    if (ratings.length < 2 || ratings[0].safety - ratings.at(-1).safety < 0.05) return undefined;
    planted = { at: moves, played: ratings.at(-1).direction };
    return planted.played;
  });
  const { mistakes, safety, progress, accuracy } = reviewOf(game);
  expect(mistakes).toMatchObject([planted]);
  const [{ at, line, better }] = mistakes;
  expect([line[0], new Timeline(START, game.letters.slice(0, at) + line).position.moves]).toEqual([
    better[0],
    at + 5,
  ]);
  expect(safety).toHaveLength(game.letters.length + 1);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBeLessThanOrEqual(1);
  expect(accuracy).toBeGreaterThan(0.95);
  expect(reviewOf(playGreedily(START)).accuracy).toBeLessThan(0.9);
});

test('a game with no moves can be reviewed', () => {
  expect(reviewOf({ ...START, letters: '' })).toMatchObject({
    mistakes: [],
    accuracy: null,
    safety: { length: 1 },
  });
});
