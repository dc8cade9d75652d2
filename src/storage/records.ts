import { reportFailure, reporting } from '../core/failures.ts';
import { fromEnvelope, merged, toEnvelope, union, type RecordType } from '../core/record.ts';
import type { Database, Transaction } from './database.ts';
import type { Journal } from './journal.ts';
import { markStale } from './summaries.ts';
import type { Channel } from './tab-lock.ts';

const RETRY_MS = 3_000;
/** A write waits this long, so that the screen is drawn first. */
const FRAME_MS = 80;
/** How many records are read in one transaction, which every save has to wait for. */
const PAGE_LENGTH = 12;

export type RecordEvent =
  | { type: 'saving'; works: boolean }
  | { type: 'damaged' | 'later-release' }
  /** This tab has saved something that a player would mind losing. */
  | { type: 'progress' }
  /** Another tab saved or removed this record. */
  | { type: 'changed'; key: string }
  /** This tab did. */
  | { type: 'changed-here'; key: string };

/** The database within one transaction. */
export interface Editor {
  /** A damaged record has been set aside, and reads as absent. */
  get<Value>(type: RecordType<Value>, key: string): Promise<Value | undefined | typeof LATER>;
  put(type: RecordType, key: string, value: unknown): Promise<unknown>;
  delete(type: RecordType, key: string): Promise<unknown>;
}

/** Stands for a record that a later release wrote. */
export const LATER = Symbol('later release');

type Named = Pick<RecordType, 'name'>;

export function keyOf(type: Named, id: string): string {
  return `${type.name}/${id}`;
}

function rangeOf(type: Named, first = '', last = '\uffff'): IDBKeyRange {
  return IDBKeyRange.bound(keyOf(type, first), keyOf(type, last));
}

/** Whether a record of this type has changed, in any tab. */
export function isAbout(event: RecordEvent, type: RecordType): boolean {
  return 'key' in event && event.key.startsWith(keyOf(type, ''));
}

/** Every write to the store goes through here. With no value, the record goes. */
function write(
  transaction: Transaction,
  type: RecordType,
  key: string,
  value?: unknown,
): Promise<unknown> {
  const records = transaction.objectStore('records');
  const subject = type.subjectOf?.(key.slice(keyOf(type, '').length));
  return Promise.all([
    value === undefined ? records.delete(key) : records.put(toEnvelope(type, value), key),
    subject !== undefined && markStale(transaction, subject),
  ]);
}

/** Records by type and id. A save is merged with what is stored, and tried until it lands. */
export class RecordStore {
  /** False after a read or a write has failed. */
  works = true;
  readonly #database: Database;
  readonly #journal: Journal;
  readonly #otherTabs: Channel;
  readonly #watchers = new Set<(event: RecordEvent) => void>();
  /** What the database has yet to take. */
  readonly #unsaved = new Map<string, { type: RecordType; value: unknown }>();
  /** Keys that a later release holds. What this one saves under them stays in the journal. */
  readonly #laterKeys = new Set<string>();
  #hasProgress = false;
  #flushing = Promise.resolve();
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(database: Database, journal: Journal, otherTabs: Channel) {
    this.#database = database;
    this.#journal = journal;
    this.#otherTabs = otherTabs;
    otherTabs.onmessage = ({ data }) => this.#notify({ type: 'changed', key: String(data) });
  }

  /** Opens the database ahead of the first read. */
  prepare(): void {
    this.#database.transact(async () => undefined).catch(reporting('opening the database'));
  }

