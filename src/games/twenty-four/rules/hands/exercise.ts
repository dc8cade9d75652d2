import type { Exercise } from '../../../../core/game.ts';
import { isRated, type Cards } from '../arithmetic/cards.ts';
import { handKey } from './hands.ts';

/** A hand as a teacher follows it over a term. `level` is the pupil's own, where everyone has one. */
export function exerciseOf(cards: Cards, level?: string): Exercise {
  return {
    key: handKey(cards),
    ...(level && { level }),
    ...(!isRated(cards) && { isUntimed: true }),
  };
}
