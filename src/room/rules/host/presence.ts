import { SILENCE_MS } from '../protocol/protocol.ts';
import { isSeated, type Room, type Seat } from '../state.ts';

/** Every guest answers two beats in this time, unless none can reach the host. */
const CUT_OFF_MS = 4_000;
/** A guest who is in touch has answered a beat within this time. */
const IN_TOUCH_MS = 2_000;
const GONE_MS = 120_000;

/** Who has been heard from lately. */
export class Presence {
  /** When any guest was last heard. */
  lastHeardAt = -Infinity;
  readonly #room: Room;
  readonly #heardAt = new Map<number, number>();

  constructor(room: Room) {
    this.#room = room;
  }

  heard(seat: Seat, now: number): void {
    const { match } = this.#room;
    this.#heardAt.set(seat.id, now);
    if (match && match.phase !== 'final') seat.heardIn = match.id;
    if (seat.isHost) return;
    this.lastHeardAt = now;
    delete match?.goesOnAlone;
  }

  /** The host's page was asleep or closed, so the silence was not the guests' doing. */
  startAfresh(now: number): void {
    for (const { id, status } of this.#room.seats)
      if (status === 'here' || !this.#heardAt.has(id)) this.#heardAt.set(id, now);
    this.lastHeardAt = -Infinity;
  }

  /** Whether the match has guests, and none of them can reach the host. */
  get isCutOff(): boolean {
    const { match, now, seats } = this.#room;
    if (!match || match.phase === 'final' || match.goesOnAlone) return false;
    const guests = seats.filter(({ isHost }) => !isHost);
    const heard = guests.filter(({ heardIn }) => heardIn === match.id);
    // Where none has been heard yet, the outage may have begun just before the start.
    return (
      now - this.lastHeardAt > CUT_OFF_MS && (heard.length > 0 ? heard : guests).some(isSeated)
    );
  }

  /** Whether any guest of the match may be holding an answer that the host has not had. */
  get mayLackAnswers(): boolean {
    const { match } = this.#room;
    const silent = this.#silentFor(IN_TOUCH_MS, ['here', 'away']);
    return !!match && (this.isCutOff || silent.some(({ heardIn }) => heardIn === match.id));
  }

  /** The guests who count as here, and have gone quiet. */
  get dropped(): Seat[] {
    return this.#silentFor(SILENCE_MS, ['here']);
  }

  /** The guests who have been gone for so long that they have most likely gone home. */
  get longGone(): Seat[] {
    return this.#silentFor(GONE_MS, ['away']);
  }

  #silentFor(ms: number, statuses: readonly Seat['status'][]): Seat[] {
    const { seats, now } = this.#room;
    return seats.filter(
      ({ id, status, isHost }) =>
        !isHost && statuses.includes(status) && now - (this.#heardAt.get(id) ?? now) > ms,
    );
  }
}
