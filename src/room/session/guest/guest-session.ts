import type { NetFailure } from '../../../net/wait.ts';
import { Guest, type Goodbye } from '../../rules/guest/guest.ts';
import type { Ticket } from '../../rules/guest/ticket.ts';
import type { GuestMessage } from '../../rules/protocol/protocol.ts';
import type { PupilSide } from '../class-ports.ts';
import type { Network, Ports, Time } from '../ports.ts';
import { HomeworkExchange } from './homework-exchange.ts';
import { Redialler } from './redialler.ts';

const TICK_MS = 100;
/** As long as our server keeps an absent host's code. */
const GIVE_UP_MS = 10 * 60_000;
/** After a server's restart, a host that is there has its code back within this long. */
const MISSING_MS = 10_000;
/** Closing a link at once would lose the goodbye on it. */
const GOODBYE_MS = 1_000;

export type Ending = Goodbye | { reason: NetFailure | 'host-gone' };

/** `missing` is a room that the server has not known for a while: it has most likely closed. */
export type Trouble = NetFailure | 'connecting' | 'missing';

export type GuestStatus =
  | { state: 'heard' }
  | { state: 'calling'; trouble: Trouble }
  /** With no ending, the player left. */
  | { state: 'stopped'; ending: Ending | null };

export interface GuestSessionEvents {
  /** The clock has moved on, and anything else may have. */
  changed(): void;
  /** The ticket has something new to save. */
  keep(ticket: Ticket): void;
  ended?(ending: Ending): void;
}

export type GuestPorts = Pick<Ports, 'games' | 'time'> & {
  network: Pick<Network, 'dial' | 'pause'>;
  /** Starts to add a game to `games`. False if this release doesn't have it. */
  fetchGame?(id: string): boolean;
  /** A host's own player has none. */
  pupil?: PupilSide;
};

function isHostAway(status: GuestStatus): boolean {
  return status.state === 'calling' && ['away', 'unknown', 'missing'].includes(status.trouble);
}

/** Runs a player's side of the protocol against a clock and a link. */
export class GuestSession {
  readonly guest: Guest;
  status: GuestStatus = { state: 'calling', trouble: 'connecting' };
  /** By the host's clock. */
  now = 0;
  readonly #time: Time;
  readonly #on: GuestSessionEvents;
  readonly #redialler: Redialler;
  readonly #homework: HomeworkExchange | undefined;
  readonly #stopTicking: () => void;
  #hostGoneSince: number | null = null;
  #unknownSince: number | null = null;

