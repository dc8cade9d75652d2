import { forEachResult, type DayOf, type TermActivity } from './activities.ts';

/** Slower than any time. Whole numbers are compared several times faster than with Infinity. */
export const MISS = 1e9;

/** One hand in one activity, and how each pupil did on it. */
export interface ClassHand {
  /** Counts the days with play from 0, so that a holiday is no gap. */
  day: number;
  isLesson: boolean;
  /** A hand of another deck, or all of a paper's hands together. */
  isUntimed: boolean;
  /** Set where it was dealt at the pupils' own level. */
  level: string | undefined;
  /** Places on the class's list. */
  pupils: number[];
  /** For each of them, in whole ms, or MISS. */
  times: number[];
}

/** An activity, with each player's place on the class's list. */
export type PlacedActivity = [TermActivity, ({ place: number } | undefined)[]];

/** Oldest first. */
export function classHandsOf(activities: readonly PlacedActivity[], dayOf: DayOf): ClassHand[] {
  const days = new Map<number, number>();
  return activities.flatMap(([activity, places]) => {
    const { at, isLesson } = activity;
    const day = days.get(dayOf(at)) ?? days.size;
    days.set(dayOf(at), day);
    const deals = new Map<string | undefined, Map<string, ClassHand>>();
    forEachResult(activity, places, ({ place }, { key, level, isUntimed = false }, solvedMs) => {
      let atLevel = deals.get(level);
      if (!atLevel) deals.set(level, (atLevel = new Map()));
      let deal = atLevel.get(key);
      if (!deal)
        atLevel.set(key, (deal = { day, isLesson, isUntimed, level, pupils: [], times: [] }));
      deal.pupils.push(place);
      deal.times.push(solvedMs === null ? MISS : Math.min(solvedMs, MISS - 1) | 0);
    });
    return [...deals.values()].flatMap((atLevel) => [...atLevel.values()]);
  });
}

export interface PupilHand {
  deal: ClassHand;
  time: number;
}

/** Each pupil's hands, oldest first. */
export function handsByPupil(deals: readonly ClassHand[], classSize: number): PupilHand[][] {
  const pupilHands = Array.from({ length: classSize }, (): PupilHand[] => []);
  for (const deal of deals)
    deal.pupils.forEach((pupil, seat) =>
      pupilHands[pupil]?.push({ deal, time: deal.times[seat] ?? MISS }),
    );
  return pupilHands;
}
