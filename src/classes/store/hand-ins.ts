import { makePlayer } from '../../matches/rules/player.ts';
import { deletions } from '../../storage/deletions.ts';
import { keyOf, type RecordStore } from '../../storage/records.ts';
import { groupBy } from '../rules/group-by.ts';
import {
  assignments,
  markHandIn,
  type Assignment,
  type MarkedHandIn,
} from '../rules/homework/assignment.ts';
import { parseHandIn, type HandIn } from '../rules/homework/hand-in-link.ts';
import { counted } from '../rules/homework/marked.ts';
import type { LinkProblem } from '../rules/homework/packing.ts';
import { identify } from '../rules/pupils/people.ts';
import { nameMark } from '../rules/pupils/roster.ts';
import { activitiesOf, type Classbook } from './classbook.ts';
import { saveAssignment } from './homework.ts';

export interface Refusal {
  problem: LinkProblem['problem'] | 'unknown' | 'deleted' | 'removed' | 'unreadable';
  /** Where the link itself could be read. */
  handIn?: HandIn;
}

export interface Taken {
  /** An `extra` one is kept, but an earlier one from the same pupil counts. */
  outcome: 'counted' | 'repeated' | 'renamed' | 'extra';
  classId: string;
  className: string;
  /** As the class's list has it, and as it was typed if that differs. */
  name: string;
  isStranger: boolean;
  attempt: string;
  marked: MarkedHandIn;
}

export type HandInResult = Taken | Refusal;

interface Arrival {
  place: number;
  handIn: HandIn;
  assignment: Assignment;
}

async function whyMissing(records: RecordStore, id: string): Promise<Refusal['problem']> {
  if (records.trouble) return 'unreadable';
  return (await records.read(deletions, keyOf(assignments, id))) ? 'deleted' : 'unknown';
}

function nameAsListed(label: string | undefined, typed: string): string {
  const isSame = !label || nameMark(label.replace(/ \(\d+\)$/, '')) === nameMark(typed);
  return isSame ? (label ?? typed) : `${label} (${typed})`;
}

/** Saves what is new among one class's hand-ins, and gives a result for each by its place. */
async function takeIn(
  book: Classbook,
  classId: string,
  arrivals: readonly Arrival[],
  now: number,
): Promise<[number, HandInResult][]> {
  const opened = await book.open(classId);
  const received = arrivals.map((arrival) => {
    const { assignment, handIn } = arrival;
    const held = assignment.papers[handIn.attempt];
    const { name, renames } = held && held.renames >= handIn.renames ? held : handIn;
    const marked = { ...(held ?? markHandIn(assignment, handIn, now)), name, renames };
    const player = makePlayer(name, marked.device);
    const { homework, attempt } = handIn;
    return { ...arrival, homework, attempt, marked, player, at: marked.at };
  });
  const arriving = new Set(received.map(({ attempt }) => attempt));
  const others = opened.homework.handIns.filter(({ attempt }) => !arriving.has(attempt));
  const people = identify(opened.roster, activitiesOf(opened.matches, [...others, ...received]));
  const isRemoved = ({ assignment, attempt, player }: (typeof received)[number]): boolean =>
    assignment.removed.includes(attempt) || !!people.personOf(player)?.isErased;
  const homeworks = new Set(received.map(({ homework }) => homework));
  const rivals = others.filter(({ homework }) => homeworks.has(homework));
  const firsts = counted([...rivals, ...received.filter((each) => !isRemoved(each))], people);

  const changed = new Map<string, Assignment>();
  const results = received.map((each): [number, HandInResult] => {
    const { place, assignment, attempt, marked, player, handIn } = each;
    if (!opened.info) return [place, { problem: 'deleted', handIn }];
    if (isRemoved(each)) return [place, { problem: 'removed' }];
    const before = changed.get(each.homework) ?? assignment;
    const held = before.papers[attempt];
    const isNews = !held || held.renames < marked.renames;
    if (isNews)
      changed.set(each.homework, { ...before, papers: { ...before.papers, [attempt]: marked } });
    const counts = firsts.some((first) => first.attempt === attempt);
    const pupil = people.pupils.get(people.personOf(player)?.id ?? '');
    return [
      place,
      {
        outcome: !isNews ? 'repeated' : !counts ? 'extra' : held ? 'renamed' : 'counted',
        classId,
        className: opened.info.name.value,
        name: nameAsListed(pupil?.label, marked.name),
        isStranger: !pupil,
        attempt,
        marked,
      },
    ];
  });
  await Promise.all(
    [...changed.values()].map((each) => saveAssignment(book.history.records, each)),
  );
  return results;
}

/** Gives a result for each payload. One that is refused or repeated writes nothing. */
export async function receive(
  book: Classbook,
  payloads: readonly string[],
  now: number,
  onlyClass?: string,
): Promise<HandInResult[]> {
  const { records } = book.history;
  const results: HandInResult[] = [];
  const known = new Map<string, Assignment | undefined>();
  const arrivals: Arrival[] = [];
  for (const [place, payload] of payloads.entries()) {
    const handIn = parseHandIn(payload);
    if ('problem' in handIn) {
      results[place] = handIn;
      continue;
    }
    const { homework, claims } = handIn;
    if (!known.has(homework)) known.set(homework, await records.read(assignments, homework));
    const assignment = known.get(homework);
    if (!assignment || assignment.classId !== (onlyClass ?? assignment.classId))
      results[place] = { problem: await whyMissing(records, homework), handIn };
    else if (claims.length !== assignment.task.deals.length)
      results[place] = { problem: 'cut-off' };
    else arrivals.push({ place, handIn, assignment });
  }
  for (const [classId, own] of groupBy(arrivals, ({ assignment }) => assignment.classId))
    for (const [place, result] of await takeIn(book, classId, own, now)) results[place] = result;
  return results;
}
