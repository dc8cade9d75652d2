import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playGreedily } from '../../../../tests/support/games.ts';
import { savedGames, bests } from '../store/records.ts';
import { firstPosition, playInPlace } from './position.ts';
import { DIRECTIONS, isOver, slide } from './slide.ts';
import { Timeline } from './timeline.ts';

const sum = (board) => board.reduce((a, b) => a + b);
const boards = fc.integer({ min: 3, max: 6 }).chain((size) =>
  fc.array(fc.constantFrom(0, 2, 4, 8, 16, 32, 131072), {
    minLength: size ** 2,
    maxLength: size ** 2,
  }),
);

test.each([
  [[2, 2, 2, 0], [4, 2, 0, 0], 4],
  [[4, 0, 2, 2], [4, 4, 0, 0], 4],
  [[2, 2, 4, 8], [4, 4, 8, 0], 4],
  [[8, 8, 8, 8], [16, 16, 0, 0], 32],
  [[0, 2 ** 33, 0, 2 ** 33], [2 ** 34, 0, 0, 0], 2 ** 34],
])('%j slides left to %j', (row, after, points) => {
  const rest = Array(12).fill(0);
  expect(slide([...row, ...rest], 'left')).toEqual({
    board: [...after, ...rest],
    points,
    moved: true,
  });
});

test('a slide keeps the sum, and is the same whichever way the board is turned', () => {
  const turn = (board) => {
    const size = Math.sqrt(board.length);
    return board.map(
      (_, cell) => board[(size - 1 - (cell % size)) * size + Math.floor(cell / size)],
    );
  };
  fc.assert(
    fc.property(boards, (board) => {
      let expected = slide(board, 'left');
      expect(sum(expected.board)).toBe(sum(board));
      expect(expected.moved).toBe(expected.board.join() !== board.join());
      for (const direction of ['up', 'right', 'down']) {
        board = turn(board);
        expected = { ...expected, board: turn(expected.board) };
        expect(slide(board, direction)).toEqual(expected);
      }
    }),
  );
});

test('a full board is over only when no neighbours match', () => {
  expect(isOver([2, 4, 2, 4, 2, 4, 2, 4, 2])).toBe(true);
  expect(isOver([2, 4, 2, 4, 2, 4, 2, 8, 4])).toBe(false);
});

test.each([
  ['standard', 2, 1 / 10],
  ['console', 1, 1 / 3],
])(
  '%s rules start with %i tiles, evenly placed, and with the right share of fours',
  (rules, tiles, share) => {
    const starts = Array.from(
      { length: 20_000 },
      (_, seed) => firstPosition({ size: 4, rules, seed }).board,
    );
    expect(starts.every((board) => board.filter(Boolean).length === tiles)).toBe(true);
    expect(
      starts.flat().filter((value) => value === 4).length / (starts.length * tiles),
    ).toBeCloseTo(share, 1.8);
    for (let cell = 0; cell < 16; cell++) {
      expect(starts.filter((board) => board[cell]).length / (starts.length * tiles)).toBeCloseTo(
        1 / 16,
        2,
      );
    }
  },
);

test('a win on the very last move is a win', () => {
  const position = {
    board: [1024, 1024, 8, 16, 32, 64, 128, 256, 512],
    score: 0,
    moves: 9,
    wonAt: null,
  };
  playInPlace(position, { size: 3, rules: 'standard', seed: 1 }, 'left');
  expect([isOver(position.board), position.wonAt]).toEqual([true, 10]);
});

test('a saved game replays as it always has', () => {
  const { position } = new Timeline({ size: 4, rules: 'standard', seed: 2048 }, 'ldrdldrulr');
  expect(`${position.board} ${position.score} ${position.moves}`).toMatchInlineSnapshot(
    `"2,8,2,4,0,0,0,8,0,0,2,4,2,0,0,0 24 10"`,
  );
});

test('after any mix of moves and undos, the position is what a fresh replay gives', () => {
  const step = fc.oneof({ weight: 60, arbitrary: fc.constantFrom(...DIRECTIONS) }, fc.nat(30));
  fc.assert(
    fc.property(fc.nat(), fc.array(step, { minLength: 500, maxLength: 700 }), (seed, steps) => {
      const start = { size: 6, rules: 'console', seed };
      const timeline = new Timeline(start);
      const seen = [timeline.position];
      for (const each of steps) {
        if (typeof each === 'string') timeline.play(each);
        else {
          timeline.goTo(Math.max(0, timeline.position.moves - each));
          expect(timeline.position).toEqual(seen[timeline.position.moves]);
        }
        seen[timeline.position.moves] = timeline.position;
      }
      expect(new Timeline(start, timeline.letters, timeline.position.moves).position).toEqual(
        timeline.position,
      );
    }),
    { numRuns: 30 },
  );
});

test('a copy that fell behind overwrites neither a game nor a best score', () => {
  const [ahead, behind] = [
    { revision: 9, savedAt: 1 },
    { revision: 3, savedAt: 2 },
  ];
  expect([savedGames.merge(ahead, behind), savedGames.merge(behind, ahead)]).toEqual([
    ahead,
    ahead,
  ]);
  const older = { current: 'a', savedAt: 1, best: 900, bestAssisted: 0 };
  const newer = { current: 'b', savedAt: 2, best: 4, bestAssisted: 8 };
  expect(bests.merge(older, newer)).toEqual({ ...newer, best: 900 });
});

test('a game opened at a saved position plays on and undoes like one that was replayed', () => {
  const game = playGreedily({ size: 5, rules: 'standard', seed: 2 }, ({ moves }) => moves === 700);
  const replayed = new Timeline(game, game.letters);
  const opened = new Timeline(game, game.letters, game.position);
  for (const timeline of [replayed, opened]) {
    for (let move = 0; move < 100; move++) timeline.play(DIRECTIONS[move % 4]);
    timeline.goTo(timeline.position.moves - 1);
  }
  expect(opened.position).toEqual(replayed.position);
});
