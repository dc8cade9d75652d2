import type { Cards } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
import { parseHandKey } from '../../../games/twenty-four/rules/hands/hands.ts';
import type { MethodFigures } from '../../../games/twenty-four/rules/solver/method-figures.ts';
import { counted } from '../homework/progress.ts';
import { wasInClass } from '../pupils/people.ts';
import {
  forEachResult,
  sourcesOf,
  termActivities,
  type ClassFacts,
  type DayOf,
} from './activities.ts';
import { MethodTallies } from './methods.ts';
import { Tally } from './tally.ts';

export const MOST_POINTS = 16;

/** A day with play, or a run of them in a long term. `at` is its start. */
export interface Point {
  at: number;
  played: number;
  solved: number;
  typicalMs: number | null;
}

export interface HomeworkDone {
  id: string;
  setAt: number;
  /** Undefined if it was not handed in. */
  result: { solved: number; played: number; isLate: boolean } | undefined;
}

export interface PupilDetail {
  points: Point[];
  methods: MethodFigures[];
  /** Missed, and not solved since. The latest come first. */
  missed: Cards[];
  /** Oldest first. */
  homework: HomeworkDone[];
}

interface Day {
  at: number;
  results: (number | null)[];
}

function pointsOf(days: readonly Day[]): Point[] {
  const count = Math.min(days.length, MOST_POINTS);
  const start = (place: number): number => Math.floor((place * days.length) / count);
  return Array.from({ length: count }, (_, place) => {
    const run = days.slice(start(place), start(place + 1));
    const tally = new Tally();
    for (const { results } of run) for (const solvedMs of results) tally.add(solvedMs);
    const { played, solved, typicalMs } = tally;
    return { at: run[0]?.at ?? 0, played, solved, typicalMs };
  });
}

/** Homework from before the term is there if it was handed in during it, as its hands count. */
function homeworkOf(here: ClassFacts, pupil: string): HomeworkDone[] {
  const all = sourcesOf(here).flatMap(({ facts: { homework, people }, idHere }) => {
    const listed = [...people.pupils.values()].find((each) => idHere(each) === pupil);
    const own = counted(homework.handIns, people).filter(
      ({ player, within }) => listed && people.personOf(player, within) === listed,
    );
    return homework.sets.flatMap(({ id, setAt }) => {
      const handIn = own.find((each) => each.homework === id);
      if (Math.max(setAt, handIn?.at ?? 0) < here.roster.termStart.value) return [];
      if (!handIn && !(listed && wasInClass(listed, setAt))) return [];
      const result = handIn && {
        solved: handIn.turns.filter(({ solvedMs }) => solvedMs !== null).length,
        played: handIn.turns.length,
        isLate: handIn.marked.isLate,
      };
      return { id, setAt, result };
    });
  });
  return all.sort((a, b) => a.setAt - b.setAt);
}

export function detailOf(facts: ClassFacts, pupil: string, dayOf: DayOf): PupilDetail {
  const days = new Map<number, Day>();
  const missed = new Set<string>();
  const methods = new MethodTallies();
  for (const activity of termActivities(facts, pupil)) {
    const owners = activity.people.map((id) => id === pupil || undefined);
    const number = dayOf(activity.at);
    const day = days.get(number) ?? { at: activity.at, results: [] };
    forEachResult(activity, owners, (_, { key }, solvedMs) => {
      day.results.push(solvedMs);
      methods.of(key)?.add(solvedMs);
      missed.delete(key);
      if (solvedMs === null) missed.add(key);
    });
    if (day.results.length > 0) days.set(number, day);
  }
  return {
    points: pointsOf([...days.values()]),
    methods: methods.figures,
    missed: [...missed]
      .reverse()
      .map(parseHandKey)
      .filter((cards) => cards !== null),
    homework: homeworkOf(facts, pupil),
  };
}
