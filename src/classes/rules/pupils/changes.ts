import type { Team } from '../../../contests/rules/teams.ts';
import { nameKey } from '../../../core/players/names.ts';
import { randomText, type Random } from '../../../core/random.ts';
import { restamp, union, type Stamped } from '../../../core/record.ts';
import type { People, Pupil } from './people.ts';
import {
  DELETED,
  LISTED,
  nameMark,
  newEntry,
  NO_TEAMS,
  survivorOf,
  type Entry,
  type Roster,
} from './roster.ts';

// What a teacher does to a list. A pupil who was grown from play gets an entry at the first change.

export type Change = (roster: Roster, people: People, now: number) => Roster;

export function newPupilId(random: Random): string {
  return randomText(10, random);
}

export function withEntries(
  roster: Roster,
  entries: readonly (readonly [string, Entry])[],
): Roster {
  return { ...roster, pupils: { ...roster.pupils, ...Object.fromEntries(entries) } };
}

/** Gives them entries. Without one, a pupil would be taken for any namesake who has one. */
export function enrolling(roster: Roster, pupils: Iterable<Pupil>): Roster {
  const grown = [...pupils].filter(({ id }) => !roster.pupils[id]);
  return withEntries(
    roster,
    grown.map(({ id, entry }) => [id, entry]),
  );
}

export function namesakesOf({ pupils }: People, names: readonly string[]): Pupil[] {
  const keys = new Set(names.map(nameKey));
  return [...pupils.values()].filter(({ name }) => keys.has(nameKey(name)));
}

function changeEntry(id: string, change: (entry: Entry, now: number) => Partial<Entry>): Change {
  return (roster, people, now) => {
    const entry = roster.pupils[id] ?? people.pupils.get(id)?.entry;
    return entry ? withEntries(roster, [[id, { ...entry, ...change(entry, now) }]]) : roster;
  };
}

export function addNames(
  names: readonly { name: string; label?: string }[],
  random: Random,
): Change {
  return (roster, people, now) => {
    // Nobody joins a class in mid-term by being on its first list.
    const since = people.pupils.size === 0 ? 0 : now;
    const namesakes = namesakesOf(
      people,
      names.map(({ name }) => name),
    );
    return withEntries(
      enrolling(roster, namesakes),
      // A fraction of a millisecond keeps namesakes in the order of the list.
      names.map(({ name, label }, place) => [
        newPupilId(random),
        newEntry(name, since + (place - names.length) / 1024, label),
      ]),
    );
  };
}

function withName(entry: Entry, value: string, now: number): Partial<Entry> {
  const name = restamp(entry.name, value, now);
  return {
    name,
    formerNames: { ...entry.formerNames, [nameMark(entry.name.value)]: name.savedAt },
  };
}

export function rename(id: string, name: string): Change {
  return (roster, people, now) =>
    changeEntry(id, (entry) => withName(entry, name, now))(
      enrolling(roster, namesakesOf(people, [name])),
      people,
      now,
    );
}

function setField<Name extends 'label' | 'level' | 'fate' | 'left'>(
  id: string,
  field: Name,
  value: Entry[Name]['value'],
): Change {
  return changeEntry(id, (entry, now) => ({
    [field]: restamp(entry[field] as Stamped<unknown>, value, now),
  }));
}

export function giveLabel(id: string, label: string): Change {
  return setField(id, 'label', label);
}

export function giveLevel(id: string, level: string | null): Change {
  return setField(id, 'level', level);
}

/** They keep their results. `to` is the class that they move to. */
export function leave(id: string, to?: string): Change {
  return setField(id, 'left', to ? { to } : {});
}

export function comeBack(id: string): Change {
  return setField(id, 'left', null);
}

/** The other half of a move. The teacher's links come along, and the results stay where they were played. */
export function arrive({ id, name, entry }: Pupil, classId: string, old: Roster): Change {
  return (roster, people, now) => {
    const before = roster.pupils[id] ?? newEntry(name, now);
    // One who comes back may have been renamed meanwhile.
    const arrived: Entry = {
      ...before,
      ...(before.name.value !== name && withName(before, name, now)),
      level: restamp(before.level, entry.level.value, now),
      left: restamp(before.left, null, now + 1),
      from: union([...before.from, ...entry.from], [classId]),
    };
    const links = Object.entries(old.links)
      .filter(([, { value }]) => value && survivorOf(old, value) === id)
      .map(([player, link]) => [player, { ...link, value: id }]);
    return {
      ...withEntries(enrolling(roster, namesakesOf(people, [name])), [[id, arrived]]),
      links: { ...Object.fromEntries(links), ...roster.links },
    };
  };
}

export function merge(id: string, into: string): Change {
  return (roster, people, now) => {
    const [gone, kept] = [people.pupils.get(id), people.pupils.get(into)];
    if (!gone || !kept || gone === kept) return roster;
    const merged = setField(id, 'fate', into)(enrolling(roster, [kept]), people, now);
    const level = kept.entry.level.value ? null : gone.entry.level.value;
    return level ? giveLevel(into, level)(merged, people, now) : merged;
  };
}

/** Undoes a merge. */
export function separate(id: string): Change {
  return setField(id, 'fate', LISTED);
}

/** No name stays. The marks and links that do keep their results hidden if a backup brings any. */
export function deletePupil(id: string): Change {
  return (roster, people, now) => {
    const pupil = people.pupils.get(id);
    if (!pupil) return roster;
    const before = enrolling(roster, [pupil]);
    const own = Object.entries(before.pupils).filter(([each]) => survivorOf(before, each) === id);
    return withEntries(
      before,
      own.map(([each, entry]) => [
        each,
        {
          ...entry,
          ...withName(entry, '', now),
          label: restamp(entry.label, '', now),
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
    ...enrolling(roster, pupils.values()),
    grows: restamp(roster.grows, grows, now),
  });
}

export function startTerm(at: number): Change {
  return (roster, _, now) => ({ ...roster, termStart: restamp(roster.termStart, at, now) });
}

export function keepTeams(teams: Team[]): Change {
  return (roster, _, now) => ({ ...roster, teams: restamp(roster.teams ?? NO_TEAMS, teams, now) });
}
