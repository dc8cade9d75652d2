import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { playCoached } from '../../../../tests/support/games.ts';
import { DIRECTIONS, isOver, slide } from '../rules/slide.ts';
import { gradeOf } from './grades.ts';
import { bestMove } from './index.ts';
import { pack, ranksOf } from './pack.ts';
import { review } from './review.ts';
import { TOWARDS_END, TOWARDS_START } from './rows.ts';
import { rateMoves } from './safety.ts';
import { search } from './search.ts';

const tiles = (topRank) =>
  fc.integer({ min: -3, max: topRank }).map((rank) => (rank > 0 ? 2 ** rank : 0));
const boards = (topRank) => fc.array(tiles(topRank), { minLength: 16, maxLength: 16 });
const legalMoves = (board) => DIRECTIONS.filter((direction) => slide(board, direction).moved);
const START = { size: 4, rules: 'standard', seed: 5 };

function reviewOf(game) {
  const steps = review(game, game.letters);
  const progress = [];
  for (;;) {
    const { done, value } = steps.next();
    if (done) return { ...value, progress };
    progress.push(value);
  }
}

test('the row tables slide as the rules do', () => {
  fc.assert(
    fc.property(boards(14), (board) => {
      const rows = pack(ranksOf(board));
      expect(rows.map((row) => TOWARDS_START[row])).toEqual(
        pack(ranksOf(slide(board, 'left').board)),
      );
      expect(rows.map((row) => TOWARDS_END[row])).toEqual(
        pack(ranksOf(slide(board, 'right').board)),
      );
    }),
    { numRuns: 500 },
  );
});

test('every board gets a legal move, or null when it is over, whatever the budget and tiles', () => {
  fc.assert(
    fc.property(boards(19), fc.constantFrom(0, 1, 4, 50, 2_000), (board, budget) => {
      const move = bestMove(board, budget);
      if (isOver(board)) expect(move).toBeNull();
      else expect(legalMoves(board)).toContain(move);
      const rated = search(board, 500, 0.1).moves.map(({ direction }) => direction);
      expect(rated.toSorted()).toEqual(legalMoves(board).toSorted());
    }),
    { numRuns: 500 },
  );
  const allDifferent = Array.from({ length: 16 }, (_, cell) => 2 ** (cell + 2));
  expect(bestMove(allDifferent, 1_000)).toBeNull();
});

test('the budget is never exceeded, by a count of the table look-ups', async () => {
  let lookUps = 0;
  const counted = (table) => new Proxy(table, { get: (_, row) => (lookUps++, table[row]) });
  vi.resetModules();
  vi.doMock('./rows.ts', async (original) => ({
    ...(await original()),
    TOWARDS_START: counted(TOWARDS_START),
    TOWARDS_END: counted(TOWARDS_END),
  }));
  const watched = await import('./search.ts');
  vi.doUnmock('./rows.ts');
  let most = 0;
  fc.assert(
    fc.property(boards(11), fc.integer({ min: 0, max: 5_000 }), (board, budget) => {
      lookUps = 0;
      const { slides } = watched.search(board, budget, 0.1);
      expect(lookUps).toBe(4 * slides);
      expect(slides).toBeLessThanOrEqual(budget);
      most = Math.max(most, slides);
    }),
  );
  expect(most).toBeGreaterThan(4_000);
});

test('a search does not depend on the searches before it', () => {
  fc.assert(
    fc.property(boards(9), (board) => {
      const first = search(board, 3_000, 0.1);
      search(board, 20_000, 1 / 3);
      expect(search(board, 3_000, 0.1)).toEqual(first);
    }),
  );
});

test('with tiles past 32768 it merges towards its corner, and keeps it', () => {
  // prettier-ignore
  const board = [
    131072, 65536, 32768, 16384,
    64, 64, 16, 4,
    8, 4, 2, 0,
    0, 0, 0, 0,
  ];
  const after = slide(board, bestMove(board, 70_000)).board;
  expect(after.slice(0, 4)).toEqual(board.slice(0, 4));
  expect(bestMove([65536, 65536, 2, 0, 4, ...Array(11).fill(0)], 70_000)).toBe('left');
});

test('it avoids a move that must lose, and calls that move risky', () => {
  // prettier-ignore
  const board = [
    512, 256, 128, 64,
    32, 64, 16, 32,
    128, 8, 64, 16,
    8, 64, 8, 0,
  ];
  const [best, ...others] = rateMoves(board, 10_000, 0.1);
  expect(best.direction).toBe('right');
  expect(others.map((rating) => [rating.direction, gradeOf(rating, best)])).toEqual([
    ['down', 'bad'],
  ]);
});

test('a board that is not 4×4 of tiles is refused', () => {
  expect(() => bestMove(Array(9).fill(2), 100)).toThrow(/4×4/);
  expect(() => bestMove([3, ...Array(15).fill(0)], 100)).toThrow(/power of two/);
});

test.each(['standard', 'console'])('it reaches 1024 on a small budget with %s rules', (rules) => {
  expect(playCoached({ ...START, rules }, 3_000, 600).position.board).toContain(1024);
});

test('a review finds a planted blunder, and blames nothing else', () => {
  let planted;
  const game = playCoached(START, 20_000, 560, ({ board, moves }) => {
    const ratings = moves >= 450 && !planted ? rateMoves(board, 200_000, 0.1) : [];
    if (ratings.length < 2 || ratings[0].safety - ratings.at(-1).safety < 0.2) return undefined;
    planted = { at: moves, played: ratings.at(-1).direction };
    return planted.played;
  });
  const { mistakes, safety, progress } = reviewOf(game);
  expect(mistakes).toMatchObject([planted]);
  expect(safety).toHaveLength(game.letters.length + 1);
  expect(safety[planted.at + 1]).toBeLessThan(safety[planted.at]);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBeLessThanOrEqual(1);
});

test('a game with no moves can be reviewed', () => {
  expect(reviewOf({ ...START, letters: '' })).toMatchObject({
    mistakes: [],
    safety: { length: 1 },
  });
});
