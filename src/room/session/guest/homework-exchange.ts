import { reporting } from '../../../core/failures.ts';
import type { Guest } from '../../rules/guest/guest.ts';
import type { PupilSide } from '../class-ports.ts';

/** Each exchange starts afresh this often, which makes up for any note that was lost. */
const AGAIN_MS = 15_000;

/** Carries notes between a pupil's device and the teacher's, in a class's room and no other. */
export class HomeworkExchange {
  readonly #guest: Guest;
  readonly #pupil: PupilSide;
  readonly #send: (note: unknown) => void;
  #opened: { className: string; at: number } | null = null;

  constructor(guest: Guest, pupil: PupilSide, send: (note: unknown) => void) {
    this.#guest = guest;
    this.#pupil = pupil;
    this.#send = send;
  }

  tick(now: number): void {
    const { greeted, waiting, notes, ticket } = this.#guest;
    const className = greeted && !waiting ? ticket.view?.room.className : undefined;
    const received = notes.splice(0);
    if (className === undefined) return void (this.#opened = null);
    if (className !== this.#opened?.className || now - this.#opened.at > AGAIN_MS) {
      this.#opened = { className, at: now };
      this.#exchange();
    }
    for (const note of received) this.#exchange(note);
  }

  #exchange(received?: unknown): void {
    this.#pupil(this.#guest.ticket.player, received).then(
      (note) => note !== undefined && this.#send(note),
      reporting('handing in homework'),
    );
  }
}
