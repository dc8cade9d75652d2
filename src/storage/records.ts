import { currentVersion, type RecordType } from '../core/record.ts';
import { parseValue } from '../core/schema.ts';
import { EnvelopeSchema, transact, unwrap, wrap, type Transaction } from './database.ts';
import type { Envelope } from './database.ts';
import { slot, slotNames, type Slot } from './local.ts';

import { tell } from './news.ts';

const RETRY_MS = 3_000;
const FRAME_MS = 80;

const otherTabs = new BroadcastChannel('twofour:records');
otherTabs.onmessage = ({ data }) => tell({ type: 'changed', key: String(data) });

/** What the database has yet to take. Also kept in localStorage, which a reload can't outrun. */
const unsaved = new Map<string, { type: RecordType; value: unknown }>();
let flushing: Promise<void> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
let askedToPersist = false;

export function keyOf(type: RecordType, id: string): string {
  return `${type.name}/${id}`;
}

/** Tells the other tabs that a record has changed. */
export function announce(key: string): void {
  otherTabs.postMessage(key);
}

function journal(key: string): Slot<Envelope> {
  return slot(`unsaved/${key}`, EnvelopeSchema);
}

export function merged<Value>(
  type: RecordType<Value>,
  stored: Value | undefined,
  incoming: Value,
): Value {
  return stored === undefined ? incoming : type.merge(stored, incoming);
}

/** Moves a record that can't be read out of the way, so that nothing overwrites it. */
export async function check<Value>(
  transaction: Transaction,
  type: RecordType<Value>,
  key: string,
  stored: unknown,
): Promise<Value | undefined> {
  if (stored === undefined) return undefined;
  const value = unwrap(type, stored);
  if (value !== undefined) return value;
  // A later release, open in another tab, wrote this. It is not ours to touch.
  if ((parseValue(EnvelopeSchema, stored)?.version ?? 0) > currentVersion(type))
    throw new Error('Newer data');
  await transaction.objectStore('set-aside').add({ key, stored });
  await transaction.objectStore('records').delete(key);
  tell({ type: 'damaged' });
  return undefined;
}

async function mergeInto(
  transaction: Transaction,
  type: RecordType,
  key: string,
  value: unknown,
): Promise<void> {
  const records = transaction.objectStore('records');
  const stored = await check(transaction, type, key, await records.get(key));
  await records.put(wrap(type, merged(type, stored, value)), key);
}

async function flush(): Promise<void> {
  const batch = [...unsaved];
  if (batch.length === 0) return;
  try {
    await transact(async (transaction) => {
      for (const [key, { type, value }] of batch) await mergeInto(transaction, type, key, value);
    });
  } catch {
    clearTimeout(retry);
    retry = setTimeout(flushSoon, RETRY_MS);
    return tell({ type: 'saving', works: false });
  }
  for (const [key, entry] of batch) {
    announce(key);
    if (unsaved.get(key) !== entry) continue;
    unsaved.delete(key);
    journal(key).write(undefined);
  }
  tell({ type: 'saving', works: true });
}

export function flushSoon(): Promise<void> {
  return (flushing = flushing.then(flush));
}

function afterFrame(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, FRAME_MS));
}

/**
 * Never rejects: what can't be saved now is kept and tried again, and the watchers are told.
 * Unless it is wanted `now`, the database waits until the screen has been drawn. Only a
 * `journalled` record is safe from a reload in between.
 */
export function save<Value>(
  type: RecordType<Value>,
  id: string,
  value: Value,
  how: 'journalled' | 'soon' | 'now' = 'journalled',
): Promise<void> {
  const key = keyOf(type, id);
  const newest = merged(type, unsaved.get(key)?.value as Value | undefined, value);
  unsaved.set(key, { type, value: newest });
  if (how === 'journalled') journal(key).write(wrap(type, newest));
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => false);
  askedToPersist = true;
  return how === 'now' ? flushSoon() : afterFrame().then(flushSoon);
}

async function readRange<Value>(
  type: RecordType<Value>,
  first: string,
  last: string,
): Promise<Map<string, Value>> {
  const prefix = keyOf(type, '');
  const [low, high] = [prefix + first, prefix + last];
  const pending = (): [string, { value: unknown }][] =>
    [...unsaved].filter(([key]) => key >= low && key <= high);
  for (const key of slotNames('unsaved/')) {
    const value =
      key >= low && key <= high && !unsaved.has(key) && unwrap(type, journal(key).read());
    if (value) void save(type, key.slice(prefix.length), value);
  }
  const before = pending();
  const values = new Map<string, Value>();
  await transact(async (transaction) => {
    const records = transaction.objectStore('records');
    const range = IDBKeyRange.bound(low, high);
    const [keys, all] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
    for (const [index, key] of (keys as string[]).entries()) {
      const value = await check(transaction, type, key, all[index]);
      if (value !== undefined) values.set(key.slice(prefix.length), value);
    }
  }).catch(() => tell({ type: 'saving', works: false }));
  for (const [key, { value }] of [...before, ...pending()]) {
    const id = key.slice(prefix.length);
    values.set(id, merged(type, values.get(id), value as Value));
  }
  return values;
}

export async function read<Value>(type: RecordType<Value>, id: string): Promise<Value | undefined> {
  return (await readRange(type, id, id)).get(id);
}

/** By id. */
export function readAll<Value>(type: RecordType<Value>): Promise<Map<string, Value>> {
  return readRange(type, '', '\uffff');
}

export async function remove(type: RecordType, ids: readonly string[]): Promise<void> {
  const keys = ids.map((id) => keyOf(type, id));
  for (const key of keys) {
    unsaved.delete(key);
    journal(key).write(undefined);
  }
  await flushing;
  await transact((transaction) =>
    Promise.all(keys.map((key) => transaction.objectStore('records').delete(key))),
  ).catch(() => tell({ type: 'saving', works: false }));
  for (const key of keys) announce(key);
}

/** The records that could not be read, as they were found. */
export function setAsideRecords(): Promise<unknown[]> {
  return transact((transaction) => transaction.objectStore('set-aside').getAll()).catch(() => []);
}