  watch(watcher: (event: RecordEvent) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Whether a record that reads as absent may be there all the same. */
  mayHide(type: RecordType, id: string): boolean {
    return !this.works || this.#laterKeys.has(keyOf(type, id));
  }

  /** Whether a record of this type that was asked for is from a later release. */
  hasLater(type: RecordType): boolean {
    return [...this.#laterKeys].some((key) => key.startsWith(keyOf(type, '')));
  }

  /**
   * Never rejects: what can't be saved is kept and tried again, and the watchers are told. Unless it
   * is wanted `now`, the database waits until the screen has been drawn.
   */
  async save<Value>(
    type: RecordType<Value>,
    id: string,
    value: Value,
    when: 'soon' | 'now' = 'soon',
  ): Promise<void> {
    const key = keyOf(type, id);
    const newest = this.#queue(type, key, value);
    this.#journal.write(type, key, newest);
    if (type.isProgress?.(value)) this.#noteProgress();
    this.#notify({ type: 'changed-here', key });
    if (when === 'soon') await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
    await this.flush();
  }

  async read<Value>(type: RecordType<Value>, id: string): Promise<Value | undefined> {
    return (await this.#readRange(type, id, id)).get(id);
  }

  /** By id: all, or those whose ids have this start. */
  readAll<Value>(type: RecordType<Value>, start = ''): Promise<Map<string, Value>> {
    return this.#readRange(type, start, `${start}\uffff`);
  }

  /** All of a type, by id, a few at a time. */
  async *pages<Value>(type: RecordType<Value>): AsyncGenerator<Map<string, Value>> {
    for (let first: string | undefined = ''; first !== undefined;) {
      const range = rangeOf(type, first);
      const keys = await this.#database
        .transact((transaction) =>
          transaction.objectStore('records').getAllKeys(range, PAGE_LENGTH),
        )
        .catch((error: unknown) => void this.#failed('reading', error));
      const last: string | undefined = keys?.[PAGE_LENGTH - 1]
        ?.toString()
        .slice(keyOf(type, '').length);
      yield await this.#readRange(type, first, last ?? '\uffff');
      first = last === undefined ? undefined : `${last}\0`;
    }
  }

  /** How many of a type the database holds. */
  async count(type: Named): Promise<number> {
    const counting = this.#database.transact((transaction) =>
      transaction.objectStore('records').count(rangeOf(type)),
    );
    return (await counting.catch(reporting('counting records'))) ?? 0;
  }

  async hasAny(type: Named): Promise<boolean> {
    return this.unsavedIds(type).length > 0 || (await this.count(type)) > 0;
  }

  /** The ids of the records that the database has yet to take, from this tab or a closed one. */
  unsavedIds(type: Named): string[] {
    const prefix = keyOf(type, '');
    const queued = [...this.#unsaved.keys()].filter((key) => key.startsWith(prefix));
    return union(
      queued.map((key) => key.slice(prefix.length)),
      this.#journal.ids(type),
    );
  }

  async remove(type: RecordType, ids: readonly string[]): Promise<void> {
    const keys = ids.map((id) => keyOf(type, id));
    for (const key of keys) {
      this.#unsaved.delete(key);
      this.#journal.forget(key);
    }
    await this.#flushing;
    await this.#database
      .transact(async (transaction) => {
        const records = transaction.objectStore('records');
        for (const key of keys)
          if (fromEnvelope(type, await records.get(key)).status !== 'later')
            await write(transaction, type, key);
      })
      .catch((error: unknown) => this.#failed('removing a record', error));
    for (const key of keys) this.#announce(key);
  }

  /** Reads and writes in one transaction, so all of it lands or none does. Rejects if it fails. */
  async edit<Result>(work: (editor: Editor) => Promise<Result>): Promise<Result> {
    const { result, keys } = await this.#edit(work);
    for (const key of keys) this.#announce(key);
    return result;
  }

  async #edit<Result>(
    work: (editor: Editor) => Promise<Result>,
  ): Promise<{ result: Result; keys: string[] }> {
    const written = new Map<string, { type: RecordType; value: unknown }>();
    const deleted: string[] = [];
    const result = await this.#database.transact((transaction) => {
      const records = transaction.objectStore('records');
      return work({
        get: async (type, key) => this.#open(transaction, type, key, await records.get(key)),
        put: (type, key, value) => {
          written.set(key, { type, value });
          if (type.isProgress?.(value)) this.#noteProgress();
          this.#journal.noteSaving(type, key, value);
          return write(transaction, type, key, value);
        },
        delete: (type, key) => {
          deleted.push(key);
          return write(transaction, type, key);
        },
      });
    });
    for (const [key, { type, value }] of written) this.#journal.noteSaved(type, key, value);
    return { result, keys: [...written.keys(), ...deleted] };
  }

  flush(): Promise<void> {
    return (this.#flushing = this.#flushing.then(() => this.#writeUnsaved()));
  }

  /** The records that could not be read, as they were found. */
  async setAside(): Promise<unknown[]> {
    const reading = this.#database.transact((transaction) =>
      transaction.objectStore('set-aside').getAll(),
    );
    return (await reading.catch(reporting('reading what was set aside'))) ?? [];
  }

  #announce(key: string): void {
    this.#otherTabs.postMessage(key);
    this.#notify({ type: 'changed-here', key });
  }

  #noteProgress(): void {
    if (this.#hasProgress) return;
    this.#hasProgress = true;
    this.#notify({ type: 'progress' });
  }

  #queue<Value>(type: RecordType<Value>, key: string, value: Value): Value {
    const newest = merged(type, this.#unsaved.get(key)?.value as Value | undefined, value);
    this.#unsaved.set(key, { type, value: newest });
    return newest;
  }

  async #writeUnsaved(): Promise<void> {
    const batch = [...this.#unsaved].filter(([key]) => !this.#laterKeys.has(key));
    if (batch.length === 0) return;
    try {
      const { keys } = await this.#edit(async ({ get, put }) => {
        for (const [key, { type, value }] of batch) {
          const stored = await get(type, key);
          if (stored !== LATER) await put(type, key, merged(type, stored, value));
        }
      });
      for (const key of keys) this.#otherTabs.postMessage(key);
    } catch (error) {
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.flush(), RETRY_MS);
      return this.#failed('saving', error);
    }
    for (const [key, entry] of batch) {
      if (this.#unsaved.get(key) !== entry || this.#laterKeys.has(key)) continue;
      this.#unsaved.delete(key);
      this.#journal.clear(key);
    }
    this.works = true;
    this.#notify({ type: 'saving', works: true });
  }

  async #readRange<Value>(
    type: RecordType<Value>,
    first: string,
    last: string,
  ): Promise<Map<string, Value>> {
    const prefix = keyOf(type, '');
    const inRange = (key: string): boolean => key >= prefix + first && key <= prefix + last;
    // A save may land, and leave the queue, while the database is being read.
    const queuedBefore = [...this.#unsaved];
    const values = new Map<string, Value>();
    await this.#database
      .transact(async (transaction) => {
        const records = transaction.objectStore('records');
        const range = rangeOf(type, first, last);
        const [keys, all] = await Promise.all([records.getAllKeys(range), records.getAll(range)]);
        for (const [index, key] of keys.map(String).entries()) {
          const value = await this.#open(transaction, type, key, all[index]);
          if (value === undefined || value === LATER) continue;
          values.set(key.slice(prefix.length), value);
          if (!this.#unsaved.has(key)) this.#journal.noteSaved(type, key, value);
        }
      })
      .catch((error: unknown) => this.#failed('reading', error));
    for (const id of this.#journal.ids(type))
      if (inRange(prefix + id)) this.#recover(type, prefix + id, values.get(id));
    for (const [key, { value }] of [...queuedBefore, ...this.#unsaved]) {
      const id = key.slice(prefix.length);
      if (inRange(key)) values.set(id, merged(type, values.get(id), value as Value));
    }
    return values;
  }

  /** Takes up what a closed tab left in the journal. */
  #recover<Value>(type: RecordType<Value>, key: string, stored: Value | undefined): void {
    const reading = this.#unsaved.has(key) ? undefined : this.#journal.read(type, key, stored);
    if (reading?.status === 'damaged')
      reportFailure(`reading the journal of ${type.name}`, reading.cause);
    if (reading?.status === 'later') this.#notify({ type: 'later-release' });
    if (reading?.status !== 'read') return;
    this.#queue(type, key, reading.value);
    void this.flush();
  }

  /** Moves a damaged record out of the way, so that nothing overwrites it. */
  async #open<Value>(
    transaction: Transaction,
    type: RecordType<Value>,
    key: string,
    stored: unknown,
  ): Promise<Value | undefined | typeof LATER> {
    if (stored === undefined) return undefined;
    const reading = fromEnvelope(type, stored);
    if (reading.status === 'read') return reading.value;
    if (reading.status === 'later') {
      this.#leaveToLaterRelease(type, key);
      return LATER;
    }
    reportFailure(`reading a record of ${type.name}`, reading.cause);
    await transaction.objectStore('set-aside').add({ key, stored });
    await write(transaction, type, key);
    this.#notify({ type: 'damaged' });
    return undefined;
  }

  #leaveToLaterRelease(type: RecordType, key: string): void {
    if (this.#laterKeys.has(key)) return;
    this.#laterKeys.add(key);
    this.#journal.noteUnreadable(key);
    const own = this.#unsaved.get(key);
    if (own) this.#journal.write(type, key, own.value);
    this.#notify({ type: 'later-release' });
  }

  #failed(doing: string, error: unknown): void {
    reportFailure(doing, error);
    this.works = false;
    this.#notify({ type: 'saving', works: false });
  }

  #notify(event: RecordEvent): void {
    for (const watcher of this.#watchers) watcher(event);
  }
}
