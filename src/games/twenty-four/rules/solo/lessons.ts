import * as v from 'valibot';
import type { Random } from '../../../../core/random.ts';
import { CountSchema } from '../../../../core/schema.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { UNTIMED } from '../hands/settings.ts';
import type { Method } from '../solver/method-names.ts';
import { laterRun, RUN_ENTRIES, runRecords, type Mode } from './runs.ts';
import { newHand } from './solo-hand.ts';

/** One worked hand, and then three to try. The method is the plainest way of each. */
// prettier-ignore
export const LESSON_HANDS: Record<Method, Cards[]> = {
  '3×8': [[4, 5, 6, 8], [1, 1, 1, 8], [1, 2, 9, 1], [3, 7, 8, 9]],
  '4×6': [[9, 1, 4, 6], [1, 3, 1, 5], [8, 5, 1, 6], [4, 5, 5, 7]],
  '2×12': [[1, 2, 9, 2], [1, 1, 10, 2], [2, 2, 5, 9], [5, 7, 7, 9]],
  sum: [[3, 3, 7, 8], [4, 5, 6, 9], [2, 4, 5, 10], [4, 4, 4, 4]],
  difference: [[3, 10, 1, 6], [3, 3, 5, 5], [4, 9, 4, 8], [1, 6, 6, 6]],
  quotient: [[7, 7, 1, 2], [8, 8, 9, 6], [4, 4, 10, 10], [3, 8, 8, 10]],
  fraction: [[1, 5, 5, 5], [2, 5, 5, 10], [3, 3, 7, 7], [4, 4, 7, 7]],
};

const LessonSchema = v.object({
  ...RUN_ENTRIES,
  /** How many of its hands have been dealt this time. */
  dealt: CountSchema,
  isFinished: v.boolean(),
});
export type Lesson = v.InferOutput<typeof LessonSchema>;

/** One for each method. Once finished it stays so, however often it is begun again. */
export const lesson: Mode<Lesson> = {
  records: runRecords('24-lesson', LessonSchema, (stored, incoming) => ({
    ...laterRun(stored, incoming, ({ dealt }) => [dealt]),
    isFinished: stored.isFinished || incoming.isFinished,
  })),
  settings: UNTIMED,
  timed: false,
  unrated: true,
  fresh: { savedAt: 0, hand: null, dealt: 0, isFinished: false },
  count: (run) => run,
};

/** Deals the next hand, or after the last one clears the table. */
export function nextLessonHand(run: Lesson, method: Method, random: Random, now: number): Lesson {
  const cards = LESSON_HANDS[method][run.dealt];
  if (!cards) return { ...run, hand: null, dealt: 0, isFinished: true };
  const hand = newHand(cards, { ...UNTIMED, level: method }, random, now);
  return { ...run, hand, dealt: run.dealt + 1 };
}
