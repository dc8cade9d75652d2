import { DIRECTIONS, type Board, type Direction } from '../rules/slide.ts';
import { begin, deepen, ILLEGAL, MAX_DEPTH, remainingSlides } from './expectimax.ts';
import { pack, ranksOf } from './pack.ts';

/** When only the best move is wanted, one this far behind it is searched no further. */
const OUT_OF_THE_RUNNING = 40_000;
/** A step deeper is taken to cost at most this many times the last one. */
const MOST_GROWTH = 4;

export interface Search {
  /** Best first. */
  moves: { direction: Direction; value: number }[];
  slides: number;
}

/** Sixteen different tiles are the one board that ranks can't be pressed into, and it is over. */
function isStuck(board: Board): boolean {
  return !board.includes(0) && new Set(board).size === board.length;
}

/**
 * Searches ever deeper while the next step looks affordable, and answers from the last step that
 * finished. `all` gives every legal move a value; `best` spends the budget on the contenders.
 */
export function search(
  board: Board,
  budget: number,
  fourChance: number,
  wanted: 'best' | 'all',
): Search {
  const rows = pack(ranksOf(board));
  if (!(budget >= 4) || isStuck(board)) return { moves: [], slides: 0 };
  let moves = begin(rows, budget, fourChance)
    .map((value, move) => ({ move, value }))
    .filter(({ value }) => value !== ILLEGAL);
  const allowed = remainingSlides() + 4;
  const fewest = wanted === 'best' ? 2 : 1;
  let lastCost = 4;
  for (let depth = 1; depth <= MAX_DEPTH && moves.length >= fewest; depth++) {
    const before = remainingSlides();
    const deeper = moves.map(({ move }) => ({ move, value: deepen(move, depth) ?? ILLEGAL }));
    if (deeper.some(({ value }) => value === ILLEGAL)) break;
    const best = Math.max(...deeper.map(({ value }) => value));
    const narrows = wanted === 'best' && depth > 2;
    moves = deeper.filter(({ value }) => !narrows || value >= best - OUT_OF_THE_RUNNING);
    const cost = Math.max(4, before - remainingSlides());
    const nextCost = (cost * Math.min(cost / lastCost, MOST_GROWTH) * moves.length) / deeper.length;
    if (depth > 2 && nextCost > remainingSlides()) break;
    lastCost = cost;
  }
  return {
    moves: moves
      .sort((a, b) => b.value - a.value)
      .map(({ move, value }) => ({ direction: DIRECTIONS[move]!, value })),
    slides: allowed - remainingSlides(),
  };
}
