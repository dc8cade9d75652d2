import * as v from 'valibot';
import type { Random } from '../../../core/random.ts';
import { canonical, higher, type RecordType } from '../../../core/record.ts';
import { FiniteSchema } from '../../../core/schema.ts';
import { solutionIn } from '../../../games/twenty-four/rules/answer/judge.ts';
import { TriesSchema } from '../../../games/twenty-four/rules/answer/tries.ts';
import { expressionText } from '../../../games/twenty-four/rules/arithmetic/expression.ts';
import { withoutNegation } from '../../../games/twenty-four/rules/arithmetic/negation.ts';
import { RUN_ENTRIES, type Mode } from '../../../games/twenty-four/rules/solo/runs.ts';
import { attemptOf } from '../../../games/twenty-four/rules/solo/judging.ts';
import { MARKS } from '../../../games/twenty-four/rules/answer/played.ts';
import { newHand, rankOfTry } from '../../../games/twenty-four/rules/solo/solo-hand.ts';
import { LEVELS, type Level } from '../../../games/twenty-four/rules/hands/level-names.ts';
import { ATTEMPT_ID_LENGTH, type HandIn } from './hand-in-link.ts';
import { ATTEMPT_RECORD } from './record-name.ts';
import { handsOf, MAX_HANDS, settingsOf, TASK_ID_LENGTH, type Task } from './task.ts';

/** Where finished work stands, in order. A room says the last two, and `sent` is the pupil's word. */
const STANDINGS = ['kept', 'sent', 'received', 'removed'] as const;
export type Standing = (typeof STANDINGS)[number];

const AttemptSchema = v.object({
  ...RUN_ENTRIES,
  /** The payload of the homework's link, which leads back to it. */
  link: v.string(),
  /** The player's name as they began it. */
  name: v.string(),
  level: v.picklist(LEVELS),
  results: v.pipe(
    v.array(v.object({ mark: v.picklist(MARKS), timeMs: FiniteSchema, answer: TriesSchema.item })),
    v.maxLength(MAX_HANDS),
  ),
  finished: v.nullable(v.object({ at: FiniteSchema, zone: FiniteSchema })),
  standing: v.picklist(STANDINGS),
});
/** One player's go at one homework, on their own device. */
export type Attempt = v.InferOutput<typeof AttemptSchema>;

export interface OwnAttempt {
  id: string;
  attempt: Attempt;
  /** The player's id. */
  player: string;
}

function mergeAttempts(a: Attempt, b: Attempt): Attempt {
  const further = higher(a, b, ({ results, savedAt, hand, level, link }) => [
    results.length,
    savedAt,
    canonical([hand, level, link]),
  ]);
  const other = further === a ? b : a;
  const { name } = higher(a, b, (each) => [each.name]);
  return {
    ...further,
    name,
    results: further.results.map((result, place) =>
      higher(result, other.results[place] ?? result, rankOfTry),
    ),
    finished: higher(a.finished, b.finished, (moment) => [-(moment?.at ?? Infinity)]),
    standing: higher(a.standing, b.standing, (each) => [STANDINGS.indexOf(each)]),
  };
}

export const ATTEMPT_ID = new RegExp(`^[0-9a-z]{${TASK_ID_LENGTH + ATTEMPT_ID_LENGTH}}$`);

/** Each is under its homework's id followed by an id of its own. Two copies keep the better of each hand. */
export const homeworkAttempts: RecordType<Attempt> = {
  ...ATTEMPT_RECORD,
  schema: AttemptSchema,
  merge: mergeAttempts,
  isProgress: () => true,
};

export function newAttempt(link: string, name: string, level: Level, savedAt: number): Attempt {
  return {
    savedAt,
    hand: null,
    link,
    name,
    level,
    results: [],
    finished: null,
    standing: 'kept',
  };
}

/** `zoneAt` gives the minutes that the pupil's clock is ahead of UTC at a time. */
export function modeOf(task: Task, fresh: Attempt, zoneAt: (at: number) => number): Mode<Attempt> {
  return {
    records: homeworkAttempts,
    settings: settingsOf(task, fresh.level),
    timed: false,
    fresh,
    count(attempt, hand, at) {
      if (attempt.finished) return attempt;
      const { mark, timeMs } = attemptOf(hand, at);
      // Leading minus signs can pile up without end, and would make a long link.
      const solution = mark !== 'missed' && solutionIn(hand.cards, hand.progress.at(-1));
      const answer = solution ? expressionText(withoutNegation(solution) ?? solution) : null;
      const results = [...attempt.results, { mark, timeMs, answer }];
      const isLast = results.length >= task.deals.length;
      return { ...attempt, results, finished: isLast ? { at, zone: zoneAt(at) } : null };
    },
  };
}

/** Deals the next hand, or after the last one clears the table. */
export function withNextHand(task: Task, attempt: Attempt, random: Random, now: number): Attempt {
  const { level, results, hand } = attempt;
  const cards = handsOf(task, level)[results.length];
  return {
    ...attempt,
    hand: cards ? newHand(cards, settingsOf(task, level), random, now, hand) : null,
  };
}

/** Undefined until it is finished. `id` is the record's. */
export function handInOf(
  id: string,
  attempt: Attempt,
  player: string,
  device: string,
): HandIn | undefined {
  const { name, level, finished, results } = attempt;
  if (!finished) return undefined;
  return {
    homework: id.slice(0, TASK_ID_LENGTH),
    attempt: id.slice(TASK_ID_LENGTH),
    player,
    name,
    device,
    level,
    finished,
    claims: results.map(({ mark, timeMs, answer }) =>
      mark === 'missed' ? null : { answer, timeMs, hinted: mark === 'helped' },
    ),
  };
}
