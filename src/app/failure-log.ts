import * as v from 'valibot';
import { version } from '../../package.json';
import type { Slot, Slots } from '../storage/slots.ts';

const KEPT = 10;
const MAX_TEXT = 600;

const LogSchema = v.array(v.object({ at: v.string(), doing: v.string(), text: v.string() }));
type Log = v.InferOutput<typeof LogSchema>;

function describe(error: unknown): string {
  const text = String(error);
  // Only some browsers start a stack with the message.
  const stack = error instanceof Error ? (error.stack?.replace(text, '').trim() ?? '') : '';
  return `${text}\n${stack}`.trim().slice(0, MAX_TEXT);
}

/** The last errors on this device. They go nowhere unless the player copies them. */
export class FailureLog {
  readonly #slot: Slot<Log>;
  #entries: Log;
  #isWriting = false;

  constructor(slots: Slots) {
    this.#slot = slots.json('failures', LogSchema);
    this.#entries = this.#slot.read() ?? [];
  }

  add(doing: string, error: unknown): void {
    // A failure to store the log would be stored in turn, without end.
    if (this.#isWriting) return;
    const text = describe(error);
    const others = this.#entries.filter((entry) => entry.doing !== doing || entry.text !== text);
    this.#entries = [...others, { at: new Date().toISOString(), doing, text }].slice(-KEPT);
    this.#isWriting = true;
    this.#slot.write(this.#entries);
    this.#isWriting = false;
  }

  /** In English whatever the language, since it is for whoever mends the app. */
  details(): string {
    const build = new URL(import.meta.url).pathname.split('/').at(-1);
    const errors = this.#entries.map(({ at, doing, text }) => `${at}, while ${doing}: ${text}`);
    return [
      `TwoFour ${version} (${build})`,
      navigator.userAgent,
      '',
      ...(errors.length > 0 ? errors : ['No errors.']),
    ].join('\n');
  }
}
