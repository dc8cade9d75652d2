import { reportFailure, reporting } from '../core/failures.ts';
import { takingTurns } from '../core/in-turn.ts';
import {
  isStamped,
  merged,
  nextStamp,
  storeOf,
  STORES,
  type RecordType,
  type StoreName,
} from '../core/record.ts';
import { parseValue } from '../core/schema.ts';
import {
  troubleOf,
  type Database,
  type Store,
  type Transaction,
  type Trouble,
} from './database.ts';
import { Editor, storesFor } from './editor.ts';
import type { Removal, SaveQueue } from './save-queue.ts';
import type { Channel } from './tab-lock.ts';

const RETRY_MS = 3_000;
/** A write waits this long, so that the screen is drawn first. */
const FRAME_MS = 80;
/** How many records an export reads in one transaction, which saves to that store have to wait for. */
const PAGE_LENGTH = 25;

export type RecordEvent =
  | { type: 'trouble'; trouble: Trouble | null }
  | { type: 'damaged' }
  /** This tab has saved something that a player would mind losing. */
  | { type: 'progress' }
  /** Another tab or an import has changed this record, or it can be read at last. */
  | { type: 'changed'; key: string }
  /** This tab saved or removed it. */
  | { type: 'changed-here'; key: string };

export function keyOf(type: Pick<RecordType, 'name'>, id: string): string {
  return `${type.name}/${id}`;
}

/** Whether a record of this type has changed, in any tab. */
export function isAbout(event: RecordEvent, type: RecordType): boolean {
  return 'key' in event && event.key.startsWith(keyOf(type, ''));
}

/**
 * Records by type and id. A save is merged with what is stored, and tried until it lands. Reading and
 * saving never reject: play goes on with what this tab has, and the watchers hear of the trouble.
 */
