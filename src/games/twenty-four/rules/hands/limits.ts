import type { FirstLevel } from '../arithmetic/first-levels.ts';
import { isAtLevel, isSolvable } from '../solver/levels.ts';
import { firstLevel } from './level-names.ts';
import { isMixed, type Settings } from './settings.ts';

// What follows from a room's settings once its own hands have been solved.

/** The level that limits everyone's steps, if one does. Own hands take it only if all are of it. */
export function limitOf(settings: Settings): FirstLevel | undefined {
  const level = isMixed(settings) ? undefined : firstLevel(settings.level);
  return level && settings.hands.every((cards) => isAtLevel(cards, level)) ? level : undefined;
}

/** Young players are dealt no hand that can't be solved, and so nobody who plays beside them is. */
export function mayHaveNone(settings: Settings): boolean {
  if (isMixed(settings) || limitOf(settings)) return false;
  return settings.unsolvable || !!settings.listHasNone || !settings.hands.every(isSolvable);
}
