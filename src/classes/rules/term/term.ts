import type { Exercise } from '../../../core/game.ts';
import type { MethodFigures } from '../../../games/twenty-four/rules/solver/method-figures.ts';
import { ON_PAPER } from '../../../matches/rules/summary.ts';
import { playedLevels } from '../pupils/levels.ts';
import { isInClass, wasInClass, type Pupil } from '../pupils/people.ts';
import { needingHelp, recentShare } from './help.ts';
import { MethodTallies } from './methods.ts';
import { handsByPupil, classHandsOf, type PlacedActivity } from './recent.ts';
import { forEachResult, termActivities, type ClassFacts, type DayOf } from './activities.ts';
import { Tally } from './tally.ts';
import { trendOf, type Trend } from './trend.ts';

/** Trends and the need for help are read from this many matches and homeworks, the latest. */
export const RECENT_ACTIVITIES = 40;

export interface PupilTerm extends Pupil {
  lessons: number;
  /** Those that they attended, and those that they missed while in the class. */
  lessonsHeld: number;
  played: number;
  solved: number;
  typicalMs: number | null;
  level: string | undefined;
  /** Undefined after too little play. */
  trend: Trend | undefined;
  /** Of their latest hands, the share that they solved. */
  recentShare: number | undefined;
  needsHelp: boolean;
}

export interface HandCount {
  key: string;
  played: number;
  solved: number;
}

export interface Term {
  /** Days on which any pupil played a match, in a room or on one screen. */
  lessons: number;
  played: number;
  solved: number;
  pupils: PupilTerm[];
  /** Those who have left, or moved to another class. */
  former: PupilTerm[];
  hands: HandCount[];
  methods: MethodFigures[];
}

/** A class's figures since its term began. Strangers count for nothing until they are linked. */
export function termOf(facts: ClassFacts, dayOf: DayOf): Term {
  const { people } = facts;
  const rows = [...people.pupils.values()].map((pupil, place) => ({
    pupil,
    place,
    tally: new Tally(),
    days: new Set<number>(),
  }));
  const rowOf = new Map<unknown, (typeof rows)[number]>(rows.map((row) => [row.pupil.id, row]));
  /** With the time of each one's last match. */
  const lessonDays = new Map<number, number>();
  const hands = new Map<string, HandCount>();
  const activities: PlacedActivity[] = [];
  // A round's turns lie together, so most need no look-up.
  let asked: Exercise | undefined;
  let hand: HandCount = { key: '', played: 0, solved: 0 };
  const methods = new MethodTallies();
  let method: Tally | undefined;
  const count = (row: (typeof rows)[number], exercise: Exercise, solvedMs: number | null): void => {
    if (exercise !== asked) {
      const { key } = (asked = exercise);
      hands.set(key, (hand = hands.get(key) ?? { key, played: 0, solved: 0 }));
      method = methods.of(key);
    }
    method?.add(solvedMs);
    hand.played++;
    if (solvedMs !== null) hand.solved++;
    row.tally.add(solvedMs);
  };

  for (const activity of termActivities(facts)) {
    const owners = activity.people.map((id) => rowOf.get(id));
    if (!owners.some(Boolean)) continue;
    if (activity.isLesson) {
      const day = dayOf(activity.at);
      if (!activity.isEarlier) lessonDays.set(day, activity.at);
      for (const row of owners) row?.days.add(day);
    }
    // What a pupil did in an earlier class is theirs, and says nothing of this one.
    if (activity.isEarlier)
      forEachResult(activity, owners, ({ tally }, _, solvedMs) => tally.add(solvedMs));
    else forEachResult(activity, owners, count);
    if (activity.hasHands && !activity.isEarlier) activities.push([activity, owners]);
  }

  const recent = classHandsOf(activities.slice(-RECENT_ACTIVITIES), dayOf);
  const pupilHands = handsByPupil(recent, rows.length);
  const timedHands = pupilHands.map((own) => own.filter(({ deal }) => !deal.isUntimed));
  const help = needingHelp(pupilHands);
  const levels = playedLevels(facts.matches, people);
  const all = rows.map(({ pupil, place, tally, days }) => ({
    ...pupil,
    lessons: days.size,
    lessonsHeld:
      days.size +
      [...lessonDays].filter(([day, at]) => !days.has(day) && wasInClass(pupil, at)).length,
    played: tally.played,
    solved: tally.solved,
    typicalMs: tally.typicalMs,
    level: pupil.entry.level.value ?? levels.get(pupil.id),
    trend: trendOf(place, timedHands),
    recentShare: recentShare(pupilHands[place] ?? []),
    needsHelp: help[place] ?? false,
  }));
  const pupils = all.filter(isInClass);
  return {
    lessons: lessonDays.size,
    played: pupils.reduce((sum, { played }) => sum + played, 0),
    solved: pupils.reduce((sum, { solved }) => sum + solved, 0),
    pupils,
    former: all.filter((pupil) => !isInClass(pupil)),
    hands: [...hands.values()].filter(({ key }) => key !== ON_PAPER.key),
    methods: methods.figures,
  };
}
