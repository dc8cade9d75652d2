import type { Person, PersonOf } from '../../../matches/rules/player.ts';
import { labelsOf } from './labels.ts';
import { Recogniser, type Finding } from './recogniser.ts';
import { IN_ROOM, knownAt, type Gathering, type Result } from './results.ts';
import { isDeleted, survivorOf, UNDONE, type Entry, type Roster } from './roster.ts';

export interface Pupil extends Person {
  /** Their name, told apart from any namesake's. */
  label: string;
  entry: Entry;
  /** Oldest first. */
  results: Result[];
}

/** A player with results that wait for the teacher to say whose they are. */
export interface Stranger extends Person {
  results: Result[];
  /** The ids of the pupils whom their name may mean. */
  among: readonly string[];
}

/** Who is who in a class. It is worked out afresh from the list, so the whole history follows a change. */
export interface People {
  /** With those who have left. */
  pupils: Map<string, Pupil>;
  strangers: Map<string, Stranger>;
  /** Undefined for a host who plays, and is not on the list. */
  personOf: PersonOf;
}

const ERASED: Person = { id: 'erased', name: '', isErased: true };

function recognise(
  roster: Roster,
  gatherings: readonly Gathering[],
): { pupils: Roster['pupils']; findings: Finding[][] } {
  const inOrder = gatherings
    .flatMap((results) => (results[0] ? { results, at: knownAt(results[0]) } : []))
    .sort((a, b) => a.at - b.at);
  const run = (entries?: Roster['pupils']): ReturnType<typeof recognise> => {
    const recogniser = new Recogniser(roster, entries);
    const findings = inOrder.map(({ results }) => recogniser.meet(results));
    return { pupils: recogniser.pupils, findings };
  };
  const first = run();
  // A result may bear the name of a pupil who came onto the list by playing later.
  const waits = first.findings.some((own) => own.some(({ among }) => among.length !== 1));
  return roster.grows.value && waits ? run(first.pupils) : first;
}

export function identify(roster: Roster, gatherings: readonly Gathering[]): People {
  const recognised = recognise(roster, gatherings);
  const listed = Object.entries(recognised.pupils)
    .filter(([id, entry]) => !isDeleted(entry) && survivorOf(roster, id) === id)
    .filter(([, { fate }]) => fate.value !== UNDONE)
    .map(([id, entry]) => ({ id, name: entry.name.value, entry }))
    .sort((a, b) => a.entry.since - b.entry.since || (a.id < b.id ? -1 : 1));
  const labels = labelsOf(listed, ({ entry }) => entry.label.value);
  const pupils = new Map<string, Pupil>();
  for (const pupil of listed)
    pupils.set(pupil.id, { ...pupil, label: labels.get(pupil.id) ?? pupil.name, results: [] });

  const strangers = new Map<string, Stranger>();
  const strangerAs = ({ result: { player }, among }: Finding): Stranger => {
    const id = `stranger-${player.id}`;
    const stranger = strangers.get(id) ?? { id, name: '', results: [], among };
    strangers.set(id, Object.assign(stranger, { name: player.name, among }));
    return stranger;
  };
  const owners = new Map<string, Map<string, Person>>();
  const place = (finding: Finding): void => {
    const { result, among } = finding;
    if (among.length !== 1 && result.player.isHost) return;
    const person = among.length === 1 ? pupils.get(among[0] ?? '') : strangerAs(finding);
    let own = owners.get(result.within);
    if (!own) owners.set(result.within, (own = new Map()));
    // A player who took two seats in one match has one result.
    if (own.has(result.player.id)) return;
    own.set(result.player.id, person ?? ERASED);
    person?.results.push(result);
  };
  for (const findings of recognised.findings) findings.forEach(place);
  for (const { id, results } of strangers.values()) if (results.length === 0) strangers.delete(id);
  return { pupils, strangers, personOf: ({ id }, within = IN_ROOM) => owners.get(within)?.get(id) };
}

export function isInClass({ entry }: Pupil): boolean {
  return entry.left.value === null;
}

/** Whether they were in the class when something was set or played. */
export function wasInClass({ entry: { since, left } }: Pupil, at: number): boolean {
  return since <= at && (left.value === null || at < left.savedAt);
}
