import * as v from 'valibot';
import { nameKey } from '../../../core/players/names.ts';
import { fingerprint } from '../../../core/random.ts';
import {
  latest,
  mergeByKey,
  stampedSchema,
  union,
  type RecordType,
  type Stamped,
} from '../../../core/record.ts';
import { FiniteSchema } from '../../../core/schema.ts';
import type { Player } from '../../../matches/rules/player.ts';

export const MAX_PUPILS = 200;
export const MAX_PUPIL_NAME = 60;
export const MAX_CLASS_NAME = 40;

export const LISTED = 'listed';
export const DELETED = 'deleted';

const EntrySchema = v.object({
  /** Empty once the pupil is deleted. */
  name: stampedSchema(v.string()),
  /** The `nameMark`s of other names that mean this pupil. */
  otherNames: v.array(v.string()),
  /** When the pupil came onto the list. */
  since: FiniteSchema,
  /** The level that the teacher gave. */
  level: stampedSchema(v.nullable(v.string())),
  /** LISTED, DELETED, or the id of the pupil that this one was merged into. */
  fate: stampedSchema(v.string()),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

const RosterSchema = v.object({
  savedAt: FiniteSchema,
  pupils: v.record(v.string(), EntrySchema),
  /** By `identityOf`: the pupil that the teacher says it is, or null for none. */
  links: v.record(v.string(), stampedSchema(v.nullable(v.string()))),
  /** Whether a new name that plays becomes a pupil, or a stranger. */
  grows: stampedSchema(v.boolean()),
  /** The term's figures count from this time. */
  termStart: stampedSchema(FiniteSchema),
});
/** A class's list, and all that the teacher has said of who is who. */
export type Roster = v.InferOutput<typeof RosterSchema>;

export function unchanged<Value>(value: Value): Stamped<Value> {
  return { value, savedAt: 0 };
}

/** For a class with no record of its list. */
export const EMPTY_ROSTER: Roster = {
  savedAt: 0,
  pupils: {},
  links: {},
  grows: unchanged(true),
  termStart: unchanged(0),
};

export function newEntry(name: string, since: number): Entry {
  return {
    name: unchanged(name),
    otherNames: [],
    since,
    level: unchanged(null),
    fate: unchanged(LISTED),
  };
}

/** The same for a name in any case, spacing or width. It can be kept where the name must not be. */
export function nameMark(name: string): string {
  return fingerprint(nameKey(name).replaceAll(' ', ''));
}

/** One name on one device. */
export function identityOf({ device, name }: Player): string {
  return fingerprint(`${device}\n${nameMark(name)}`);
}

/** It comes from the first name, so that a list made on two devices merges. */
export function freePupilId(name: string, isTaken: (id: string) => boolean): string {
  for (let number = 1; ; number++) {
    const id = `${nameMark(name)}-${number}`;
    if (!isTaken(id)) return id;
  }
}

/** Follows merges to their end. Where two devices merged a pair in opposite ways, the first id stays. */
export function survivorOf({ pupils }: Roster, id: string): string {
  const chain = [id];
  for (let last = id; ; chain.push(last)) {
    const next = pupils[last]?.fate.value ?? LISTED;
    if (!Object.hasOwn(pupils, next)) return last;
    if (chain.includes(next)) return chain.slice(chain.indexOf(next)).sort()[0] ?? last;
    last = next;
  }
}

export function isDeleted(entry: Entry | undefined): boolean {
  return entry?.fate.value === DELETED;
}

function mergeEntries(a: Entry, b: Entry): Entry {
  // A deletion is for good, whatever another device did afterwards.
  const [one, other] = isDeleted(a) === isDeleted(b) ? [a, b] : isDeleted(a) ? [a, a] : [b, b];
  return {
    name: latest(one.name, other.name),
    otherNames: union(a.otherNames, b.otherNames),
    since: Math.min(a.since, b.since),
    level: latest(one.level, other.level),
    fate: latest(one.fate, other.fate),
  };
}

/** One for each class, under the class's id. */
export const rosters: RecordType<Roster> = {
  name: 'roster',
  schema: RosterSchema,
  store: 'rosters',
  merge: (a, b) => ({
    savedAt: Math.max(a.savedAt, b.savedAt),
    pupils: mergeByKey(a.pupils, b.pupils, mergeEntries),
    links: mergeByKey(a.links, b.links, latest),
    grows: latest(a.grows, b.grows),
    termStart: latest(a.termStart, b.termStart),
  }),
  isProgress: () => true,
};
