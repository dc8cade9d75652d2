// Why one move is worse than another, where that can be seen on the board.

import { DIRECTIONS, isOver, slide, slideInPlace, type Board, type Path } from '../rules/slide.ts';
import type { Rating } from './grades.ts';

const CORNERS = [0, 3, 12, 15];
/** Smaller tiles are soon put right. */
const [BIG_TILE, BIG_MERGE] = [64, 16];
/** A risk is the reason only if it makes up this much of what the move costs. */
const LEAST_SHARE = 1 / 3;

/** `cells` are the ones to point at, on the board after the worse move. */
export type Reason = { cells: number[] } & (
  { kind: 'end'; tiles: number[]; chance: number } | { kind: 'corner' | 'merge'; tile: number }
);

/** The new tiles that would end the game, and the chance of one. */
function endings(after: Board, fourChance: number): Extract<Reason, { kind: 'end' }> {
  const empty = after.flatMap((value, cell) => (value === 0 ? cell : []));
  const fatal = empty.flatMap((cell) =>
    [2, 4].flatMap((tile) =>
      isOver(after.map((value, at) => (at === cell ? tile : value))) ? { cell, tile } : [],
    ),
  );
  const chance = fatal.reduce(
    (sum, { tile }) => sum + (tile === 4 ? fourChance : 1 - fourChance),
    0,
  );
  return {
    kind: 'end',
    cells: [...new Set(fatal.map(({ cell }) => cell))],
    tiles: fatal.map(({ tile }) => tile),
    chance: chance / empty.length,
  };
}

function pathsOf(board: Board, direction: Rating['direction']): Path[] {
  const paths: Path[] = [];
  slideInPlace([...board], direction, paths);
  return paths;
}

/** Each as the two cells that it takes. */
function mergesOf(paths: readonly Path[]): [number, number][] {
  return paths.flatMap(({ from, to }, at): [number, number][] => {
    const next = paths[at + 1];
    return next?.to === to ? [[from, next.from]] : [];
  });
}

/** The biggest pair that the better move merges, and that the worse one leaves with no way to. */
function partedPair(board: Board, worse: Rating, better: Rating): Reason | undefined {
  const paths = pathsOf(board, worse.direction);
  const after = slide(board, worse.direction).board;
  const stillMerge = [
    ...mergesOf(paths).map(([cell]) => board[cell]),
    ...DIRECTIONS.flatMap((next) => mergesOf(pathsOf(after, next)).map(([cell]) => after[cell])),
  ];
  const [parted] = mergesOf(pathsOf(board, better.direction))
    .map((pair) => ({ pair, tile: board[pair[0]] ?? 0 }))
    .filter(({ tile }) => tile >= BIG_MERGE && !stillMerge.includes(tile))
    .sort((a, b) => b.tile - a.tile);
  const cells = paths.flatMap(({ from, to }) => (parted?.pair.includes(from) ? to : []));
  return parted && { kind: 'merge', tile: parted.tile, cells };
}

/** Undefined where there is no plain one. */
export function reasonFor(
  board: Board,
  worse: Rating,
  better: Rating,
  fourChance: number,
): Reason | undefined {
  const [after, instead] = [
    slide(board, worse.direction).board,
    slide(board, better.direction).board,
  ];
  const end = endings(after, fourChance);
  const risk = end.chance - endings(instead, fourChance).chance;
  if (risk > 0 && risk * better.safety >= LEAST_SHARE * (better.safety - worse.safety)) return end;

  const tile = Math.max(...board);
  const isCornered = (cells: Board): boolean => CORNERS.some((cell) => (cells[cell] ?? 0) >= tile);
  if (tile >= BIG_TILE && isCornered(board) && isCornered(instead) && !isCornered(after))
    return {
      kind: 'corner',
      tile,
      cells: after.flatMap((value, cell) => (value >= tile ? cell : [])),
    };
  return partedPair(board, worse, better);
}
