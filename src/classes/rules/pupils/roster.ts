import * as v from 'valibot';
import { TeamSchema, type Team } from '../../../contests/rules/teams.ts';
import { nameKey } from '../../../core/players/names.ts';
import { fingerprint } from '../../../core/random.ts';
import {
  latest,
  mergeByKey,
  stampedSchema,
  survivor,
  union,
  type RecordType,
  type Stamped,
} from '../../../core/record.ts';
import { FiniteSchema } from '../../../core/schema.ts';

export const MAX_PUPILS = 200;
export const MAX_CLASS_NAME = 40;
export const MAX_LABEL = 20;

export const LISTED = 'listed';
export const DELETED = 'deleted';
/** The teacher added them, and took that back. */
export const UNDONE = 'undone';

const EntrySchema = v.object({
  /** Empty once the pupil is deleted. */
  name: stampedSchema(v.string()),
  /** By `nameMark`: when each earlier name stopped being theirs. */
  formerNames: v.record(v.string(), FiniteSchema),
  /** Tells namesakes apart, such as a seat number. */
  label: stampedSchema(v.string()),
  /** When the pupil came onto the list. */
  since: FiniteSchema,
  /** The level that the teacher gave. */
  level: stampedSchema(v.nullable(v.string())),
  /** LISTED, DELETED, UNDONE, or the id of the pupil that this one was merged into. */
  fate: stampedSchema(v.string()),
  /** Null while they are in the class. `to` is the class that they moved to. */
  left: stampedSchema(v.nullable(v.object({ to: v.optional(v.string()) }))),
  /** The classes that they were in before, under the same id. Their results stay there. */
  from: v.array(v.string()),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

/** The teacher has said nothing, or has taken it back. */
export const UNSAID = '';
/** A pupil's id, UNSAID, or null for "nobody until I say". */
const SaidSchema = v.record(v.string(), stampedSchema(v.nullable(v.string())));
export type Said = v.InferOutput<typeof SaidSchema>;

const RosterSchema = v.object({
  /** No change moves it, so an erasure outranks whatever another computer did meanwhile. */
  savedAt: FiniteSchema,
  pupils: v.record(v.string(), EntrySchema),
  /** By a player's id: who the teacher says they are. */
  links: SaidSchema,
  /** By `resultKey`: whose the teacher says that one result is, whoever its player is. */
  given: SaidSchema,
  /** Whether a new name that plays becomes a pupil, or a stranger. */
  grows: stampedSchema(v.boolean()),
  /** The term's figures count from this time. */
  termStart: stampedSchema(FiniteSchema),
  /** As they last played on one screen. */
  teams: v.optional(stampedSchema(v.array(TeamSchema))),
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
  given: {},
  grows: unchanged(true),
  termStart: unchanged(0),
};

export function newEntry(name: string, since: number, label = ''): Entry {
  return {
    name: unchanged(name),
    formerNames: {},
    label: unchanged(label),
    since,
    level: unchanged(null),
    fate: unchanged(LISTED),
    left: unchanged(null),
    from: [],
  };
}

/** The same for names that match. It can be kept where the name must not be. */
export function nameMark(name: string): string {
  return fingerprint(nameKey(name));
}

export function survivorOf({ pupils }: Pick<Roster, 'pupils'>, id: string): string {
  return survivor(id, (each) => {
    const next = pupils[each]?.fate.value ?? LISTED;
    return Object.hasOwn(pupils, next) ? next : undefined;
  });
}

/** Starts the id of a pupil who came onto the list under the name that their player typed. */
export const SELF_NAMED = 'p-';

export function isDeleted(entry: Entry | undefined): boolean {
  return entry?.fate.value === DELETED;
}

function mergeEntries(a: Entry, b: Entry): Entry {
  // A deletion is for good, whatever another device did afterwards.
  const [one, other] = isDeleted(a) === isDeleted(b) ? [a, b] : isDeleted(a) ? [a, a] : [b, b];
  return {
    name: latest(one.name, other.name),
    formerNames: mergeByKey(a.formerNames, b.formerNames, Math.max),
    label: latest(one.label, other.label),
    since: Math.min(a.since, b.since),
    level: latest(one.level, other.level),
    fate: latest(one.fate, other.fate),
    left: latest(a.left, b.left),
    from: union(a.from, b.from),
  };
}

export const NO_TEAMS = unchanged<Team[]>([]);

/** One for each class, under the class's id. */
export const rosters: RecordType<Roster> = {
  name: 'roster',
  schema: RosterSchema,
  store: 'rosters',
  merge: (a, b) => ({
    savedAt: Math.max(a.savedAt, b.savedAt),
    pupils: mergeByKey(a.pupils, b.pupils, mergeEntries),
    links: mergeByKey(a.links, b.links, latest),
    given: mergeByKey(a.given, b.given, latest),
    grows: latest(a.grows, b.grows),
    termStart: latest(a.termStart, b.termStart),
    ...((a.teams || b.teams) && { teams: latest(a.teams ?? NO_TEAMS, b.teams ?? NO_TEAMS) }),
  }),
  isProgress: () => true,
};
