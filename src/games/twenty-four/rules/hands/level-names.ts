import { FIRST_LEVELS, type FirstLevel } from '../arithmetic/first-levels.ts';

/** The levels of four-card hands, which the difficulty model tells apart. */
export const RATED_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;
export const LEVELS = [...FIRST_LEVELS, ...RATED_LEVELS] as const;
export type Level = (typeof LEVELS)[number];

/** The level, if it is one that limits a hand's steps. */
export function firstLevel(level: string | undefined): FirstLevel | undefined {
  return FIRST_LEVELS.find((first) => first === level);
}
