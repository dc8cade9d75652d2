import * as v from 'valibot';
import { reportFailure } from '../core/failures.ts';
import { packed, storeOf, type RecordType, type StoreName } from '../core/record.ts';
import type { Transaction } from './database.ts';

/** The stores that it takes to write records of these types. */
export function storesFor(types: readonly RecordType[]): StoreName[] {
  const stores = types.flatMap((type): StoreName[] =>
    type.summarise ? [storeOf(type), 'match-summaries'] : [storeOf(type)],
  );
  return [...new Set([...stores, 'set-aside' as const])];
}

/** Records within one transaction. Every write to the database goes through here. */
export class Editor {
  /** The keys that it has written or deleted. */
  readonly changed = new Set<string>();
  /** What it has written, by key. */
  readonly written = new Map<string, { type: RecordType; value: unknown }>();
  hasSetAside = false;
  readonly #transaction: Transaction;

  constructor(transaction: Transaction) {
    this.#transaction = transaction;
  }

  /** A damaged record is moved out of the way, so that nothing overwrites it, and reads as absent. */
  async get<Value>(type: RecordType<Value>, key: string): Promise<Value | undefined> {
    const stored: unknown = await this.#transaction.objectStore(storeOf(type)).get(key);
    if (stored === undefined) return undefined;
    const { success, output, issues } = v.safeParse(type.schema, stored, { abortEarly: true });
    if (success) return output;
    reportFailure(`reading a record of ${type.name}`, v.summarize(issues));
    await Promise.all([this.setAside(key, stored), this.delete(type, key)]);
    return undefined;
  }

  async put<Value>(type: RecordType<Value>, key: string, value: Value): Promise<void> {
    this.changed.add(key);
    this.written.set(key, { type, value });
    const summary = type.summarise?.(value, key.slice(type.name.length + 1));
    await this.#transaction.objectStore(storeOf(type)).put(packed(type, value), key);
    if (summary) await this.#transaction.objectStore('match-summaries').put(summary, key);
  }

  async merge<Value>(type: RecordType<Value>, key: string, value: Value): Promise<void> {
    const stored = await this.get(type, key);
    await this.put(type, key, stored === undefined ? value : type.merge(stored, value));
  }

  async delete(type: RecordType, key: string): Promise<void> {
    this.changed.add(key);
    await this.#transaction.objectStore(storeOf(type)).delete(key);
    if (type.summarise) await this.#transaction.objectStore('match-summaries').delete(key);
  }

  async setAside(key: string, stored: unknown): Promise<void> {
    this.hasSetAside = true;
    await this.#transaction.objectStore('set-aside').add({ key, stored });
  }
}
