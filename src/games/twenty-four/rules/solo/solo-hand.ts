import * as v from 'valibot';
import { randomText, type Random } from '../../../../core/random.ts';
import { higher, type RecordType } from '../../../../core/record.ts';
import { OutcomeSchema } from '../../../../core/round.ts';
import { CountSchema, FiniteSchema } from '../../../../core/schema.ts';
import { ClockSchema, elapsedMs, startClock } from '../../../../core/time/clock.ts';
import { MARKS, type Mark, type Played } from '../answer/played.ts';
import { WorkSchema } from '../answer/table.ts';
import { HINT_STEPS, TriesSchema } from '../answer/tries.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { FIRST_LEVELS } from '../arithmetic/first-levels.ts';
import { CardsSchema } from '../hands/hands.ts';
import { firstLevel, LEVELS } from '../hands/level-names.ts';
import type { Settings } from '../hands/settings.ts';
import type { Task } from '../solver/advice.ts';
import { methodNamed, METHODS } from '../solver/method-names.ts';

export const SoloHandSchema = v.object({
  id: v.string(),
  cards: CardsSchema,
  /** Where it limits the steps. */
  level: v.optional(v.picklist(FIRST_LEVELS)),
  /** The one that it was dealt to practise. */
  method: v.optional(v.picklist(METHODS)),
  /** It was missed or slow on an earlier day. */
  isDrill: v.optional(v.literal(true)),
  clock: ClockSchema,
  progress: TriesSchema,
  outcome: v.nullable(OutcomeSchema),
  /** The furthest hint that was taken. */
  hints: v.pipe(CountSchema, v.maxValue(HINT_STEPS)),
  gaveUp: v.boolean(),
  ...WorkSchema.entries,
  /** How many hands in a row were solved just before this one. */
  runBefore: v.optional(CountSchema),
  /** The further ways that were found once it was solved. */
  otherWays: v.optional(v.array(v.string())),
  /** Once it is solved: the player is looking for another way, or has been shown them all. */
  sequel: v.optional(v.picklist(['seeking', 'shown'])),
});
export type SoloHand = v.InferOutput<typeof SoloHandSchema>;

export function newHand(
  cards: Cards,
  settings: Settings,
  random: Random,
  now: number,
  previous: SoloHand | null = null,
): SoloHand {
  const level = firstLevel(settings.level);
  const method = methodNamed(settings.level);
  const clock = startClock(settings.seconds && settings.seconds * 1000, now);
  return {
    id: randomText(12, random),
    cards,
    ...(level && { level }),
    ...(method && { method }),
    clock,
    progress: [],
    outcome: null,
    hints: 0,
    gaveUp: false,
    moves: [],
    draft: '',
    runBefore: previous ? runOf(previous) : 0,
  };
}

export function taskIn({ cards, level, method }: SoloHand): Task {
  return { cards, limit: level, method };
}

export function isDone({ outcome, gaveUp }: SoloHand): boolean {
  return outcome !== null || gaveUp;
}

/** Copying the solution from the last hint is not solving it. */
export function markOf({ outcome, hints }: SoloHand): Mark {
  if (outcome?.verdict !== 'correct' || hints === HINT_STEPS) return 'missed';
  return hints > 0 ? 'helped' : 'solved';
}

/** Hands solved in a row, with this one if it is over. */
export function runOf(hand: SoloHand): number {
  const { runBefore = 0 } = hand;
  if (!isDone(hand)) return runBefore;
  return markOf(hand) === 'missed' ? 0 : runBefore + 1;
}

export function playedOf(hand: SoloHand, now: number): Played {
  const { cards, level, outcome, clock, progress } = hand;
  const timeMs = outcome?.timeMs ?? Math.round(elapsedMs(clock, now));
  const answer = progress.at(-1);
  return {
    cards,
    ...(level && { limit: level }),
    mark: markOf(hand),
    timeMs,
    ...(answer !== undefined && { answer }),
  };
}

const AttemptSchema = v.object({
  savedAt: FiniteSchema,
  /** Not known of a hand from before there were methods. */
  cards: v.optional(CardsSchema),
  /** Null for a hand with no solution. */
  level: v.nullable(v.picklist(LEVELS)),
  mark: v.picklist(MARKS),
  timeMs: FiniteSchema,
});
export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** Of two tries at one hand, the better mark stands, and then the quicker. */
export function rankOfTry({ mark, timeMs }: { mark: Mark; timeMs: number }): number[] {
  return [-MARKS.indexOf(mark), -timeMs];
}

/** One for each finished hand, under the hand's id. */
export const attempts: RecordType<Attempt> = {
  name: '24-attempt',
  schema: AttemptSchema,
  store: 'hands',
  isPersonal: true,
  merge: (stored, incoming) => higher(stored, incoming, rankOfTry),
  isProgress: () => true,
};
