import { gameNamed, type Games } from '../../../core/game.ts';
import { BEAT_MS, type HostMessage, type RoomView } from '../protocol/protocol.ts';
import type { Room } from '../state.ts';
import type { Connection } from './connection.ts';
import { lobbyFor, roomView, tallies, youView } from './views.ts';

/** Comings, goings and counts reach everyone at most this often, however many there are. */
const GATHER_MS = 500;

/** Decides who is told what, and when. An answer costs one small reply, not a broadcast. */
export class Publisher {
  readonly #room: Room;
  readonly #connections: ReadonlyMap<number, Connection>;
  #gathered: { due: 'view' | 'update'; since: number } | null = null;
  #urgent = false;
  #beatAt = -Infinity;

  constructor(room: Room, connections: ReadonlyMap<number, Connection>) {
    this.#room = room;
    this.#connections = connections;
  }

  mark(urgency: 'now' | 'soon' | 'tally'): void {
    this.#gathered ??= { due: 'update', since: this.#room.now };
    if (urgency !== 'tally') this.#gathered.due = 'view';
    if (urgency === 'now') this.#urgent = true;
  }

  flush(games: Games, held: boolean, now: number): { connection: number; message: HostMessage }[] {
    const room = this.#room;
    const game = gameNamed(games, (room.match ?? room).setup.game);
    const gathered = this.#gathered;
    const broadcast =
      gathered && (this.#urgent || now - gathered.since >= GATHER_MS) ? gathered.due : null;
    const beatDue = this.#urgent || now - this.#beatAt >= BEAT_MS;
    if (broadcast) this.#gathered = null;
    if (beatDue) this.#beatAt = now;
    this.#urgent = false;

    let shared: RoomView | undefined;
    let tallyFor: ReturnType<typeof tallies> | undefined;
    const news = (connection: Connection, due: 'view' | 'update'): HostMessage => {
      const seat = room.seats.find(({ id }) => id === connection.seat);
      if (!seat || seat.status === 'removed') return connection.waiting(now);
      const lobby = lobbyFor(room, seat);
      if (lobby) {
        const next = gameNamed(games, lobby.setup.game);
        const [you, tally] = [youView(lobby, seat, next), tallies(lobby, next)(seat.id)];
        return connection.view(roomView(lobby, next, held), you, tally, now);
      }
      const tally = (tallyFor ??= tallies(room, game))(seat.id);
      if (due === 'update') return connection.update(youView(room, seat, game), tally, now);
      return connection.view(
        (shared ??= roomView(room, game, held)),
        youView(room, seat, game),
        tally,
        now,
      );
    };

    const messages: { connection: number; message: HostMessage }[] = [];
    for (const connection of this.#connections.values()) {
      const due = broadcast === 'view' ? broadcast : (connection.due ?? broadcast);
      connection.due = null;
      if (!connection.isKnown) continue;
      if (due) messages.push({ connection: connection.id, message: news(connection, due) });
      if (beatDue) messages.push({ connection: connection.id, message: connection.beat(now) });
    }
    return messages;
  }
}
