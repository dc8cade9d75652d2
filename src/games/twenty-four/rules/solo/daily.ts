import * as v from 'valibot';
import { required } from '../../../../core/failures.ts';
import { seededRandom, seedFromText, shuffled, type Random } from '../../../../core/random.ts';
import { canonical, higher } from '../../../../core/record.ts';
import { FiniteSchema } from '../../../../core/schema.ts';
import {
  DAY_MS,
  dayNumber,
  isPast,
  localDate,
  OVERNIGHT_MS,
  type Moment,
} from '../../../../core/time/calendar.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { AnswerSchema } from '../answer/tries.ts';
import { FIRST_LEVELS, type FirstLevel } from '../arithmetic/first-levels.ts';
import { dealCards } from '../hands/deal.ts';
import { allHands } from '../hands/hands.ts';
import { UNTIMED } from '../hands/settings.ts';
import { DAILY_PLACES } from './daily-places.ts';
import { RUN_ENTRIES, runRecords, type Mode } from './runs.ts';
import { MARKS, type Played } from '../answer/played.ts';
import { newHand, playedOf, rankOfTry } from './solo-hand.ts';

export const DAILY_HANDS = 5;

const ResultSchema = v.object({
  mark: v.picklist(MARKS),
  timeMs: FiniteSchema,
  at: FiniteSchema,
  answer: v.optional(AnswerSchema),
  /** Played after its day was over. */
  late: v.optional(v.literal(true)),
});
type DailyResult = v.InferOutput<typeof ResultSchema>;

const DailySchema = v.object({
  ...RUN_ENTRIES,
  /** For a Daily of young players' hands. */
  level: v.optional(v.picklist(FIRST_LEVELS)),
  results: v.array(ResultSchema),
  /** Minutes ahead of UTC where it was played. */
  zone: FiniteSchema,
  /** Its first hand was dealt on a later date. */
  begunLate: v.optional(v.literal(true)),
});
export type Daily = v.InferOutput<typeof DailySchema>;

/** Each place goes through its own fixed shuffle, so no hand comes again for months. */
export function dailyHands(date: string): Cards[] {
  const day = dayNumber(date);
  const hands = allHands(13);
  return Array.from({ length: DAILY_HANDS }, (_, place) => {
    const pool = shuffled(
      hands.filter((_, index) => Number(DAILY_PLACES[index]) === place + 1),
      seededRandom(place),
    );
    return shuffled(
      required(pool.at(day % pool.length), 'hand for the day'),
      seededRandom(day + place),
    );
  });
}

export function youngHands(date: string, level: FirstLevel): Cards[] {
  const random = seededRandom(seedFromText(`${date} ${level}`));
  const hands: Cards[] = [];
  while (hands.length < DAILY_HANDS) hands.push(dealCards({ ...UNTIMED, level }, hands, random));
  return hands;
}

/** Each kind of Daily has a record of its own, so that results of different hands never mix. */
export function dailyId(date: string, level: FirstLevel | undefined): string {
  return level ? `${date}-${level}` : date;
}

export function dateOfDaily(id: string): string {
  return id.slice(0, 'yyyy-mm-dd'.length);
}

/**
 * By date, the Daily of a player who is now at `level`. One of another kind stays theirs once it is
 * finished or has earned a mark, so a change of level takes nothing away.
 */
export function daysOf(
  records: ReadonlyMap<string, Daily>,
  level: FirstLevel | undefined,
): Map<string, Daily> {
  const rankOf = (run: Daily): number[] =>
    [dayState(run) === 'kept', isFinished(run), marksOf(run), run.level === level].map(Number);
  const days = new Map<string, Daily>();
  for (const [id, run] of records) {
    const date = dateOfDaily(id);
    if (run.level === level || isFinished(run) || marksOf(run) > 0)
      days.set(date, higher(days.get(date) ?? run, run, rankOf));
  }
  return days;
}

/** Today, unless it is just after midnight and the player was last busy with yesterday's. */
export function dateToOpen(days: ReadonlyMap<string, Daily>, now: Moment): string {
  const today = localDate(now);
  const eve = localDate({ ...now, at: now.at - OVERNIGHT_MS });
  const run = days.get(eve);
  if (!run || run.begunLate || days.has(today)) return today;
  const isUnderWay = !isFinished(run) && Math.abs(now.at - run.savedAt) < OVERNIGHT_MS;
  const ranOver = run.results.some(({ at }) => localDate({ ...now, at }) === today);
  return isUnderWay || ranOver ? eve : today;
}

export function isFinished({ results }: Daily): boolean {
  return results.length >= DAILY_HANDS;
}

