import { nameKey } from '../../../core/players/names.ts';
import type { Random } from '../../../core/random.ts';
import { canonical, nextStamp, restamp } from '../../../core/record.ts';
import { enrolling, namesakesOf, newPupilId, withEntries, type Change } from './changes.ts';
import type { People, Stranger } from './people.ts';
import { knownAt, resultKey, type Result } from './results.ts';
import {
  newEntry,
  SELF_NAMED,
  unchanged,
  UNDONE,
  UNSAID,
  type Entry,
  type Roster,
  type Said,
} from './roster.ts';

// What a teacher says of who is who, and how it is taken back.

function saying(said: Said, words: readonly [string, string | null][], now: number): Said {
  const stamped = words.map(([key, value]) => [key, { value, savedAt: nextStamp(said[key], now) }]);
  return { ...said, ...Object.fromEntries(stamped) };
}

function withPupil(roster: Roster, { pupils }: People, id: string | null): Roster {
  const pupil = id && pupils.get(id);
  return enrolling(roster, pupil ? [pupil] : []);
}

function isSentBack({ given }: Roster, result: Result): boolean {
  return given[resultKey(result)]?.value === null;
}

/** One result, whoever its player is. With null it goes under "Who is this?". */
export function give(result: Result, to: string | null): Change {
  return (roster, people, now) => ({
    ...withPupil(roster, people, to),
    given: saying(roster.given, [[resultKey(result), to]], now),
  });
}

/**
 * One player, with these results of theirs and all that are to come. Any that count for another pupil
 * stay there. With null they go under "Who is this?".
 */
export function link(results: readonly Result[], to: string | null): Change {
  return (roster, people, now) => {
    const player = results[0]?.player.id;
    if (player === undefined) return roster;
    const moving = new Set(results.map(resultKey));
    // A result that was sent back by itself says nothing of whose its player is.
    if (to && results.every((result) => isSentBack(roster, result)))
      return results.reduce((each, result) => give(result, to)(each, people, now), roster);
    const staying = [...people.pupils.values()]
      .filter(({ id }) => id !== to)
      .flatMap(({ id, results: own }) =>
        own
          .filter((result) => result.player.id === player && !moving.has(resultKey(result)))
          .map((result): [string, string] => [resultKey(result), id]),
      );
    const freed = [...moving].filter((key) => roster.given[key]);
    const touched = [to, ...staying.map(([, id]) => id)];
    return {
      ...touched.reduce((each, id) => withPupil(each, people, id), roster),
      links: saying(roster.links, [[player, to]], now),
      given: saying(
        roster.given,
        [...staying, ...freed.map((key): [string, string] => [key, UNSAID])],
        now,
      ),
    };
  };
}

/** For a change that would let a name decide: those who wait under it go on waiting. */
export function keepWaiting(name: string, besides?: string): Change {
  return (roster, people, now) =>
    [...people.strangers.values()]
      .filter((each) => each.id !== besides && nameKey(each.name) === nameKey(name))
      .map(({ results }) => results.filter((result) => !isSentBack(roster, result)))
      .reduce((each, results) => link(results, null)(each, people, now), roster);
}

/** Makes a pupil of a stranger, even where another has that name. */
export function addAsPupil(stranger: string, random: Random): Change {
  return (roster, people, now) => {
    // A second tap finds them a pupil already.
    const { name, results }: Partial<Stranger> = people.strangers.get(stranger) ?? {};
    if (!name || !results?.[0]) return roster;
    const id = SELF_NAMED + newPupilId(random);
    const before = enrolling(
      keepWaiting(name, stranger)(roster, people, now),
      namesakesOf(people, [name]),
    );
    const longer = withEntries(before, [[id, newEntry(name, knownAt(results[0]))]]);
    return link(results, id)(longer, people, now);
  };
}

function unsaying(said: Said, before: Said, after: Said, now: number): Said {
  const changed = Object.keys(after).filter((key) => after[key] !== before[key]);
  const words = changed.map((key): [string, string | null] => [
    key,
    (before[key] ?? unchanged(UNSAID)).value,
  ]);
  return saying(said, words, now);
}

/** Takes back one change, and leaves any that came after it. `people` are as they were before it. */
export function undo(before: Roster, people: People, after: Roster): Change {
  return (roster, _, now) => {
    const entries = Object.entries(after.pupils).flatMap(([id, changed]): [string, Entry][] => {
      const [old, entry] = [before.pupils[id] ?? people.pupils.get(id)?.entry, roster.pupils[id]];
      if (!entry || old === changed) return [];
      if (!old) return [[id, { ...entry, fate: restamp(entry.fate, UNDONE, now) }]];
      const fields = (['label', 'level', 'fate', 'left'] as const)
        .filter((field) => canonical(old[field]) !== canonical(changed[field]))
        .map((field) => [field, restamp<unknown>(entry[field], old[field].value, now)]);
      return [[id, { ...entry, ...Object.fromEntries(fields) }]];
    });
    return {
      ...withEntries(roster, entries),
      links: unsaying(roster.links, before.links, after.links, now),
      given: unsaying(roster.given, before.given, after.given, now),
    };
  };
}
