import { HOST_DEVICE, type Person, type Player } from '../../../matches/rules/player.ts';
import { labelsOf } from './labels.ts';
import { Recogniser, type Visitor } from './recogniser.ts';
import { identityOf, isDeleted, nameMark, survivorOf, type Entry, type Roster } from './roster.ts';

/** A match, a hand-in, or the room as it is now. */
export interface Activity {
  at: number;
  players: readonly Player[];
}

export interface Pupil extends Person {
  /** Their name, told apart from any namesake's. */
  label: string;
  entry: Entry;
  /** Each name and device that is taken for theirs. */
  players: Player[];
}

/** Someone who played, and is not on the list. */
export interface Stranger extends Person {
  players: Player[];
  /** The ids of the pupils who share their name. */
  among: string[];
}

/** Who is who in a class. It is worked out afresh from the list, so the whole history follows a change. */
export interface People {
  pupils: Map<string, Pupil>;
  strangers: Map<string, Stranger>;
  /** Undefined for a host who plays, and is not on the list. */
  personOf(player: Player): Person | undefined;
}

function visitorsOf(activities: readonly Activity[]): {
  bySignature: Map<string, Visitor>;
  meetings: [Visitor[], number][];
} {
  const byIdentity = new Map<string, Visitor>();
  const bySignature = new Map<string, Visitor>();
  const visitorAs = (player: Player): Visitor => {
    const identity = identityOf(player);
    const visitor = byIdentity.get(identity) ?? { identity, player, lastAt: 0 };
    byIdentity.set(identity, visitor);
    bySignature.set(player.signature, visitor);
    return visitor;
  };
  const meetings = [...activities]
    .sort((a, b) => a.at - b.at)
    .map(({ at, players }): [Visitor[], number] => {
      const visitors = players.map(
        (player) => bySignature.get(player.signature) ?? visitorAs(player),
      );
      for (const visitor of visitors) visitor.lastAt = at;
      return [visitors, at];
    });
  return { bySignature, meetings };
}

/** Starts again for as long as history contradicts a guess. */
function recognise(roster: Roster, meetings: readonly [Visitor[], number][]): Recogniser {
  for (const doubted = new Set<Visitor>(); ;) {
    const { size } = doubted;
    const recogniser = new Recogniser(roster, doubted);
    for (const [visitors, at] of meetings) recogniser.meet(visitors, at);
    recogniser.finish();
    if (doubted.size === size) return recogniser;
  }
}

export function identify(roster: Roster, activities: readonly Activity[]): People {
  const { bySignature, meetings } = visitorsOf(activities);
  const { findings, grown } = recognise(roster, meetings);
  const listed = [...Object.entries(roster.pupils), ...grown]
    .filter(([id, entry]) => !isDeleted(entry) && survivorOf(roster, id) === id)
    .map(([id, entry]) => ({ id, name: entry.name.value, entry }));
  const labels = labelsOf(listed);
  const pupils = new Map<string, Pupil>();
  for (const pupil of listed)
    pupils.set(pupil.id, { ...pupil, label: labels.get(pupil.id) ?? pupil.name, players: [] });

  const strangers = new Map<string, Stranger>();
  const strangerAs = ({ identity, player }: Visitor, among: string[]): Stranger => {
    const id = `stranger-${among.length > 0 ? identity : nameMark(player.name)}`;
    const stranger = strangers.get(id) ?? { id, name: player.name, players: [], among };
    strangers.set(id, stranger);
    return stranger;
  };
  const people = new Map<Visitor | undefined, Person>();
  for (const [visitor, finding] of findings) {
    if (finding.pupil === undefined && visitor.player.device === HOST_DEVICE) continue;
    const person =
      finding.pupil === undefined ? strangerAs(visitor, finding.among) : pupils.get(finding.pupil);
    person?.players.push(visitor.player);
    people.set(visitor, person ?? { id: visitor.identity, name: '', isErased: true });
  }
  return { pupils, strangers, personOf: ({ signature }) => people.get(bySignature.get(signature)) };
}
