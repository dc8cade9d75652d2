import { reportFailure } from '../../../core/failures.ts';
import { gameNamed, type Games } from '../../../core/game.ts';
import { MAX_GUEST_MESSAGE, MAX_HOST_MESSAGE } from '../../../core/relay.ts';
import { parseJson } from '../../../core/schema.ts';
import { elapsedMs, isOverdue, remainingMs } from '../../../core/time/clock.ts';
import {
  BEAT_MS,
  HostMessageSchema,
  MAX_BATCH,
  PROTOCOL_VERSION,
  type GuestMessage,
  type HostMessage,
  type Refusal,
  type Taken,
} from '../protocol/protocol.ts';
import type { Top10 } from '../../../matches/rules/top10-rows.ts';
import type { Ticket } from './ticket.ts';
import { fitsItsGame } from './view.ts';

/** Shorter than the host's patience, so that a guest is often back before it counts as away. */
const HOST_SILENCE_MS = 4_500;
/** A racer who is further ahead than this has played on while the host's clock stood still. */
const AHEAD_MS = 1_000;

/** Why the host will have no more of this guest. */
export type Goodbye =
  Exclude<Refusal, { reason: 'version' }> | { reason: 'update-guest' | 'update-host' };

function goodbyeOf(refusal: Refusal): Goodbye {
  if (refusal.reason !== 'version') return refusal;
  return { reason: refusal.hostVersion > PROTOCOL_VERSION ? 'update-guest' : 'update-host' };
}

/** A player's side of the protocol. Each method returns the messages to send. */
export class Guest {
  readonly ticket: Ticket;
  waiting: 'claim' | 'removed' | null = null;
  goodbye: Goodbye | null = null;
  top10: Top10 | null = null;
  /** The teacher's, until they are taken. */
  readonly notes: unknown[] = [];
  /** The host's time minus ours. Null until a host has spoken. */
  offsetMs: number | null = null;
  readonly #games: Games;
  readonly #fetchGame: ((id: string) => boolean) | undefined;
  /** The latest view that came before its game did. */
  #early: Extract<HostMessage, { type: 'view' }> | null = null;
  #link = { seq: 0, base: 0, heardAt: 0, helloAt: 0, offsetMs: -Infinity };
  #sentAt = -Infinity;
  #levelSentAt = -Infinity;
  #isDue = false;

  /** `fetchGame` starts to add a game to `games`, and says whether this release has it. */
  constructor(ticket: Ticket, games: Games, fetchGame?: (id: string) => boolean) {
    this.#fetchGame = fetchGame;
    this.ticket = ticket;
    this.#games = games;
  }

  /** Whether the host has answered on the present link. */
  get greeted(): boolean {
    return this.#link.seq > 0;
  }

  isSilent(now: number): boolean {
    return now - this.#link.heardAt > HOST_SILENCE_MS;
  }

  linked(now: number): GuestMessage[] {
    this.#link = { seq: 0, base: 0, heardAt: now, helloAt: -Infinity, offsetMs: -Infinity };
    this.#sentAt = -Infinity;
    this.#early = null;
    return this.tick(now);
  }

  get hasEarlyView(): boolean {
    return !!this.#early && this.#games.has(this.#early.view.room.game);
  }

