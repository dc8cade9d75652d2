import { LEVELS, type Level } from '../hands/level-names.ts';
import { markOf, type SoloHand } from './solo-hand.ts';

// Auto follows the player's form: quick hands in a row count up from 0, and misses down.

const UP_AT = 3;
const DOWN_AT = -2;

/** A hand is quick within this many seconds. */
export const QUICK: Record<Level, number> = {
  adding: 30,
  starter: 25,
  easy: 20,
  medium: 25,
  hard: 35,
  expert: 45,
};

/** A slow or helped hand ends a quick run, and leaves a miss standing only if it needed help. */
export function formAfter(form: number, hand: SoloHand, level: Level): number {
  const mark = markOf(hand);
  if (mark === 'missed') return Math.min(form, 0) - 1;
  if (mark === 'helped') return Math.min(form, 0);
  const isQuick = (hand.outcome?.timeMs ?? Infinity) <= QUICK[level] * 1000;
  return isQuick && hand.progress.length === 1 ? Math.max(form, 0) + 1 : 0;
}

export function levelAfter(level: Level, form: number): Level {
  const step = form >= UP_AT ? 1 : form <= DOWN_AT ? -1 : 0;
  return LEVELS[LEVELS.indexOf(level) + step] ?? level;
}
