import * as v from 'valibot';
import { latest, nextStamp, type RecordType } from '../../../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../../../core/schema.ts';
import { DAY_MS } from '../../../../core/time/calendar.ts';
import { isRated } from '../arithmetic/cards.ts';
import { levelOf } from '../solver/levels.ts';
import { QUICK } from './auto.ts';
import { PlayedSchema, type Played } from '../answer/played.ts';

/** Until a hand is quick, it comes back after each of these in turn, and then after the last again. */
const GAPS_IN_DAYS = [1, 3, 7, 14, 30];
const QUICK_IN_OTHER_DECKS = 60;

const DrillSchema = v.object({
  savedAt: FiniteSchema,
  ...v.pick(PlayedSchema, ['cards', 'limit']).entries,
  /** How often it has come back. */
  returns: CountSchema,
  /** Null once it has been quick. */
  dueAt: v.nullable(FiniteSchema),
});
export type Drill = v.InferOutput<typeof DrillSchema>;

/** One for each hand that was missed or slow, under the hand's key. */
export const drills: RecordType<Drill> = {
  name: '24-drill',
  schema: DrillSchema,
  store: 'hands',
  isPersonal: true,
  merge: latest,
};

/** Undefined where nothing changes. A try before its day only shows what is still fresh in mind. */
export function drillAfter(
  before: Drill | undefined,
  played: Played,
  now: number,
): Drill | undefined {
  const { cards, limit, mark, timeMs } = played;
  const level = limit ?? levelOf(cards);
  const dueAt = before?.dueAt ?? null;
  if (!level || (dueAt !== null && now < dueAt)) return undefined;
  const seconds = isRated(cards) ? QUICK[level] : QUICK_IN_OTHER_DECKS;
  const isQuick = mark === 'solved' && timeMs <= seconds * 1000;
  if (isQuick && dueAt === null) return undefined;
  const returns = before && dueAt !== null ? before.returns + 1 : 0;
  const days = GAPS_IN_DAYS[returns] ?? Math.max(...GAPS_IN_DAYS);
  return {
    savedAt: nextStamp(before, now),
    cards,
    ...(limit && { limit }),
    returns,
    dueAt: isQuick ? null : now + days * DAY_MS,
  };
}

/** The longest overdue first. */
export function dueAmong(all: readonly Drill[], now: number): Drill[] {
  return all
    .filter(({ dueAt }) => dueAt !== null && dueAt <= now)
    .sort((a, b) => (a.dueAt ?? 0) - (b.dueAt ?? 0));
}
