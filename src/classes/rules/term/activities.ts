import type { Exercise } from '../../../core/game.ts';
import { forEachTurn, type MatchSummary } from '../../../matches/rules/summary.ts';
import { groupBy } from '../group-by.ts';
import { counted, type HomeworkResult } from '../homework/marked.ts';
import type { Activity, People } from '../pupils/people.ts';
import type { Roster } from '../pupils/roster.ts';

/** What a term is worked out from. */
export interface ClassFacts {
  roster: Roster;
  matches: readonly MatchSummary[];
  homework: { sets: readonly { id: string; setAt: number }[]; handIns: readonly HomeworkResult[] };
  people: People;
}

/** The number of the local day that a time falls on. */
export type DayOf = (at: number) => number;

type Visit = (place: number, exercise: Exercise, solvedMs: number | null) => void;

/** A match, or all the hand-ins of one homework. */
export interface TermActivity extends Activity {
  isLesson: boolean;
  /** False for a 2048 race. */
  hasHands: boolean;
  forEachTurn(visit: Visit): void;
}

function homeworkActivities(
  { roster, homework, people }: ClassFacts,
  pupil?: string,
): TermActivity[] {
  const wanted = counted(homework.handIns, people).filter(
    ({ at, player }) =>
      at >= roster.termStart.value && (!pupil || people.personOf(player)?.id === pupil),
  );
  return [...groupBy(wanted, (handIn) => handIn.homework).values()].map((handIns) => ({
    at: handIns[handIns.length >> 1]?.at ?? 0,
    isLesson: false,
    hasHands: true,
    players: handIns.map(({ player }) => player),
    forEachTurn(visit) {
      handIns.forEach(({ turns }, place) => {
        for (const { exercise, solvedMs } of turns) visit(place, exercise, solvedMs);
      });
    },
  }));
}

/** The term's, oldest first. Homework is dated by its middle hand-in, or by the one `pupil`'s. */
export function termActivities(facts: ClassFacts, pupil?: string): TermActivity[] {
  const lessons = facts.matches
    .filter(({ at }) => at >= facts.roster.termStart.value)
    .map((match): TermActivity => ({
      at: match.at,
      isLesson: true,
      hasHands: match.times.length > 0,
      players: match.players,
      forEachTurn: (visit) => forEachTurn(match, visit),
    }));
  return [...lessons, ...homeworkActivities(facts, pupil)].sort((a, b) => a.at - b.at);
}

/**
 * `owners` has one for each of the activity's players, or none for those to leave out. A pupil who
 * sat in two seats, as after a change of device, has each hand once, with their better result.
 */
export function forEachResult<Owner>(
  activity: TermActivity,
  owners: readonly (Owner | undefined)[],
  visit: (owner: Owner, exercise: Exercise, solvedMs: number | null) => void,
): void {
  if (owners.every((owner) => owner === undefined)) return;
  if (owners.every((owner, place) => owner === undefined || owners.indexOf(owner) === place))
    return activity.forEachTurn((place, exercise, solvedMs) => {
      const owner = owners[place];
      if (owner !== undefined) visit(owner, exercise, solvedMs);
    });

  const best = new Map<string, Parameters<typeof visit>>();
  const dealt = new Map<string, number>();
  activity.forEachTurn((place, exercise, solvedMs) => {
    const owner = owners[place];
    if (owner === undefined) return;
    // A list may deal one hand twice.
    const time = (dealt.get(`${place} ${exercise.key}`) ?? 0) + 1;
    dealt.set(`${place} ${exercise.key}`, time);
    const id = `${owners.indexOf(owner)} ${exercise.key} ${time}`;
    if ((solvedMs ?? Infinity) <= (best.get(id)?.[2] ?? Infinity))
      best.set(id, [owner, exercise, solvedMs]);
  });
  for (const result of best.values()) visit(...result);
}
