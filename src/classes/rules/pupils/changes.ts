import { nextStamp, restamp, union } from '../../../core/record.ts';
import type { Player } from '../../../matches/rules/player.ts';
import type { People, Pupil } from './people.ts';
import {
  DELETED,
  freePupilId,
  identityOf,
  nameMark,
  newEntry,
  survivorOf,
  type Entry,
  type Roster,
} from './roster.ts';

// What a teacher does to a list. A pupil who was grown from play gets an entry at the first change.

export type Change = (roster: Roster, people: People, now: number) => Roster;

function withEntries(roster: Roster, entries: readonly (readonly [string, Entry])[]): Roster {
  return { ...roster, pupils: { ...roster.pupils, ...Object.fromEntries(entries) } };
}

function withLinks(
  roster: Roster,
  players: readonly Player[],
  value: string | null,
  now: number,
): Roster {
  const links = players
    .map(identityOf)
    .map((id) => [id, { value, savedAt: nextStamp(roster.links[id], now) }]);
  return { ...roster, links: { ...roster.links, ...Object.fromEntries(links) } };
}

function changeEntry(id: string, change: (pupil: Pupil, now: number) => Partial<Entry>): Change {
  return (roster, { pupils }, now) => {
    const pupil = pupils.get(id);
    return pupil ? withEntries(roster, [[id, { ...pupil.entry, ...change(pupil, now) }]]) : roster;
  };
}

function enrol(roster: Roster, { pupils }: People, name: string, now: number): [Roster, string] {
  const id = freePupilId(name, (each) => each in roster.pupils || pupils.has(each));
  return [withEntries(roster, [[id, newEntry(name, now)]]), id];
}

/** Each is added, even where another has that name: the teacher has ticked them. */
export function addNames(listed: readonly (string | { name: string; label?: string })[]): Change {
  return (roster, people, now) =>
    listed.reduce(
      (longer: Roster, each) =>
        enrol(longer, people, typeof each === 'string' ? each : each.name, now)[0],
      roster,
    );
}

/** Makes a pupil of a stranger, even where another has that name. */
export function addAsPupil(name: string, players: readonly Player[]): Change {
  return (roster, people, now) => {
    const [longer, id] = enrol(roster, people, name, now);
    return withLinks(longer, players, id, now);
  };
}

/** With null, they are nobody on the list. */
export function link(players: readonly Player[], id: string | null): Change {
  return (roster, people, now) =>
    withLinks(id ? changeEntry(id, () => ({}))(roster, people, now) : roster, players, id, now);
}

export function rename(id: string, name: string): Change {
  return (roster, people, now) => {
    const renamed = changeEntry(id, ({ entry }) => ({
      name: restamp(entry.name, name, now),
      otherNames: union(entry.otherNames, [nameMark(entry.name.value)]),
    }))(roster, people, now);
    // Namesakes are told apart by the order in which they came, which the new name would upset.
    const marks = [name, people.pupils.get(id)?.name ?? ''].map(nameMark);
    const alike = [...people.pupils.values()].filter((pupil) =>
      marks.includes(nameMark(pupil.name)),
    );
    return alike.length > 1 ? pinned(renamed, alike, now) : renamed;
  };
}

function pinned(roster: Roster, pupils: readonly Pupil[], now: number): Roster {
  return pupils.reduce(
    (each, { id, entry, players }) =>
      withLinks(withEntries(each, [[id, each.pupils[id] ?? entry]]), players, id, now),
    roster,
  );
}

export function giveLevel(id: string, level: string | null): Change {
  return changeEntry(id, ({ entry }, now) => ({ level: restamp(entry.level, level, now) }));
}

export function merge(id: string, into: string): Change {
  return (roster, people, now) => {
    const [gone, kept] = [people.pupils.get(id), people.pupils.get(into)];
    if (!gone || !kept || gone === kept) return roster;
    const level = kept.entry.level.value ?? gone.entry.level.value;
    return withEntries(pinned(roster, [gone, kept], now), [
      [id, { ...gone.entry, fate: restamp(gone.entry.fate, into, now) }],
      [
        into,
        level === kept.entry.level.value
          ? kept.entry
          : { ...kept.entry, level: restamp(kept.entry.level, level, now) },
      ],
    ]);
  };
}

/** No name stays. The marks and links that do keep their results hidden if a backup brings any. */
export function deletePupil(id: string): Change {
  return (roster, people, now) => {
    const pupil = people.pupils.get(id);
    if (!pupil) return roster;
    const namesakes = [...people.pupils.values()].filter(
      ({ name }) => nameMark(name) === nameMark(pupil.name),
    );
    const before = pinned(roster, namesakes, now);
    const own = Object.entries(before.pupils).filter(([each]) => survivorOf(before, each) === id);
    return withEntries(
      before,
      own.map(([each, entry]) => [
        each,
        {
          ...entry,
          name: restamp(entry.name, '', now),
          otherNames: union(entry.otherNames, [nameMark(entry.name.value)]),
          level: restamp(entry.level, null, now),
          fate: restamp(entry.fate, DELETED, now),
        },
      ]),
    );
  };
}

/** Those who were grown from play stay pupils when the list stops growing. */
export function letGrow(grows: boolean): Change {
  return (roster, { pupils }, now) => ({
    ...withEntries(
      roster,
      [...pupils].map(([id, { entry }]) => [id, entry]),
    ),
    grows: restamp(roster.grows, grows, now),
  });
}

export function startTerm(at: number): Change {
  return (roster, _, now) => ({ ...roster, termStart: restamp(roster.termStart, at, now) });
}
