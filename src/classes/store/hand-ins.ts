import { nameKey } from '../../core/players/names.ts';
import { deletions } from '../../storage/deletions.ts';
import { keyOf, type RecordStore } from '../../storage/records.ts';
import { groupBy } from '../rules/group-by.ts';
import {
  assignments,
  handInsOf,
  markHandIn,
  type Assignment,
  type MarkedHandIn,
} from '../rules/homework/assignment.ts';
import { parseHandIn, type HandIn } from '../rules/homework/hand-in-link.ts';
import type { LinkProblem } from '../../core/packing.ts';
import { counted } from '../rules/homework/progress.ts';
import { identify, type Pupil } from '../rules/pupils/people.ts';
import { gatheringsOf, type Classbook } from './classbook.ts';
import { saveAssignment } from './homework.ts';

export interface Refusal {
  problem: LinkProblem['problem'] | 'unknown' | 'deleted' | 'removed' | 'unreadable';
  /** Where the link itself could be read. */
  handIn?: HandIn;
}

export interface Taken {
  /** An `extra` one is kept beside the same pupil's earlier one, which counts. */
  outcome: 'counted' | 'repeated' | 'extra';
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

function nameAsListed(pupil: Pupil | undefined, typed: string): string {
  if (!pupil) return typed;
  return nameKey(pupil.name) === nameKey(typed) ? pupil.label : `${pupil.label} (${typed})`;
}

/** Saves what is new among one class's hand-ins, and gives a result for each by its place. */
async function takeIn(
  book: Classbook,
  classId: string,
  arrivals: readonly Arrival[],
  now: number,
): Promise<[number, HandInResult][]> {
  const opened = await book.open(classId);
  const sets = new Map<string, Assignment>(opened.homework.sets.map((set) => [set.id, set]));
  const news = new Set<Arrival>();
  for (const arrival of arrivals) {
    const { homework, attempt } = arrival.handIn;
    const set = sets.get(homework) ?? arrival.assignment;
    if (set.papers[attempt] || set.removed.includes(attempt)) continue;
    // Each comes after all that were received before it, even in one paste.
    const last = Math.max(0, ...Object.values(set.papers).map(({ receivedAt }) => receivedAt));
    const marked = markHandIn(set, arrival.handIn, Math.max(now, last + 1));
    sets.set(homework, { ...set, papers: { ...set.papers, [attempt]: marked } });
    news.add(arrival);
  }
  const handIns = handInsOf([...sets.values()]);
  const people = identify(opened.roster, gatheringsOf(opened.matches, handIns));
  const byAttempt = new Map(handIns.map((each) => [each.homework + each.within, each]));
  const counting = new Set(counted(handIns, people));

  const changed = new Map<string, Assignment>();
  const results = arrivals.map((arrival): [number, HandInResult] => {
    const { place, handIn } = arrival;
    const { homework, attempt } = handIn;
    const received = byAttempt.get(homework + attempt);
    const person = received && people.personOf(received.player, attempt);
    if (!opened.info) return [place, { problem: 'deleted', handIn }];
    if (!received || !person || person.isErased) return [place, { problem: 'removed' }];
    const { marked } = received;
    const before = changed.get(homework) ?? arrival.assignment;
    if (news.has(arrival))
      changed.set(homework, { ...before, papers: { ...before.papers, [attempt]: marked } });
    const pupil = people.pupils.get(person.id);
    return [
      place,
      {
        outcome: !news.has(arrival) ? 'repeated' : counting.has(received) ? 'counted' : 'extra',
        classId: opened.id,
        className: opened.info.name.value,
        name: nameAsListed(pupil, marked.name),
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
  onlyClasses?: readonly string[],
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
    if (!assignment || onlyClasses?.includes(assignment.classId) === false)
      results[place] = { problem: await whyMissing(records, homework), handIn };
    else if (claims.length !== assignment.task.deals.length)
      results[place] = { problem: 'cut-off' };
    else arrivals.push({ place, handIn, assignment });
  }
  for (const [classId, own] of groupBy(arrivals, ({ assignment }) => assignment.classId))
    for (const [place, result] of await takeIn(book, classId, own, now)) results[place] = result;
  return results;
}
