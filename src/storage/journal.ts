import { FORMAT, packed, type RecordType } from '../core/record.ts';
import { reportFailure } from '../core/failures.ts';
import { parseJson } from '../core/schema.ts';
import type { Slot, Slots } from './slots.ts';

/** A tab that a later release has stopped may still write here, so the name says which format. */
const PREFIX = `journal-${FORMAT}/`;

/**
 * Holds each save from the moment that it is made until the database has it, so a reload can't outrun it.
 * A record that is in play stays here afterwards, so that its screen can start with no database.
 */
export class Journal {
  readonly #slots: Slots;
  /** What this tab last wrote or read under each key. */
  readonly #seen = new Map<string, string>();

  constructor(slots: Slots) {
    this.#slots = slots;
  }

  write<Value>(type: RecordType<Value>, key: string, value: Value): void {
    const text = JSON.stringify(packed(type, value));
    this.#seen.set(key, text);
    this.#slotOf(key).write(text);
  }

  read<Value>(type: RecordType<Value>, key: string): Value | undefined {
    const text = this.#slotOf(key).read();
    if (text === undefined) return undefined;
    this.#seen.set(key, text);
    const value = parseJson(type.schema, text);
    if (value === undefined) reportFailure('reading the journal', `${type.name} is damaged.`);
    return value;
  }

  /** The keys that have this start. */
  keys(start: string): string[] {
    return (['device', 'tab'] as const).flatMap((scope) =>
      this.#slots.names(PREFIX + start, scope).map((rest) => start + rest),
    );
  }

  /** Whether it holds something that this tab has neither written nor read. */
  hasNews(key: string): boolean {
    return this.#slotOf(key).read() !== this.#seen.get(key);
  }

  /** One record of a type is in play at a time. Gives the key of the one that was. */
  putInPlay(key: string): string | undefined {
    const before = this.#inPlay(key).read();
    if (before !== key) this.#inPlay(key).write(key);
    return before;
  }

  isInPlay(key: string): boolean {
    return this.#inPlay(key).read() === key;
  }

  /** For a save that has landed. An entry that another tab has written since stays. */
  clear(key: string): void {
    if (this.hasNews(key)) return;
    // Where the device's storage is full, what it still holds is out of date.
    const isUpToDate = this.#slots.text(PREFIX + key).read() === this.#seen.get(key);
    if (!this.isInPlay(key) || !isUpToDate) this.forget(key);
  }

  forget(key: string): void {
    this.#slotOf(key).write(undefined);
    this.#seen.delete(key);
    if (this.isInPlay(key)) this.#inPlay(key).write(undefined);
  }

  #slotOf(key: string): Slot<string> {
    return this.#slots.sturdy(PREFIX + key);
  }

  #inPlay(key: string): Slot<string> {
    return this.#slots.text(`in-play/${key.split('/')[0]}`);
  }
}
