import { addDays, localDate, weekdayOf, type Moment } from '../../../../core/time/calendar.ts';
import { isRated } from '../arithmetic/cards.ts';
import { LEVELS, type Level } from '../hands/level-names.ts';
import { plainestMethod } from '../solver/hand-methods.ts';
import type { MethodFigures } from '../solver/method-figures.ts';
import { METHODS } from '../solver/method-names.ts';
import type { Attempt } from './solo-hand.ts';

const TREND_BARS = 20;
const WEEKS = 12;
const LATEST_OF_A_METHOD = 30;

function median(values: readonly number[]): number | null {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = sorted.slice(
    Math.floor((sorted.length - 1) / 2),
    Math.floor(sorted.length / 2) + 1,
  );
  return middle.length > 0 ? middle.reduce((a, b) => a + b) / middle.length : null;
}

export interface Statistics {
  played: number;
  solved: number;
  /** The most hands solved one after another. */
  longestRun: number;
  medianMs: number | null;
  /** Median times of equal runs of solved hands, oldest first. */
  trend: number[];
}

export function statisticsOf(attempts: readonly Attempt[]): Statistics {
  const inOrder = [...attempts].sort((a, b) => a.savedAt - b.savedAt);
  let [run, longestRun] = [0, 0];
  for (const { mark } of inOrder) {
    run = mark === 'missed' ? 0 : run + 1;
    longestRun = Math.max(longestRun, run);
  }
  const times = inOrder.filter(({ mark }) => mark !== 'missed').map(({ timeMs }) => timeMs);
  const perBar = Math.ceil(times.length / TREND_BARS);
  const trend = Array.from(
    { length: times.length && Math.ceil(times.length / perBar) },
    (_, bar) => median(times.slice(bar * perBar, (bar + 1) * perBar)) ?? 0,
  );
  return {
    played: attempts.length,
    solved: times.length,
    longestRun,
    medianMs: median(times),
    trend,
  };
}

/** Hands of the other decks take other times, and so are kept apart. */
function isOfOtherDeck({ cards }: Attempt): boolean {
  return !!cards && !isRated(cards);
}

export type Row = Level | 'other-decks' | null;

/** A row a level. Other decks and hands with no solution have one if any was played, so that the rows add up. */
export function byLevel(attempts: readonly Attempt[]): (Statistics & { level: Row })[] {
  const rowOf = (attempt: Attempt): Row => (isOfOtherDeck(attempt) ? 'other-decks' : attempt.level);
  return [...LEVELS, 'other-decks' as const, null]
    .map((level) => ({ level, ...statisticsOf(attempts.filter((each) => rowOf(each) === level)) }))
    .filter(({ played }, place) => place < LEVELS.length || played > 0);
}

/** Of each method's latest hands, so that one that has been learnt stops being named. */
export function byMethod(attempts: readonly Attempt[]): MethodFigures[] {
  const inOrder = [...attempts].sort((a, b) => a.savedAt - b.savedAt);
  const methods = inOrder.map(({ cards }) => cards && plainestMethod(cards));
  return METHODS.map((method) => {
    const own = inOrder.filter((_, at) => methods[at] === method).slice(-LATEST_OF_A_METHOD);
    const { played, solved, medianMs } = statisticsOf(own);
    return { method, played, solved, typicalMs: medianMs };
  });
}

export interface Week extends Statistics {
  monday: string;
  /** The middle one of the levels of the hands that were solved. */
  level: Level | undefined;
}

/** Oldest first, from the first week with any play among the last twelve, up to this one. */
export function byWeek(attempts: readonly Attempt[], now: Moment): Week[] {
  const mondayOf = (at: number): string => {
    const date = localDate({ ...now, at });
    return addDays(date, -weekdayOf(date));
  };
  const mondays = attempts.map(({ savedAt }) => mondayOf(savedAt));
  const weeks = Array.from({ length: WEEKS }, (_, index): Week => {
    const monday = addDays(mondayOf(now.at), 7 * (index + 1 - WEEKS));
    const own = attempts.filter((_, at) => mondays[at] === monday);
    const rated = own.filter((each) => !isOfOtherDeck(each));
    const ranks = rated.flatMap(({ level, mark }) =>
      level && mark !== 'missed' ? LEVELS.indexOf(level) : [],
    );
    const { medianMs } = statisticsOf(rated);
    return {
      monday,
      level: LEVELS[Math.floor(median(ranks) ?? -1)],
      ...statisticsOf(own),
      medianMs,
    };
  });
  const first = weeks.findIndex(({ played }) => played > 0);
  return first < 0 ? [] : weeks.slice(first);
}
