import * as v from 'valibot';
import { FiniteSchema, type Schema } from './schema.ts';

/** Of the database, the journal and backups. A release that stores anything new raises it. */
export const FORMAT = 2;

export const STORES = [
  /** Where a player has got to in each mode of each game, and their bests. */
  'progress',
  'games',
  'hands',
  'duels',
  'matches',
  'match-summaries',
  'open-room',
  'classes',
  'rosters',
  'homework',
  'homework-attempts',
  'deletions',
  'set-aside',
] as const;
export type StoreName = (typeof STORES)[number];

/** How a feature describes one type of stored record. */
export interface RecordType<Value = unknown> {
  name: string;
  /** Without this, `progress`. */
  store?: StoreName;
  /** Each player has their own, in `players.storageOf(player)`. They go when the player is removed. */
  isPersonal?: boolean;
  /** Checks what was stored, and undoes `pack`. */
  schema: Schema<Value>;
  pack?(value: Value): unknown;
  /** Settles two copies, from two tabs or a backup. Any order, and any repeat, gives the same. */
  merge(stored: Value, incoming: Value): Value;
  /** Whether a player would mind losing it. */
  isProgress?(value: Value): boolean;
  /** For a match. It goes into `match-summaries`, in the transaction that writes the record. */
  summarise?(value: Value, id: string): object;
}

export function storeOf({ store = 'progress' }: Pick<RecordType, 'store'>): StoreName {
  return store;
}

/** A folder holds one player's records. This one needs no looking up, so it outlives cleared slots. */
export const FIRST_FOLDER = 'first';
export const FOLDER_IN_KEY = /^[^/]*@([^/]+)\//;

/** A personal type, as it is stored for one player. */
export function inFolder<Type extends Pick<RecordType, 'name' | 'isPersonal'>>(
  type: Type,
  folder: string,
): Type {
  return type.isPersonal ? { ...type, name: `${type.name}@${folder}`, isPersonal: false } : type;
}

/** A record as it is stored. */
export function packed<Value>(type: RecordType<Value>, value: Value): unknown {
  return type.pack ? type.pack(value) : value;
}

export function isStamped(value: unknown): value is { savedAt: number } {
  return v.is(v.object({ savedAt: v.number() }), value);
}

export function merged<Value>(
  type: RecordType<Value>,
  stored: Value | undefined,
  incoming: Value,
): Value {
  return stored === undefined ? incoming : type.merge(stored, incoming);
}

/** The same for equal values, in whatever order an editor left their keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value ?? null, (_, part: unknown) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** The one whose rank is higher, place by place. A tie falls the same way on every device. */
export function higher<Value>(
  a: Value,
  b: Value,
  rankOf: (value: Value) => (number | string)[],
): Value {
  const rankOfB = rankOf(b);
  for (const [place, own] of rankOf(a).entries()) {
    const other = rankOfB[place] ?? own;
    if (own !== other) return own > other ? a : b;
  }
  return a === b || canonical(a) >= canonical(b) ? a : b;
}

/** The merge rule for a record that is replaced whole. */
export function latest<Value extends { savedAt: number }>(stored: Value, incoming: Value): Value {
  return higher(stored, incoming, ({ savedAt }) => [savedAt]);
}

/** The keys of both, with `pick` settling those that both have. */
export function mergeByKey<Value>(
  a: Readonly<Record<string, Value>>,
  b: Readonly<Record<string, Value>>,
  pick: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const both = { ...a };
  for (const [key, value] of Object.entries(b))
    both[key] = both[key] === undefined ? value : pick(both[key], value);
  return both;
}

/** A field that merges by itself, so that changes to two fields on two devices both stay. */
export interface Stamped<Value> {
  value: Value;
  /** 0 until it is first changed. */
  savedAt: number;
}

export function stampedSchema<Value>(value: Schema<Value>): Schema<Stamped<Value>> {
  return v.object({ value, savedAt: FiniteSchema }) as Schema<Stamped<Value>>;
}

export function restamp<Value>(before: Stamped<Value>, value: Value, now: number): Stamped<Value> {
  return { value, savedAt: nextStamp(before, now) };
}

export function union<Item extends string | number>(
  a: readonly Item[] = [],
  b: readonly Item[] = [],
): Item[] {
  return [...new Set([...a, ...b])].sort();
}

/** Follows merges to their end. Where two devices merged a pair in opposite ways, the first id stays. */
export function survivor(id: string, mergedInto: (id: string) => string | undefined): string {
  const chain = [id];
  for (let last = id; ; chain.push(last)) {
    const next = mergedInto(last);
    if (next === undefined) return last;
    if (chain.includes(next)) return chain.slice(chain.indexOf(next)).sort()[0] ?? last;
    last = next;
  }
}

/** A `savedAt` that beats the last one even when the device's clock has been put back. */
export function nextStamp(previous: { savedAt: number } | undefined, now: number): number {
  return Math.max(now, (previous?.savedAt ?? 0) + 1);
}
