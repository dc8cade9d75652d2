import { groupBy } from '../group-by.ts';
import { MISS, type PupilHand } from './recent.ts';

/**
 * One hand's part in a least-squares line of results over days. With both measured from their
 * means, `rise` is result × day and `spread` is day × day.
 */
export interface Evidence {
  day: number;
  rise: number;
  spread: number;
}

/** How a pupil has done against one classmate. A win scores 2, and a tie 1. */
interface Rivalry {
  meetings: number;
  score: number;
  days: number;
}

function scoreOf(time: number, other: number): number {
  return time < other ? 2 : time === other ? 1 : 0;
}

function noteMeetings(rivalries: readonly Rivalry[], { deal, time }: PupilHand): void {
  const { day, pupils, times } = deal;
  for (let seat = 0; seat < pupils.length; seat++) {
    const rivalry = rivalries[pupils[seat] ?? 0];
    const other = times[seat] ?? MISS;
    if (!rivalry || (time === MISS && other === MISS)) continue;
    rivalry.meetings++;
    rivalry.score += scoreOf(time, other);
    rivalry.days += day;
  }
}

function evidenceOf(
  rivalries: readonly Rivalry[],
  pupil: number,
  { deal, time }: PupilHand,
): Evidence | undefined {
  const { day, pupils, times } = deal;
  let rise = 0;
  let spread = 0;
  let isCompared = false;
  for (let seat = 0; seat < pupils.length; seat++) {
    const rival = pupils[seat] ?? pupil;
    const rivalry = rivalries[rival];
    const other = times[seat] ?? MISS;
    if (!rivalry || rival === pupil || (time === MISS && other === MISS)) continue;
    const late = day - rivalry.days / rivalry.meetings;
    rise += (scoreOf(time, other) - rivalry.score / rivalry.meetings) * late;
    spread += late * late;
    isCompared = true;
  }
  const rivals = pupils.length - 1;
  return isCompared ? { day, rise: rise / 2 / rivals, spread: spread / rivals } : undefined;
}

/**
 * Each classmate is a yardstick of their own, so it doesn't matter who was away. A hand that both
 * missed says nothing, or hard hands would make everyone look alike.
 */
export function againstClassmates(
  pupil: number,
  pupilHands: readonly PupilHand[],
  classSize: number,
): Evidence[] {
  const rivalries = Array.from({ length: classSize }, () => ({ meetings: 0, score: 0, days: 0 }));
  for (const pupilHand of pupilHands) noteMeetings(rivalries, pupilHand);
  return pupilHands
    .map((pupilHand) => evidenceOf(rivalries, pupil, pupilHand))
    .filter((hand) => hand !== undefined);
}

/** Ranks each hand among the pupil's others at that level. Homework has no clock, so it is kept apart. */
export function againstSelf(pupilHands: readonly PupilHand[]): Evidence[] {
  const kinds = groupBy(pupilHands, ({ deal }) => `${deal.level} ${deal.isLesson}`);
  return [...kinds.values()].flatMap((alike) => {
    const times = Int32Array.from(alike, ({ time }) => time).sort();
    const meanDay = alike.reduce((sum, { deal }) => sum + deal.day, 0) / alike.length;
    return alike.map(({ deal: { day }, time }) => {
      const rank = (times.indexOf(time) + times.lastIndexOf(time) + 1) / 2;
      const late = day - meanDay;
      return { day, rise: (0.5 - rank / times.length) * late, spread: late ** 2 };
    });
  });
}
