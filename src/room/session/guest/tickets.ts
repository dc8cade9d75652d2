import * as v from 'valibot';
import { DAY_MS } from '../../../core/time/calendar.ts';
import { FiniteSchema } from '../../../core/schema.ts';
import type { Slot, Slots } from '../../../storage/slots.ts';
import { TicketSchema, type Ticket } from '../../rules/guest/ticket.ts';
import type { Time } from '../ports.ts';

const KEEP_MS = DAY_MS;

const KeptSchema = v.object({
  ticket: TicketSchema,
  at: FiniteSchema,
  left: v.boolean(),
  /** The server forgets a closed room after ten minutes, and its guests should still be told. */
  closed: v.optional(v.boolean()),
  /** The host removed its player, which holds in any tab. */
  removed: v.optional(v.boolean()),
  /** The host turned it away for its version, so it tries again once the app has been updated. */
  awaitsUpdate: v.optional(v.boolean()),
});
type Kept = v.InferOutput<typeof KeptSchema>;

/** This device's seats in other people's rooms. In slots, so that an answer in flight outlives a reload. */
export class Tickets {
  readonly #slots: Slots;
  readonly #time: Time;

  constructor(slots: Slots, time: Time) {
    this.#slots = slots;
    this.#time = time;
  }

  keep(ticket: Ticket, fate: Partial<Omit<Kept, 'ticket' | 'at'>> = {}): void {
    this.#slot(ticket.secret).write({ ticket, at: this.#time.wall(), left: false, ...fate });
  }

  drop(secret: string): void {
    this.#slot(secret).write(undefined);
  }

  /** The latest first. */
  forRoom(code: string): Kept[] {
    return this.#slots
      .names('ticket/')
      .flatMap((secret) => {
        const kept = this.#slot(secret).read();
        const isFresh = kept && this.#time.wall() - kept.at < KEEP_MS;
        if (!isFresh) this.drop(secret);
        return isFresh && kept.ticket.code === code ? kept : [];
      })
      .sort((a, b) => b.at - a.at);
  }

  #slot(secret: string): Slot<Kept> {
    return this.#slots.json(`ticket/${secret}`, KeptSchema);
  }
}