  constructor(
    ticket: Ticket,
    { games, fetchGame, time, network, pupil }: GuestPorts,
    on: GuestSessionEvents,
  ) {
    const guest = (this.guest = new Guest(ticket, games, fetchGame));
    this.#time = time;
    this.#on = on;
    this.#homework =
      pupil && new HomeworkExchange(guest, pupil, (note) => this.#send([{ type: 'note', note }]));
    this.#stopTicking = time.every(TICK_MS, () => this.#tick());
    this.#readClock();
    if (ticket.view) on.keep(ticket);
    this.#redialler = new Redialler(ticket.code, network, {
      isReturning: () => ticket.intent === 'resume',
      linked: () => {
        this.#hostGoneSince = this.#unknownSince = null;
        this.#send(guest.linked(time.steady()));
      },
      message: (data) => this.#take(() => guest.receive(data, time.steady())),
      // A link that opened and was never answered shows that the fault is at the host's end.
      lost: () =>
        this.#setStatus({ state: 'calling', trouble: guest.greeted ? 'connecting' : 'away' }),
      failed: (failure) => this.#failed(failure),
    });
  }

  act(action: unknown, urgent = false): void {
    this.#send(this.guest.act(action, this.#time.steady(), urgent, this.now));
    this.#update();
    this.#on.keep(this.guest.ticket);
  }

  chooseLevel(level: string): void {
    this.#send(this.guest.chooseLevel(level, this.#time.steady()));
    this.#update();
    this.#on.keep(this.guest.ticket);
  }

  /** Keeps an answer in the making through a reload. */
  keepDraft(round: string, text: string): void {
    this.guest.ticket.draft = { round, text };
    this.#on.keep(this.guest.ticket);
  }

  askForTop10(): void {
    this.#send([{ type: 'top10' }]);
  }

  leave(): void {
    this.#send([{ type: 'leave' }]);
    const link = this.#redialler.stop();
    this.#time.after(GOODBYE_MS, () => link?.close());
    this.stop();
  }

  stop(ending: Ending | null = null): void {
    if (this.status.state === 'stopped') return;
    this.#stopTicking();
    this.#redialler.stop()?.close();
    this.status = { state: 'stopped', ending };
    this.#on.changed();
    if (ending) this.#on.ended?.(ending);
  }

  /** Only time spent finding the host gone counts. A phone in a tunnel, or with an answer to deliver, never gives up. */
  #failed(failure: NetFailure): void {
    const { ticket, offsetMs, awaitedRounds } = this.guest;
    const isNewcomer = ticket.intent !== 'resume';
    // The code was right, since its host was away a moment ago.
    if (isNewcomer && failure === 'unknown' && isHostAway(this.status))
      return this.stop({ reason: 'host-gone' });
    if (failure === 'closed' || (isNewcomer && failure !== 'away'))
      return this.stop({ reason: failure });
    const now = this.#time.steady();
    this.#unknownSince = failure === 'unknown' ? (this.#unknownSince ?? now) : null;
    const isMissing =
      this.#unknownSince !== null && (offsetMs === null || now - this.#unknownSince > MISSING_MS);
    this.#setStatus({ state: 'calling', trouble: isMissing ? 'missing' : failure });
    this.#hostGoneSince = isHostAway(this.status) ? (this.#hostGoneSince ?? now) : null;
    if (now - (this.#hostGoneSince ?? now) > GIVE_UP_MS && awaitedRounds.length === 0)
      this.stop({ reason: 'host-gone' });
  }

  #take(receive: () => GuestMessage[]): void {
    const { guest } = this;
    const [{ view, unsent }, now] = [guest.ticket, this.#time.steady()];
    this.#send(receive());
    if (guest.offsetMs !== null)
      guest.ticket.hostAheadMs = now + guest.offsetMs - this.#time.wall();
    if (guest.greeted && this.status.state === 'calling') this.status = { state: 'heard' };
    this.#update();
    if (guest.ticket.view !== view || guest.ticket.unsent !== unsent) this.#on.keep(guest.ticket);
    if (guest.goodbye) this.stop(guest.goodbye);
  }

  #tick(): void {
    const now = this.#time.steady();
    const { link } = this.#redialler;
    if (link && link.kind !== 'local' && this.guest.isSilent(now)) this.#redialler.hangUp();
    else if (link) this.#send(this.guest.tick(now));
    if (link && this.guest.hasEarlyView) this.#take(() => this.guest.takeEarlyView(now));
    this.#homework?.tick(now);
    this.#update();
  }

  #setStatus(status: GuestStatus): void {
    const wasHeard = this.status.state === 'heard';
    this.status = status;
    this.#update();
    if (wasHeard && this.guest.ticket.view) this.#on.keep(this.guest.ticket);
  }

  #update(): void {
    this.#readClock();
    this.#on.changed();
  }

  /** It runs on with no link. The wall clock covers a reload and a sleep, and the steady one can't be put back. */
  #readClock(): void {
    const { offsetMs, ticket } = this.guest;
    const byWall = this.#time.wall() + (ticket.hostAheadMs ?? 0);
    this.now = offsetMs === null ? byWall : Math.max(byWall, this.#time.steady() + offsetMs);
  }

  #send(messages: readonly GuestMessage[]): void {
    for (const message of messages) this.#redialler.link?.send(JSON.stringify(message));
  }
}
