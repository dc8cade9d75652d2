import * as v from 'valibot';
import { nameKey } from '../../../core/players/names.ts';
import { randomText, secureRandom } from '../../../core/random.ts';
import type { Level } from '../../../games/twenty-four/rules/solver/levels.ts';
import type { DeviceStorage } from '../../../storage/device.ts';
import type { Slot } from '../../../storage/slots.ts';
import { homeworkAttempts, newAttempt, type Attempt } from '../../rules/homework/attempt.ts';
import { ATTEMPT_ID_LENGTH } from '../../rules/homework/hand-in-link.ts';
import { taskPayload, type TaskLink } from '../../rules/homework/task-link.ts';
import { classMarkIn, levelNamed } from '../../rules/homework/task.ts';
import { homeworkTurn } from '../../store/homework-turn.ts';
import { ownLevel } from '../../store/own-level.ts';
import { liveAttempts } from './live-attempts.ts';

/** Stands for an attempt's id while someone new is giving their name. */
const NEWCOMER = 'new';

/** Who has begun one homework on this device, and whose turn it is in this tab. Make it while a component starts. */
export class Turns {
  readonly link: TaskLink;
  readonly #storage: DeviceStorage;
  readonly #stored: { readonly value: Map<string, Attempt> | undefined };
  readonly #turnSlot: Slot<string>;
  /** The name that rooms remember too. */
  readonly #lastName: Slot<string>;
  #turn: string | undefined;
  #started = $state.raw<[string, Attempt]>();

  constructor(storage: DeviceStorage, link: TaskLink) {
    const { records, slots } = storage;
    this.#storage = storage;
    this.link = link;
    this.#lastName = slots.json('name', v.string());
    this.#turnSlot = homeworkTurn(slots, link.task.id);
    this.#turn = $state(this.#turnSlot.read());
    this.#stored = liveAttempts(records, link.task.id);
    // A tab stays with its pupil, whoever plays in another.
    $effect(() => {
      const [latest] = this.attempts ?? [];
      if (latest && this.#turn === undefined) this.turnTo(latest[0]);
    });
  }

  /** With their ids, the last one played first. Undefined until they have been read. */
  get attempts(): [string, Attempt][] | undefined {
    const stored = this.#stored.value;
    return stored && [...stored].sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  get current(): [string, Attempt] | undefined {
    return [...(this.attempts ?? []), this.#started].find((each) => each && each[0] === this.#turn);
  }

  get #isFirst(): boolean {
    return this.attempts?.length === 0;
  }

  get suggestedName(): string {
    return (this.#isFirst && this.#lastName.read()) || '';
  }

  /** What the teacher told this device, which says nothing of a second pupil on it. */
  get givenLevel(): Level | undefined {
    const given = ownLevel(this.#storage.slots, classMarkIn(this.link.task.id)).read();
    return this.#isFirst ? levelNamed(given) : undefined;
  }

  turnTo(id = NEWCOMER): void {
    this.#turnSlot.write((this.#turn = id));
  }

  /** A name that has begun already goes on where it was. */
  start(name: string, level: Level): void {
    const begun = this.attempts?.find(([, attempt]) => nameKey(attempt.name) === nameKey(name));
    if (begun) return this.turnTo(begun[0]);
    if (this.#lastName.read() === undefined) this.#lastName.write(name);
    const id = this.link.task.id + randomText(ATTEMPT_ID_LENGTH, secureRandom);
    const attempt = newAttempt(taskPayload(this.link), name, level, Date.now());
    void this.#storage.records.save(homeworkAttempts, id, attempt);
    this.#started = [id, attempt];
    this.turnTo(id);
  }

  /** A slip in the name must not come back with the next homework. */
  noteRename(before: string, name: string): void {
    if (this.#lastName.read() === before) this.#lastName.write(name);
  }
}
