import { canSlide, DIRECTIONS, type Board, type Direction } from '../rules/slide.ts';
import { search } from './search.ts';

/** Null when the game is over. A budget too small to compare moves still gets a legal one. */
export function bestMove(board: Board, budget: number, fourChance = 0.1): Direction | null {
  const [best] = search(board, budget, fourChance).moves;
  return best?.direction ?? DIRECTIONS.find((direction) => canSlide(board, direction)) ?? null;
}