/** A hand that took a hint is half a mark. */
export function marksOf({ results }: Daily): number {
  return results.reduce((sum, { mark }) => sum + { solved: 1, helped: 0.5, missed: 0 }[mark], 0);
}

export function wasLate({ results }: Daily): boolean {
  return results.some(({ late }) => late);
}

/** How a day stands on the calendar. Only a `kept` day counts for the streak. */
export type DayState = 'kept' | 'late' | 'begun' | 'blank' | 'unplayed';

export function dayState(run: Daily | undefined): DayState {
  if (!run || (run.results.length === 0 && !run.hand)) return 'unplayed';
  if (!isFinished(run)) return 'begun';
  if (wasLate(run)) return 'late';
  return marksOf(run) > 0 ? 'kept' : 'blank';
}

/** The earliest date that can still count: today, or one begun in time whose night isn't over. */
function firstOpenDate(days: ReadonlyMap<string, Daily>, now: Moment): string {
  const eve = localDate({ ...now, at: now.at - OVERNIGHT_MS });
  const run = days.get(eve);
  return dayState(run) === 'begun' && !run?.begunLate ? eve : localDate(now);
}

/** Days in a row that are not broken yet. `days` is by date. */
export function streak(days: ReadonlyMap<string, Daily>, now: Moment): number {
  const done = [...days]
    .filter(([, run]) => dayState(run) === 'kept')
    .map(([date, { results, zone }]) => ({
      day: dayNumber(date),
      at: Math.max(...results.map(({ at }) => at)),
      zone,
    }))
    .sort((a, b) => b.day - a.day);
  let later = { day: dayNumber(firstOpenDate(days, now)), ...now };
  let length = 0;
  for (const earlier of done) {
    // Flying east can take away most of a date, or all of it.
    const flewEast = later.zone - earlier.zone > 60 && later.at - earlier.at < 2 * DAY_MS;
    if (later.day - earlier.day > (flewEast ? 2 : 1)) break;
    length++;
    later = earlier;
  }
  return length;
}

function betterResult(a: DailyResult, b: DailyResult): DailyResult {
  const tryOf = ({ mark, timeMs, answer }: DailyResult): Omit<DailyResult, 'at'> => ({
    mark,
    timeMs,
    ...(answer !== undefined && { answer }),
  });
  return {
    ...higher(tryOf(a), tryOf(b), rankOfTry),
    at: Math.min(a.at, b.at),
    ...(a.late && b.late && { late: true }),
  };
}

/** One for each date and kind. Two copies keep the better result of each hand. */
export const dailyRecords = runRecords('24-daily', DailySchema, (stored, incoming) => {
  const further = higher(stored, incoming, ({ results, savedAt, hand, zone, begunLate }) => [
    results.length,
    savedAt,
    canonical(hand),
    zone,
    Number(!begunLate),
  ]);
  const other = further === stored ? incoming : stored;
  return {
    ...further,
    results: further.results.map((result, place) =>
      betterResult(result, other.results[place] ?? result),
    ),
  };
});

function handsOf({ level }: Daily, date: string): Cards[] {
  return level ? youngHands(date, level) : dailyHands(date);
}

export function recapOf(run: Daily, date: string): Played[] {
  return handsOf(run, date).flatMap((cards, place) => {
    const result = run.results[place];
    return result ? { ...result, cards, limit: run.level } : [];
  });
}

/** Deals the day's next hand, or after the last one clears the table. */
export function nextDailyHand(run: Daily, date: string, now: Moment, random: Random): Daily {
  const { level } = run;
  const cards = handsOf(run, date)[run.results.length];
  if (!cards) return { ...run, hand: null };
  // The hours after midnight are for finishing a day, not for beginning it.
  const begunLate = dayState(run) === 'unplayed' && localDate(now) > date;
  const hand = newHand(cards, { ...UNTIMED, ...(level && { level }) }, random, now.at, run.hand);
  return { ...run, hand, zone: now.zone, ...(begunLate && { begunLate }) };
}

export function dailyOf(date: string, level?: FirstLevel): Mode<Daily> {
  return {
    records: dailyRecords,
    settings: UNTIMED,
    timed: false,
    halfMarks: true,
    fresh: { savedAt: 0, hand: null, results: [], zone: 0, ...(level && { level }) },
    count(run, hand, at) {
      const { mark, timeMs, answer } = playedOf(hand, at);
      const isLate = run.begunLate ?? isPast(date, { at, zone: run.zone });
      return {
        ...run,
        results: [
          ...run.results,
          {
            mark,
            timeMs,
            at,
            ...(answer !== undefined && { answer }),
            ...(isLate && { late: true }),
          },
        ],
      };
    },
  };
}
