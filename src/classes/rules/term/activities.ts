import type { Exercise } from '../../../core/game.ts';
import type { Person } from '../../../matches/rules/player.ts';
import { forEachTurn, marksOf, type MatchSummary } from '../../../matches/rules/summary.ts';
import { groupBy } from '../group-by.ts';
import type { ReceivedHandIn } from '../homework/assignment.ts';
import { counted } from '../homework/progress.ts';
import type { People } from '../pupils/people.ts';
import { survivorOf, type Roster } from '../pupils/roster.ts';

/** What a term is worked out from. */
export interface ClassFacts {
  roster: Roster;
  matches: readonly MatchSummary[];
  homework: { sets: readonly { id: string; setAt: number }[]; handIns: readonly ReceivedHandIn[] };
  people: People;
  /** The classes that its pupils were in before. */
  earlier?: readonly (ClassFacts & { ids: readonly string[] })[];
}

/** The number of the local day that a time falls on. */
export type DayOf = (at: number) => number;

type Visit = (place: number, exercise: Exercise, solvedMs: number | null) => void;

/** A match, or all the hand-ins of one homework. */
export interface TermActivity {
  at: number;
  isLesson: boolean;
  /** False for a 2048 race. */
  hasHands: boolean;
  /** It was in a class that a pupil has come from. */
  isEarlier: boolean;
  /** For each place: the id of the person whose result it is. */
  people: (string | undefined)[];
  forEachTurn(visit: Visit): void;
}

/** A class's facts, and the id here of each person there. Of an earlier class, only those who came have one. */
export interface Source {
  facts: ClassFacts;
  idHere(person: Person | undefined): string | undefined;
}

export function sourcesOf(facts: ClassFacts): Source[] {
  const earlier = (facts.earlier ?? []).map((old): Source => {
    const came = Object.entries(facts.roster.pupils)
      .filter(([, { from }]) => from.some((id) => old.ids.includes(id)))
      .map(([id]) => [survivorOf(old.roster, id), survivorOf(facts.roster, id)] as const);
    const ids = new Map(came);
    return { facts: old, idHere: (person) => person && ids.get(person.id) };
  });
  return [{ facts, idHere: (person) => person?.id }, ...earlier];
}

/** Two pupils who were merged may each have a mark on one paper. The higher counts. */
function withOneMarkEach(match: MatchSummary, people: (string | undefined)[]): typeof people {
  if (!match.paper) return people;
  const lowestFirst = [...marksOf(match).entries()].sort((a, b) => a[1] - b[1]);
  const best = new Map(lowestFirst.map(([place]) => [people[place], place]));
  return people.map((id, place) => (best.get(id) === place ? id : undefined));
}

function activitiesIn(
  { facts, idHere }: Source,
  start: number,
  pupil?: string,
): Omit<TermActivity, 'isEarlier'>[] {
  const { matches, homework, people } = facts;
  const whose = ({ player, within }: ReceivedHandIn): string | undefined =>
    idHere(people.personOf(player, within));
  const wanted = counted(homework.handIns, people)
    .filter((handIn) => handIn.at >= start && (!pupil || whose(handIn) === pupil))
    .sort((a, b) => a.at - b.at);
  return [
    ...matches
      .filter(({ at }) => at >= start)
      .map((match) => ({
        at: match.at,
        isLesson: !match.paper,
        hasHands: match.times.length > 0,
        people: withOneMarkEach(
          match,
          match.players.map((player) => idHere(people.personOf(player, match.id))),
        ),
        forEachTurn: (visit: Visit) => forEachTurn(match, visit),
      })),
    ...[...groupBy(wanted, (handIn) => handIn.homework).values()].map((handIns) => ({
      at: handIns[handIns.length >> 1]?.at ?? 0,
      isLesson: false,
      hasHands: true,
      people: handIns.map(whose),
      forEachTurn: (visit: Visit) =>
        handIns.forEach(({ turns }, place) => {
          for (const { exercise, solvedMs } of turns) visit(place, exercise, solvedMs);
        }),
    })),
  ];
}

/** The term's, oldest first. Homework is dated by its middle hand-in, or by the one `pupil`'s. */
export function termActivities(facts: ClassFacts, pupil?: string): TermActivity[] {
  return sourcesOf(facts)
    .flatMap((source) =>
      activitiesIn(source, facts.roster.termStart.value, pupil).map((activity) => ({
        ...activity,
        isEarlier: source.facts !== facts,
      })),
    )
    .sort((a, b) => a.at - b.at);
}

/**
 * `owners` has one for each of the activity's people, or none for those to leave out. A pupil who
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