  takeEarlyView(now: number): GuestMessage[] {
    if (this.#early && this.#early.seq > this.#link.seq) this.#take(this.#early);
    this.#early = null;
    if (this.greeted) this.offsetMs = this.#link.offsetMs;
    return this.tick(now);
  }

  /** Whether the clock has yet to catch up with a player who went on while it was stopped. */
  isAhead(hostNow: number): boolean {
    const { view, lastAction } = this.ticket;
    const round = view?.room.round;
    return (
      !!round &&
      lastAction?.round === round.id &&
      lastAction.elapsedMs > elapsedMs(round.clock, hostNow) + AHEAD_MS
    );
  }

  /** An `urgent` action doesn't wait for the rest of its batch. */
  act(
    action: unknown,
    now: number,
    urgent = false,
    hostNow = now + (this.offsetMs ?? 0),
  ): GuestMessage[] {
    const { view, unsent } = this.ticket;
    if (view?.room.phase !== 'round' || !view.room.round || !view.you.turn) return [];
    const game = gameNamed(this.#games, view.room.game);
    const { id, clock } = view.room.round;
    const isExtra = game.isExtra?.(action);
    if ((view.you.turn.outcome && !isExtra) || isOverdue(clock, hostNow)) return [];
    const atMs = Math.max(0, Math.floor(elapsedMs(clock, hostNow)));
    if (game.plan(view.room.settings).continuous)
      this.ticket.lastAction = { round: id, elapsedMs: atMs };
    const batch = this.#batchOf(id) ?? {
      round: id,
      from: view.you.turn.acted,
      actions: [],
      awaited: 0,
    };
    if (!unsent.includes(batch)) unsent.push(batch);
    batch.actions.push([atMs, action]);
    if (!isExtra) batch.awaited = batch.from + batch.actions.length;
    this.#isDue = true;
    if (urgent) this.#sentAt = -Infinity;
    return this.tick(now);
  }

  chooseLevel(level: string, now: number): GuestMessage[] {
    this.ticket.level = level;
    this.#levelSentAt = -Infinity;
    return this.tick(now);
  }

  /** This round's actions that the host has not yet confirmed. */
  get pending(): unknown[] {
    const batch = this.#batchOf(this.ticket.view?.room.round?.id);
    return batch?.actions.map(([, action]) => action) ?? [];
  }

  /** The rounds whose result depends on an action that the host has not yet confirmed. */
  get awaitedRounds(): string[] {
    return this.ticket.unsent.flatMap(({ round, from, awaited }) => (awaited > from ? round : []));
  }

  /** Sends what is due, and sends again what the host has not confirmed. */
  tick(now: number): GuestMessage[] {
    const { name, secret, intent, device, player, members } = this.ticket;
    if (this.goodbye) return [];
    if (!this.greeted) {
      if (now - this.#link.helloAt < BEAT_MS) return [];
      this.#link.helloAt = now;
      return [
        {
          type: 'hello',
          version: PROTOCOL_VERSION,
          name,
          secret,
          intent,
          device,
          player,
          ...(members && { members }),
        },
      ];
    }
    return [...this.#dueLevel(now), ...this.#dueActions(now)];
  }

  #batchOf(round: string | undefined): Ticket['unsent'][number] | undefined {
    return this.ticket.unsent.find((batch) => batch.round === round);
  }

  #dueLevel(now: number): GuestMessage[] {
    const { level } = this.ticket;
    if (level === undefined || now - this.#levelSentAt < BEAT_MS) return [];
    this.#levelSentAt = now;
    return [{ type: 'level', level }];
  }

  #dueActions(now: number): GuestMessage[] {
    const { unsent, view } = this.ticket;
    if (unsent.length === 0 || !view) return [];
    const { game, settings, round } = view.room;
    const { batchMs } = gameNamed(this.#games, game).plan(settings);
    // Near the deadline, a batch would miss the reveal.
    const isClosing = !round || remainingMs(round.clock, now + this.#link.offsetMs) < 2 * batchMs;
    if (now - this.#sentAt < (!this.#isDue ? BEAT_MS : isClosing ? 0 : batchMs)) return [];
    [this.#sentAt, this.#isDue] = [now, false];
    return unsent.map(({ round, from, actions: all }) => {
      const actions = all.slice(0, MAX_BATCH);
      const message: GuestMessage = { type: 'act', round, from, actions };
      while (actions.length > 1 && JSON.stringify(message).length > MAX_GUEST_MESSAGE)
        actions.pop();
      this.#isDue ||= actions.length < all.length;
      return message;
    });
  }

  receive(data: unknown, now: number): GuestMessage[] {
    const message = parseJson(HostMessageSchema, data, MAX_HOST_MESSAGE);
    if (!message || message.type === 'invitation' || this.goodbye) return [];
    const link = this.#link;
    link.heardAt = now;
    if (message.type === 'goodbye') this.goodbye = goodbyeOf(message.refusal);
    else if (message.type === 'top10') this.top10 = message.top10;
    else if (message.type === 'note') this.notes.push(message.note);
    else if (message.type === 'taken') this.#takeLate(message);
    else {
      // The message that was delayed least tells the host's time best.
      link.offsetMs = Math.max(link.offsetMs, message.at - now);
      if (message.type !== 'beat' && message.seq > link.seq) this.#take(message);
      if (this.greeted) this.offsetMs = link.offsetMs;
      if (message.type === 'beat')
        return [{ type: 'beat', echo: message.at, behind: message.seq > link.seq }];
    }
    return this.tick(now);
  }

  #take(message: Extract<HostMessage, { type: 'view' | 'update' | 'waiting' }>): void {
    const link = this.#link;
    if (message.type === 'waiting') {
      this.waiting = message.reason;
      link.seq = message.seq;
      return;
    }
    const { ticket } = this;
    const room =
      message.type === 'view' ? message.view.room : message.base === link.base && ticket.view?.room;
    if (!room) return;
    if (!this.#games.has(room.game)) {
      // Only a later release has a game that this one lacks.
      if (!this.#fetchGame?.(room.game)) this.goodbye = { reason: 'update-guest' };
      else if (message.type === 'view') this.#early = message;
      return;
    }
    const { you, tally } = message.type === 'view' ? message.view : message;
    if (!fitsItsGame({ room, you, tally }, this.#games))
      return reportFailure('reading the host’s view', 'It doesn’t fit its game.');
    link.seq = message.seq;
    if (message.type === 'view') link.base = message.seq;
    this.waiting = null;
    Object.assign(ticket, { view: { room, you, tally }, intent: 'resume' });
    if (room.round && you.turn) this.#confirm(room.round.id, you.turn.acted);
    if (!you.level?.mayChoose || (you.level.isChosen && you.level.id === ticket.level))
      delete ticket.level;
  }

  #takeLate({ round, acted, verdict }: Taken): void {
    const room = this.ticket.view?.room;
    // The view that closes the round was lost. Until it comes, the answer must stay on its way.
    if (room?.phase === 'round' && room.round?.id === round) return;
    const wasAwaited = this.awaitedRounds.includes(round);
    this.#confirm(round, acted);
    if (wasAwaited && !this.awaitedRounds.includes(round))
      this.ticket.news = { round, verdict, shownIn: room?.round?.id };
  }

  #confirm(round: string, acted: number): void {
    const batch = this.#batchOf(round);
    if (!batch || acted <= batch.from) return;
    batch.actions.splice(0, acted - batch.from);
    batch.from = acted;
    this.ticket.unsent = this.ticket.unsent.filter(({ actions }) => actions.length > 0);
  }
}
