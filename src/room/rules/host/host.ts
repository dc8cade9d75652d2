import { gameNamed, type Game, type Games } from '../../../core/game.ts';
import type { LinkKind } from '../../../core/link.ts';
import type { Random } from '../../../core/random.ts';
import { MAX_GUEST_MESSAGE } from '../../../core/relay.ts';
import { parseJson } from '../../../core/schema.ts';
import { isOverdue } from '../../../core/time/clock.ts';
import {
  AnyHelloSchema,
  GuestMessageSchema,
  PROTOCOL_VERSION,
  type Actions,
  type GuestMessage,
  type Hello,
  type HostMessage,
  type Refusal,
} from '../protocol/protocol.ts';
import { isBetweenMatches, log, matchOfRound, MAX_GUESTS, type Room, type Seat } from '../state.ts';
import { actionsFor, takeActions, takenReply } from './actions.ts';
import { applyCommand, type Command } from './commands.ts';
import { Connection } from './connection.ts';
import { chooseLevel } from './levels.ts';
import {
  advance,
  closeRound,
  dealIn,
  dropOff,
  isRoundOver,
  runClock,
  type LiveMatch,
} from './match.ts';
import { Presence } from './presence.ts';
import { Publisher } from './publisher.ts';
import { admit, freeSeat, leave, retakeSeat } from './seats.ts';
import { joinTeam } from './teams.ts';
import { invitationTo } from './views.ts';

/** A gap this long between events means that the host's page was asleep. */
const ASLEEP_MS = 3_000;
const IDLE_CONNECTION_MS = 30_000;
const GOODBYE_MS = 2_000;
const MAX_CONNECTIONS = MAX_GUESTS * 3;

export type HostEvent =
  | { type: 'linked'; connection: number; kind: LinkKind }
  | { type: 'received'; connection: number; data: unknown }
  | { type: 'unlinked'; connection: number }
  | { type: 'settle-claim'; connection: number; granted: boolean }
  | { type: 'command'; command: Command }
  | { type: 'tick' | 'woke' | 'close' };

export type Question = { connection: number; seat: Seat } & Extract<
  GuestMessage,
  { type: 'top10' | 'note' | 'act' }
>;

export interface HostOutput {
  /** When true, save the room before sending: no guest may hear of a point that could be lost. */
  changed: boolean;
  send: { connection: number; message: HostMessage }[];
  drop: number[];
  /** What takes the stored matches or the class's list to answer. */
  asked: Question[];
}

function emptyOutput(): HostOutput {
  return { changed: false, send: [], drop: [], asked: [] };
}

/** The room's one authority. Events and the time go in; the room's state and messages come out. */
export class Host {
  readonly room: Room;
  /** A guest on a later release has been turned away. */
  isOutdated = false;
  readonly connections = new Map<number, Connection>();
  readonly #games: Games;
  readonly #random: Random;
  readonly #presence: Presence;
  readonly #publisher: Publisher;
  #output = emptyOutput();
  #closed = false;
  #wasHeld = false;

  /** `room` may be a saved one, from another run with another clock. */
  constructor(room: Room, games: Games, random: Random, now: number) {
    this.room = room;
    this.#games = games;
    this.#random = random;
    this.#presence = new Presence(room);
    this.#publisher = new Publisher(room, this.connections);
    this.#interrupt(room.now, now);
    room.now = now;
  }

  get game(): Game {
    return gameNamed(this.#games, (this.room.match ?? this.room).setup.game);
  }

  /** Whether the match waits, because no guest can reach the host. */
  get held(): boolean {
    return this.#presence.isCutOff;
  }

  get mayLackAnswers(): boolean {
    return this.#presence.mayLackAnswers;
  }

  get #live(): LiveMatch | null {
    const { room, game } = this;
    return room.match && { room, match: room.match, game };
  }

