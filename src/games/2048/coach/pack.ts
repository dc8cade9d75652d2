import type { Board } from '../rules/slide.ts';

/** The weights know tiles up to this rank, which is 16384. */
const TOP_KNOWN = 14;

/**
 * Past 16384 the top ranks are pressed down until they are known. Their order is kept and unequal
 * tiles stay unequal, so the same moves are legal. That takes one rank more where all 15 are in use.
 */
function ranksOf(board: Board): number[] {
  if (board.length !== 16) throw new RangeError('The coach plays 4×4 boards only.');
  const ranks = board.map((value) => (value === 0 ? 0 : Math.log2(value)));
  if (!ranks.every((rank, cell) => Number.isInteger(rank) && (rank > 0 || board[cell] === 0)))
    throw new RangeError('A tile is a power of two, from 2 up.');
  if (Math.max(...ranks) <= TOP_KNOWN) return ranks;
  const falling = [...new Set(ranks)].filter(Boolean).sort((a, b) => b - a);
  const top = Math.max(TOP_KNOWN, falling.length);
  return ranks.map((rank) => rank && Math.min(rank, top - falling.indexOf(rank)));
}

export function halvesOf(board: Board): [number, number] {
  const ranks = ranksOf(board);
  const half = (at: number): number =>
    ranks.slice(at, at + 8).reduce((packed, rank, cell) => packed | (rank << (4 * cell)), 0);
  return [half(0), half(8)];
}