export class RecordStore {
  trouble: Trouble | null = null;
  /** The device is new and its database has not been used, so there is no stored game to wait for. */
  isBlank = false;
  readonly #database: Database;
  readonly #otherTabs: Channel;
  readonly #watchers = new Set<(event: RecordEvent) => void>();
  readonly #inTurn = takingTurns();
  readonly #queue: SaveQueue;
  /** The keys, or starts of keys, that could not be read. */
  readonly #unread = new Set<string>();
  #hasProgress = false;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(database: Database, queue: SaveQueue, otherTabs: Channel) {
    this.#database = database;
    this.#queue = queue;
    this.#otherTabs = otherTabs;
    otherTabs.onmessage = ({ data }) => this.#notify({ type: 'changed', key: String(data) });
    database.onchange = () => void this.#inTurn(() => this.#writeUnsaved());
  }

  /** Opens the database ahead of the first read. */
  prepare(): void {
    this.#database.read(['progress'], async () => null).catch(reporting('opening the database'));
  }

  watch(watcher: (event: RecordEvent) => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** With no wait. Undefined unless the record is in play, or has yet to reach the database. */
  peek<Value>(type: RecordType<Value>, id: string): Value | undefined {
    const key = keyOf(type, id);
    // Only web storage may have been cleared, and then what is begun now must not replace anything.
    if (this.isBlank) this.#unread.add(key);
    if (this.#queue.takeFromJournal(type, key)) void this.#flushSoon();
    return this.#queue.valueAt(key) as Value | undefined;
  }

  /** From now on `peek` finds this record, and no other of its type. `value` is as it was last read or saved. */
  putInPlay<Value>(type: RecordType<Value>, id: string, value: Value): void {
    if (this.#queue.putInPlay(type, keyOf(type, id), value)) void this.#flushSoon();
  }

  /** Unless it is wanted `now`, the database waits until the screen has been drawn. */
  async save<Value>(
    type: RecordType<Value>,
    id: string,
    value: Value,
    when: 'soon' | 'now' = 'soon',
  ): Promise<void> {
    const key = keyOf(type, id);
    this.#queue.takeNews(type, key);
    this.#queue.add(type, key, this.#yielding(type, key, value));
    if (type.isProgress?.(value)) this.noteProgress();
    this.#notify({ type: 'changed-here', key });
    await (when === 'soon' ? this.#flushSoon() : this.flush());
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
    const ids = await this.ids(type);
    for (let place = 0; place < ids.length; place += PAGE_LENGTH) {
      const page = ids.slice(place, place + PAGE_LENGTH);
      yield await this.#readRange(type, page[0] ?? '', page.at(-1) ?? '');
    }
  }

  /** In order. */
  async ids(type: Pick<RecordType, 'name' | 'store'>): Promise<string[]> {
    const start = keyOf(type, '');
    const stored = await this.query(storeOf(type), start, (store) =>
      store.getAllKeys(IDBKeyRange.bound(start, `${start}\uffff`)),
    );
    const keys = new Set([...(stored ?? []).map(String), ...this.#queue.keys(start)]);
    return [...keys].map((key) => key.slice(start.length)).sort();
  }

  /** The records that the database has yet to take, from this tab or a closed one. */
  async unsaved<Value>(type: RecordType<Value>): Promise<Map<string, Value>> {
    const start = keyOf(type, '');
    const ids = this.#queue.keys(start).map((key) => key.slice(start.length));
    const found = await Promise.all(ids.map((id) => this.#readRange(type, id, id)));
    return new Map(found.flatMap((each) => [...each]));
  }

  /** Reads one store. Undefined if that fails, and then `key` is announced as changed once it works. */
  async query<Result>(
    name: StoreName,
    key: string,
    work: (store: Store) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.isBlank = false;
    try {
      return await this.#database.read([name], (all) => work(all.objectStore<string>(name)));
    } catch (error) {
      this.#unread.add(key);
      return void this.#failed('reading', error);
    }
  }

  async remove(type: RecordType, ids: readonly string[]): Promise<void> {
    for (const id of ids) this.#queue.remove(type, keyOf(type, id));
    await this.flush();
  }

  /** Of any type, and with what was set aside. False if that fails. */
  removeWhere(isDoomed: (key: string) => boolean): Promise<boolean> {
    for (const key of this.#queue.keys('').filter(isDoomed)) this.#queue.drop(key);
    const remove = async (all: Transaction): Promise<boolean> => {
      for (const store of STORES.map((name) => all.objectStore(name))) {
        const aside: { key: string }[] = store.name === 'set-aside' ? await store.getAll() : [];
        const keys = await store.getAllKeys();
        const doomed = keys.filter((key, place) => isDoomed(aside[place]?.key ?? String(key)));
        await Promise.all(doomed.map((key) => store.delete(key)));
      }
      return true;
    };
    return this.#inTurn(() => this.#database.write([...STORES], remove)).catch((error: unknown) => {
      this.#failed('removing', error);
      return false;
    });
  }

  /** For an import: reads and writes records of these types in one transaction. Rejects if it fails. */
  async edit<Result>(
    types: readonly RecordType[],
    work: (editor: Editor) => Promise<Result>,
  ): Promise<Result> {
    const { result, editor } = await this.#edit(types, work);
    for (const [key, { type, value }] of editor.written) this.#queue.catchUp(type, key, value);
    // A game may have been opened while the import was under way.
    for (const key of editor.changed) this.#notify({ type: 'changed', key });
    return result;
  }

  flush(): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#queue.isEmpty) await this.#writeUnsaved();
    });
  }

  /** The records that could not be read, as they were found. */
  async setAside(): Promise<unknown[]> {
    return (await this.query('set-aside', '', (store) => store.getAll())) ?? [];
  }

  noteProgress(): void {
    if (!this.#hasProgress) this.#notify({ type: 'progress' });
    this.#hasProgress = true;
  }

  async #flushSoon(): Promise<void> {
    // The second timer lets whatever waited behind a long frame go first.
    await new Promise((resolve) => setTimeout(() => setTimeout(resolve), FRAME_MS));
    await this.flush();
  }

  async #edit<Result>(
    types: readonly RecordType[],
    work: (editor: Editor) => Promise<Result>,
  ): Promise<{ result: Result; editor: Editor }> {
    this.isBlank = false;
    const { result, editor } = await this.#database.write(storesFor(types), async (all) => {
      const editor = new Editor(all);
      return { editor, result: await work(editor) };
    });
    if (editor.hasSetAside) this.#notify({ type: 'damaged' });
    for (const key of editor.changed) this.#otherTabs.postMessage(key);
    return { result, editor };
  }

  /** Progress that began where the stored one could not be read is stamped to lose against it. */
  #yielding<Value>(type: RecordType<Value>, key: string, value: Value): Value {
    if (storeOf(type) !== 'progress' || !this.#unread.has(key) || !isStamped(value)) return value;
    const before = this.#queue.valueAt(key);
    return { ...value, savedAt: nextStamp(isStamped(before) ? before : undefined, 0) };
  }

  /** In a transaction of its own, since it may be what makes room for the saves. */
  async #writeRemovals(removals: Removal[]): Promise<void> {
    const types = removals.map(([, { type }]) => type);
    await this.#edit(types, async (editor) => {
      for (const [key, { type }] of removals) await editor.delete(type, key);
    });
    this.#queue.noteRemoved(removals);
    for (const [key] of removals) this.#notify({ type: 'changed-here', key });
  }

  async #writeUnsaved(): Promise<void> {
    const { saves, removals } = this.#queue;
    try {
      if (removals.length > 0) await this.#writeRemovals(removals);
      const types = saves.map(([, { type }]) => type);
      await this.#edit(types, async (editor) => {
        for (const [key, { type, value }] of saves) await editor.merge(type, key, value);
      });
    } catch (error) {
      return this.#failed('saving', error);
    }
    this.#queue.noteSaved(saves);
    this.#setTrouble(null);
    const readable = [...this.#unread];
    this.#unread.clear();
    for (const key of readable) this.#notify({ type: 'changed', key });
  }

  async #readRange<Value>(
    type: RecordType<Value>,
    firstId: string,
    lastId: string,
  ): Promise<Map<string, Value>> {
    const [start, first, last] = [keyOf(type, ''), keyOf(type, firstId), keyOf(type, lastId)];
    const inRange = (key: string): boolean => key >= first && key <= last;
    for (const key of this.#queue.keys(start).filter(inRange))
      if (this.#queue.takeNews(type, key)) void this.flush();
    // A save may land, and leave the queue, while the database is being read.
    const queuedBefore = this.#queue.saves;
    const [keys = [], all = []] =
      (await this.query(storeOf(type), first, (store) => {
        const range = IDBKeyRange.bound(first, last);
        return Promise.all([store.getAllKeys(range), store.getAll(range)]);
      })) ?? [];
    const values = new Map<string, Value>();
    for (const [index, key] of keys.map(String).entries()) {
      if (this.#queue.isRemoving(key)) continue;
      const value = parseValue(type.schema, all[index]);
      if (value !== undefined) values.set(key.slice(start.length), value);
      else
        await this.#edit([type], (editor) => editor.get(type, key)).catch(
          reporting('setting aside'),
        );
    }
    for (const [key, { value }] of [...queuedBefore, ...this.#queue.saves]) {
      const id = key.slice(start.length);
      if (inRange(key)) values.set(id, merged(type, values.get(id), value as Value));
    }
    return values;
  }

  #failed(doing: string, error: unknown): void {
    reportFailure(doing, error);
    this.#setTrouble(troubleOf(error));
    clearTimeout(this.#retry);
    if (this.trouble !== 'outdated') this.#retry = setTimeout(this.#database.onchange, RETRY_MS);
  }

  #setTrouble(trouble: Trouble | null): void {
    if (trouble !== this.trouble)
      this.#notify({ type: 'trouble', trouble: (this.trouble = trouble) });
  }

  #notify(event: RecordEvent): void {
    for (const watcher of this.#watchers) watcher(event);
  }
}