  handle(event: HostEvent, now: number): HostOutput {
    const output = (this.#output = emptyOutput());
    if (this.#closed) return output;
    if (event.type === 'woke' || now - this.room.now > ASLEEP_MS)
      this.#interrupt(this.room.now, now);
    this.room.now = now;
    this.#apply(event, now);
    if (event.type === 'tick') this.#sweep(now);
    this.#runMatch(now);
    output.send.push(...this.#publisher.flush(this.#games, this.held, now));
    return output;
  }

  #apply(event: HostEvent, now: number): void {
    const connection = 'connection' in event ? this.connections.get(event.connection) : undefined;
    switch (event.type) {
      case 'linked':
        if (this.connections.size >= MAX_CONNECTIONS) this.#output.drop.push(event.connection);
        else
          this.connections.set(event.connection, new Connection(event.connection, event.kind, now));
        return;
      case 'received':
        return connection && this.#receive(connection, event.data, now);
      case 'unlinked':
        return void this.connections.delete(event.connection);
      case 'settle-claim':
        return connection && this.#settleClaim(connection, event.granted, now);
      case 'command': {
        const { room, mayLackAnswers } = this;
        const moment = { games: this.#games, random: this.#random, now, mayLackAnswers };
        applyCommand(room, event.command, moment);
        for (const each of this.connections.values())
          if (each.seat !== null && !room.seats.some(({ id }) => id === each.seat))
            this.#dismiss(each, { reason: 'no-seat' }, now);
        return this.#changed('now');
      }
      case 'close':
        this.#closed = true;
        return this.connections.forEach((each) => this.#dismiss(each, { reason: 'closed' }, now));
    }
  }

  #receive(connection: Connection, data: unknown, now: number): void {
    if (connection.kind !== 'local' && !connection.withinRate(now)) return this.#drop(connection);
    if (connection.dismissedAt !== null) return;
    const hello = connection.isKnown
      ? undefined
      : parseJson(AnyHelloSchema, data, MAX_GUEST_MESSAGE);
    if (hello && hello.version !== PROTOCOL_VERSION) {
      this.isOutdated ||= hello.version > PROTOCOL_VERSION;
      return this.#dismiss(connection, { reason: 'version', hostVersion: PROTOCOL_VERSION }, now);
    }
    const message = parseJson(GuestMessageSchema, data, MAX_GUEST_MESSAGE);
    if (!message) return;
    connection.heardAt = now;
    if (message.type === 'hello')
      return connection.isKnown
        ? void (connection.due = 'view')
        : this.#greet(connection, message, now);
    if (message.type === 'knock') return this.#invite(connection);
    if (message.type === 'beat') {
      connection.roundTripMs = Math.max(0, now - message.echo);
      if (message.behind) connection.due = 'view';
    }
    const seat = this.room.seats.find(({ id }) => id === connection.seat);
    if (seat && seat.status !== 'removed') this.#serve(connection, seat, message, now);
  }

  #serve(connection: Connection, seat: Seat, message: GuestMessage, now: number): void {
    this.#heard(connection, seat, now);
    if (message.type === 'top10' || message.type === 'note')
      this.#output.asked.push({ ...message, connection: connection.id, seat });
    if (message.type === 'level') {
      connection.due ??= 'update';
      if (chooseLevel(this.room, seat, this.game, message.level)) this.#changed('tally');
    }
    if (message.type === 'leave' && !seat.isHost) {
      leave(this.room, seat);
      this.#drop(connection);
      this.#changed('soon');
    }
    if (message.type === 'act') this.#take(connection, seat, message);
  }

  #take(connection: Connection, seat: Seat, sent: Actions): void {
    const live = this.#live;
    if (live?.match.id !== matchOfRound(sent.round))
      return void this.#output.asked.push({
        ...sent,
        type: 'act',
        connection: connection.id,
        seat,
      });
    const { match, game } = live;
    const round = match.rounds.find(({ id }) => id === sent.round);
    const actions = actionsFor(game, sent);
    if (!round || !actions) return;
    const turn = round.status === 'skipped' ? undefined : dealIn(live, seat, round);
    const before = { ...turn };
    if (turn) takeActions(game, match.setup.settings, round, turn, actions);
    if (round.status === 'open' && turn?.outcome && !before.outcome)
      log(this.room, 'answered', seat);
    if (turn?.acted !== before.acted) this.#changed(round.status === 'open' ? 'tally' : 'soon');
    connection.due ??= 'update';
    if (round.status !== 'open')
      this.#output.send.push({ connection: connection.id, message: takenReply(sent, round, turn) });
  }

  #invite({ id }: Connection): void {
    if (this.room.locked) return;
    const invitation = invitationTo(this.room, this.game);
    this.#output.send.push({ connection: id, message: { type: 'invitation', invitation } });
  }

  #greet(connection: Connection, hello: Hello, now: number): void {
    const admission = admit(this.room, hello, connection.kind === 'local');
    if ('refusal' in admission) return this.#dismiss(connection, admission.refusal, now);
    if ('seat' in admission) return this.#seat(connection, admission.seat, now);
    for (const other of this.connections.values())
      if (other.claim?.secret === hello.secret) this.#drop(other);
    connection.claim = { seat: admission.claimed.id, secret: hello.secret };
    connection.due = 'view';
  }

  #settleClaim(connection: Connection, granted: boolean, now: number): void {
    const { claim } = connection;
    if (!claim) return;
    const seat = this.room.seats.find(({ id }) => id === claim.seat);
    if (!granted || !seat) return this.#dismiss(connection, { reason: 'declined' }, now);
    for (const other of this.connections.values()) {
      if (other.seat === seat.id) this.#dismiss(other, { reason: 'replaced' }, now);
    }
    seat.secret = claim.secret;
    connection.claim = null;
    this.#seat(connection, seat, now);
  }

  #seat(connection: Connection, seat: Seat, now: number): void {
    // The same guest's other link. It isn't told to stop: a late hello may be what is displacing it.
    for (const other of this.connections.values()) if (other.seat === seat.id) this.#drop(other);
    connection.seat = seat.id;
    connection.due = 'view';
    if (seat.status !== 'removed') this.#heard(connection, seat, now);
    this.#changed('soon');
  }

  #heard(connection: Connection, seat: Seat, now: number): void {
    this.#presence.heard(seat, now);
    if (seat.status !== 'here') {
      retakeSeat(this.room, seat);
      seat.status = 'here';
      log(this.room, 'back', seat);
      connection.due = 'view';
      this.#changed('soon');
    }
    joinTeam(this.room, seat);
    const live = this.#live;
    if (live?.match.phase === 'round') dealIn(live, seat);
  }

  #dismiss(connection: Connection, refusal: Refusal, now: number): void {
    Object.assign(connection, { seat: null, claim: null, dismissedAt: now });
    this.#output.send.push({ connection: connection.id, message: { type: 'goodbye', refusal } });
  }

  #drop(connection: Connection): void {
    this.connections.delete(connection.id);
    this.#output.drop.push(connection.id);
  }

  #changed(urgency: 'now' | 'soon' | 'tally'): void {
    this.#output.changed = true;
    this.#publisher.mark(urgency);
  }

  /** The time for which the host's page did not run counts for nobody. */
  #interrupt(since: number, now: number): void {
    if (this.room.match) runClock(this.room.match, false, since);
    for (const connection of this.connections.values()) connection.heardAt = now;
    this.#presence.startAfresh(now);
    this.#publisher.mark('now');
  }

  #sweep(now: number): void {
    for (const connection of this.connections.values()) {
      const idleSince = connection.isKnown ? connection.heardAt : connection.openedAt;
      const idle = connection.kind !== 'local' && now - idleSince > IDLE_CONNECTION_MS;
      if (idle || now - (connection.dismissedAt ?? now) > GOODBYE_MS) this.#drop(connection);
    }
    for (const seat of this.#presence.dropped) {
      dropOff(this.room, seat);
      this.#changed('soon');
    }
    for (const seat of isBetweenMatches(this.room) ? this.#presence.longGone : []) {
      freeSeat(seat);
      this.#changed('soon');
    }
  }

  #runMatch(now: number): void {
    const live = this.#live;
    if (!live) return;
    const [{ match }, { held }] = [live, this];
    const { phase } = match;
    // The silence took a while to notice, and costs nobody any time.
    if (held) runClock(match, false, this.#presence.lastHeardAt);
    if (!match.paused && phase === 'round' && isRoundOver(live, now)) closeRound(live, now);
    const running = !match.paused && !held;
    if (running && phase === 'reveal' && isOverdue(match.interval, now)) advance(live, now);
    if (match.phase !== phase || held !== this.#wasHeld) this.#changed('now');
    this.#wasHeld = held;
    runClock(match, running, now);
  }
}
