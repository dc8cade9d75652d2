import { secureRandom } from '../core/random.ts';
import type { RecordType } from '../core/record.ts';
import type { Database, Transaction } from './database.ts';

/** Summaries are not checked as they are read, so a change to their shape needs a new number here. */
const PREFIX = 'summary-2/';
const STALE = 'stale/';
/** How many keys are listed in one transaction, which every save has to wait for. */
const KEYS_AT_ONCE = 200;

/** By subject: a number that changes with each write to one of its records. */
export type StaleMarks = Map<string, number>;

export interface SummaryEditor {
  get<Value>(key: string): Promise<Value | undefined>;
  /** With no value, it goes. */
  set(key: string, value?: unknown): Promise<unknown>;
}

function editorOf(transaction: Transaction): SummaryEditor {
  const store = transaction.objectStore('records');
  return {
    get: (key) => store.get(PREFIX + key),
    set: (key, value) =>
      value === undefined ? store.delete(PREFIX + key) : store.put(value, PREFIX + key),
  };
}

function startingWith(start: string, after = start): IDBKeyRange {
  return IDBKeyRange.bound(after, `${start}\uffff`, true);
}

export function markStale(transaction: Transaction, subject: string): Promise<unknown> {
  return editorOf(transaction).set(STALE + subject, secureRandom());
}

/** Figures worked out from records, to spare a screen reading them all. No backup holds them. */
export class SummaryStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** By the rest of their keys, in order. */
  read<Value>(start: string, limit?: number): Promise<Map<string, Value>> {
    return this.#database.transact(async (transaction) => {
      const store = transaction.objectStore('records');
      const range = startingWith(PREFIX + start);
      const [keys, values] = await Promise.all([
        store.getAllKeys(range, limit),
        store.getAll(range, limit),
      ]);
      const { length } = PREFIX + start;
      return new Map(keys.map((key, index) => [String(key).slice(length), values[index]]));
    });
  }

  stale(): Promise<StaleMarks> {
    return this.read(STALE);
  }

  async markStale(subjects: readonly string[]): Promise<void> {
    await this.#database.transact((transaction) =>
      Promise.all(subjects.map((subject) => markStale(transaction, subject))),
    );
  }

  /** Rewrites summaries and clears their marks, except where a record has changed meanwhile. Says which it did. */
  refresh(
    marks: StaleMarks,
    rewrite: (editor: SummaryEditor, subjects: string[]) => Promise<void>,
  ): Promise<string[]> {
    return this.#database.transact(async (transaction) => {
      const editor = editorOf(transaction);
      const subjects: string[] = [];
      for (const [subject, mark] of marks)
        if ((await editor.get(STALE + subject)) === mark) subjects.push(subject);
      await rewrite(editor, subjects);
      await Promise.all(subjects.map((subject) => editor.set(STALE + subject)));
      return subjects;
    });
  }

  /** The ids of a type's stored records, a few at a time. */
  async *recordIds({ name }: RecordType): AsyncGenerator<string[]> {
    const start = `${name}/`;
    for (let last: string | undefined = start; last;) {
      const range = startingWith(start, last);
      const keys: string[] = (
        await this.#database.transact((transaction) =>
          transaction.objectStore('records').getAllKeys(range, KEYS_AT_ONCE),
        )
      ).map(String);
      yield keys.map((key) => key.slice(start.length));
      last = keys[KEYS_AT_ONCE - 1];
    }
  }
}
