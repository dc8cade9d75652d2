import type { RecordType } from '../core/record.ts';
import type { Store } from './database.ts';
import { keyOf, type RecordStore } from './records.ts';

/** All that the indexes know of a summary. */
export interface Indexed {
  id: string;
  classId: string;
  at: number;
  /** The same, for a match that has a report. */
  reportedAt?: number;
}

export interface Summarised<Value, Summary extends Indexed> extends RecordType<Value> {
  summarise(value: Value, id: string): Summary;
}

/** The summaries of a type's records, through their indexes, with those of records that are not saved yet. */
export class Summaries<Value, Summary extends Indexed> {
  readonly #records: RecordStore;
  readonly #type: Summarised<Value, Summary>;

  constructor(records: RecordStore, type: Summarised<Value, Summary>) {
    this.#records = records;
    this.#type = type;
  }

  /** Oldest first. */
  async ofClass(classId: string): Promise<Summary[]> {
    const all = await this.#withUnsaved((store) => store.index('class').getAll(classId));
    return all.filter((each) => each.classId === classId);
  }

  /** Those with reports, of one class or of all, newest first. */
  async newest(limit: number, classId?: string): Promise<Summary[]> {
    const all = await this.#withUnsaved(async (store, unsaved) => {
      const range = classId ? IDBKeyRange.bound([classId], [classId, Infinity]) : null;
      const found: Summary[] = [];
      for await (const { value } of store
        .index(classId ? 'class-and-report' : 'report')
        .iterate(range, 'prev'))
        if (found.push(value) >= limit + unsaved) break;
      return found;
    });
    const wanted = all.filter(
      (each) => each.reportedAt && each.classId === (classId ?? each.classId),
    );
    return wanted.reverse().slice(0, limit);
  }

  /** The classes that have any in the database. */
  async classIds(): Promise<string[]> {
    const found = await this.#records.query('match-summaries', this.#key, async (store) => {
      const ids: string[] = [];
      let cursor = await store.index('class').openKeyCursor(null, 'nextunique');
      for (; cursor; cursor = await cursor.continue()) ids.push(String(cursor.key));
      return ids;
    });
    return found ?? [];
  }

  get #key(): string {
    return keyOf(this.#type, '');
  }

  async #withUnsaved(
    read: (store: Store, unsaved: number) => Promise<Summary[]>,
  ): Promise<Summary[]> {
    const unsaved = await this.#records.unsaved(this.#type);
    const stored = await this.#records.query('match-summaries', this.#key, (store) =>
      read(store, unsaved.size),
    );
    return [
      ...(stored ?? []).filter(({ id }) => !unsaved.has(id)),
      ...[...unsaved].map(([id, value]) => this.#type.summarise(value, id)),
    ].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  }
}
