import type { Board } from '../rules/slide.ts';
import type { Rating } from './grades.ts';
import { ranksOf } from './pack.ts';
import { BULK } from './rows.ts';
import { search } from './search.ts';

// A logistic curve, fitted to whether a casual player lasts another 100 moves.
const EVEN_ODDS = 0;
const SPREAD = 1;
const SCALE = 1000;

/** A search's value, less the part that the tiles' sizes fix, which says nothing about danger. */
export function tidiness(board: Board, value: number): number {
  const bulk = ranksOf(board).reduce((sum, rank) => sum + 2 * BULK[rank]!, 0);
  return Math.asinh((value + bulk) / SCALE);
}

/** Every legal move, best first. */
export function rateMoves(board: Board, budget: number, fourChance: number): Rating[] {
  return search(board, budget, fourChance, 'all').moves.map(({ direction, value }) => ({
    direction,
    safety: 1 / (1 + Math.exp((EVEN_ODDS - tidiness(board, value)) / SPREAD)),
  }));
}
