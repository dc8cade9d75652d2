import { gameNamed, type Games } from '../../../core/game.ts';
import { elapsedMs, isOverdue } from '../../../core/time/clock.ts';
import type { Ticket } from '../../rules/guest/ticket.ts';
import type { View } from '../../rules/protocol/protocol.ts';
import type { Top10 } from '../../../matches/rules/top10-rows.ts';
import {
  GuestSession,
  type Ending,
  type GuestPorts,
  type GuestSessionEvents,
  type GuestStatus,
  type Trouble,
} from '../../session/guest/guest-session.ts';

/** What a player's screens show of their session. */
export class PlayerState {
  view = $state.raw<View | null>(null);
  pending = $state.raw<readonly unknown[]>([]);
  awaitedRounds = $state.raw<readonly string[]>([]);
  /** The player's choice of level, until the host has confirmed it. */
  wantedLevel = $state<string>();
  waiting = $state<'claim' | 'removed' | null>(null);
  news = $state.raw<Ticket['news']>();
  top10 = $state.raw<Top10 | null>(null);
  status = $state.raw<GuestStatus>({ state: 'calling', trouble: 'connecting' });
  /** By the host's clock. */
  now = $state(0);
  readonly session: GuestSession;
  readonly #games: Games;

  constructor(ticket: Ticket, ports: GuestPorts, on: Omit<GuestSessionEvents, 'changed'>) {
    this.#games = ports.games;
    this.session = new GuestSession(ticket, ports, { ...on, changed: () => this.#show() });
    this.#show();
  }

  get code(): string {
    return this.session.guest.ticket.code;
  }

  /** Why there is no link just now. */
  get trouble(): Trouble | null {
    return this.status.state === 'calling' ? this.status.trouble : null;
  }

  get ending(): Ending | null {
    return this.status.state === 'stopped' ? this.status.ending : null;
  }

  /** Whether the round takes this player's actions. With no link, they wait to be sent. */
  get open(): boolean {
    return this.running && !this.view?.you.turn?.outcome;
  }

  /** Whether the player is in a round that is going on, with a result or without. */
  get running(): boolean {
    const { room, you } = this.view ?? {};
    if (this.ending || room?.phase !== 'round' || !room.round || room.paused) return false;
    if (!you?.turn) return false;
    const { continuous } = gameNamed(this.#games, room.game).plan(room.settings);
    if (continuous && room.held) return false;
    const { clock } = room.round;
    return elapsedMs(clock, this.now) >= 0 && !isOverdue(clock, this.now) && !this.isAhead;
  }

  draftOf(round: string): string | undefined {
    const { draft } = this.session.guest.ticket;
    return draft?.round === round ? draft.text : undefined;
  }

  get isAhead(): boolean {
    return this.session.guest.isAhead(this.now);
  }

  #show(): void {
    const { guest, status, now } = this.session;
    const { view, news } = guest.ticket;
    const { pending, awaitedRounds } = guest;
    if (view !== this.view || pending.length !== this.pending.length) this.pending = pending;
    this.view = view;
    if (awaitedRounds.join() !== this.awaitedRounds.join()) this.awaitedRounds = awaitedRounds;
    this.wantedLevel = guest.ticket.level;
    this.news = news;
    this.waiting = guest.waiting;
    this.top10 = guest.top10;
    this.status = status;
    this.now = now;
  }
}
