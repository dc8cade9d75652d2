import type { Position } from './position.ts';
import { isOver } from './slide.ts';

export type Milestone = 'best' | '2048' | 'challenge';

/** What a game has achieved. An undo takes none of it back, so nothing is cheered twice. */
export interface Achieved {
  /** The best score that it passed, or null until it has. Older releases leave both out. */
  passedBest?: number | null;
  made2048?: boolean;
}

interface Change {
  from: Position;
  to: Position;
  /** The score to beat, before this change. */
  best: number;
  assisted: boolean;
  /** The score that a challenge sets. */
  target?: number;
}

/** What a game has achieved after a change, and what of that is to be cheered now. */
export function achieve(
  before: Achieved,
  { from, to, best, assisted, target }: Change,
): { achieved: Achieved; milestone: Milestone | null } {
  const heldBestAlready = before.passedBest === undefined && best > 0 && from.score >= best;
  const hadPassed = heldBestAlready ? 0 : (before.passedBest ?? null);
  const passedBest = hadPassed ?? (to.score > best ? best : null);
  const hadMade = before.made2048 === true || from.wonAt !== null;
  const made2048 = hadMade || to.wonAt !== null;
  const achieved = { passedBest, made2048 };

  if (to.moves <= from.moves) return { achieved, milestone: null };
  if (target !== undefined) {
    // A challenge is about its own score: passing it is cheered, and so is ending above it.
    const [isWon, hasEnded] = [to.score > target, isOver(to.board)];
    if (isWon && (from.score <= target || hasEnded)) return { achieved, milestone: 'challenge' };
    return { achieved, milestone: made2048 && !hadMade && !hasEnded ? '2048' : null };
  }
  if (made2048 && !hadMade) return { achieved, milestone: '2048' };
  // A first game leads from its first merge, so its moment waits for its end.
  const isBest =
    passedBest === 0 ? !assisted && to.score >= best && isOver(to.board) : passedBest !== hadPassed;
  return { achieved, milestone: isBest ? 'best' : null };
}
