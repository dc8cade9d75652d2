import { merged, type RecordType } from '../core/record.ts';
import type { Journal } from './journal.ts';

/** A key, and what is to be done there. A newer save or removal is another object. */
export type Save = [key: string, { type: RecordType; value: unknown }];
export type Removal = [key: string, { type: RecordType }];

/** What the database has yet to take or to delete, from this tab or, through the journal, from a closed one. */
export class SaveQueue {
  readonly #journal: Journal;
  readonly #saves = new Map<string, Save[1]>();
  readonly #removals = new Map<string, Removal[1]>();

  constructor(journal: Journal) {
    this.#journal = journal;
  }

  get saves(): Save[] {
    return [...this.#saves];
  }

  get removals(): Removal[] {
    return [...this.#removals];
  }

  get isEmpty(): boolean {
    return this.#saves.size + this.#removals.size === 0;
  }

  valueAt(key: string): unknown {
    return this.#saves.get(key)?.value;
  }

  isRemoving(key: string): boolean {
    return this.#removals.has(key);
  }

  /** Of the saves, those whose keys have this start. */
  keys(start: string): string[] {
    const keys = new Set([...this.#saves.keys(), ...this.#journal.keys(start)]);
    return [...keys].filter((key) => key.startsWith(start));
  }

  add<Value>(type: RecordType<Value>, key: string, value: Value): void {
    this.#journal.write(type, key, this.#merge(type, key, value));
  }

  /** Takes up whatever the journal holds under this key. False if it holds nothing. */
  takeFromJournal(type: RecordType, key: string): boolean {
    const value = this.#journal.read(type, key);
    if (value !== undefined) this.#merge(type, key, value);
    return value !== undefined;
  }

  /** Takes up a save that a closed tab may have left. False if there is none. */
  takeNews(type: RecordType, key: string): boolean {
    return !this.#saves.has(key) && this.#journal.hasNews(key) && this.takeFromJournal(type, key);
  }

  /** Keeps this record in the journal, in place of the last of its type. True if that turned up a save. */
  putInPlay<Value>(type: RecordType<Value>, key: string, value: Value): boolean {
    const before = this.#journal.putInPlay(key);
    if (before === key) return false;
    if (before && !this.#saves.has(before)) this.#journal.clear(before);
    const hasNews = this.takeNews(type, key);
    if (!this.#saves.has(key)) this.#journal.write(type, key, value);
    return hasNews;
  }

  /** For what the database has been given by another way than a save. */
  catchUp<Value>(type: RecordType<Value>, key: string, value: Value): void {
    if (this.#journal.isInPlay(key))
      this.#journal.write(type, key, merged(type, this.#journal.read(type, key), value));
  }

  drop(key: string): void {
    this.#saves.delete(key);
    this.#journal.forget(key);
  }

  remove(type: RecordType, key: string): void {
    this.drop(key);
    this.#removals.set(key, { type });
  }

  noteSaved(saves: Save[]): void {
    for (const [key] of saves.filter(([key, save]) => this.#saves.get(key) === save)) {
      this.#saves.delete(key);
      this.#journal.clear(key);
    }
  }

  noteRemoved(removals: Removal[]): void {
    for (const [key, removal] of removals)
      if (this.#removals.get(key) === removal) this.#removals.delete(key);
  }

  #merge<Value>(type: RecordType<Value>, key: string, value: Value): Value {
    const newest = merged(type, this.valueAt(key) as Value | undefined, value);
    this.#saves.set(key, { type, value: newest });
    return newest;
  }
}
