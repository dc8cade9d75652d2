import { RULES } from '../rules/position.ts';
import type { Board, Direction } from '../rules/slide.ts';
import { search } from './search.ts';
import { parseWeights } from './weights.ts';

export interface Coach {
  /** Null when the game is over. */
  bestMove(board: Board): Direction | null;
}

/** From the bytes of coach.bin. It rejects a cut or damaged file, and searches as a hint does. */
export async function makeCoach(bytes: Uint8Array): Promise<Coach> {
  const terms = { weights: parseWeights(bytes), fourChance: RULES.standard.fourChance };
  return { bestMove: (board) => search(board, terms)[0]?.direction ?? null };
}
