import type { Position } from '../../rules/position.ts';
import { bestFor, type SavedGame, type Best } from '../../store/records.ts';

/** Whether the best score is this game's doing. */
export function holdsBest(game: SavedGame, record: Best): boolean {
  return typeof game.passedBest === 'number' && game.score >= bestFor(game, record);
}

/** A challenge is won by its score, whatever tiles were made on the way. */
export function isWon({ target, score }: SavedGame, { wonAt }: Position): boolean {
  return target === undefined ? wonAt !== null : score > target;
}
