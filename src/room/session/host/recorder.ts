import { reporting } from '../../../core/failures.ts';
import { gameNamed } from '../../../core/game.ts';
import { takingTurns } from '../../../core/in-turn.ts';
import { nextStamp } from '../../../core/record.ts';
import type { Match } from '../../../matches/rules/match.ts';
import { isDeleted } from '../../../storage/deletions.ts';
import { accountOf, entrantAt } from '../../rules/account.ts';
import { creditLate, takenReply } from '../../rules/host/actions.ts';
import type { Actions, Taken } from '../../rules/protocol/protocol.ts';
import {
  actedIn,
  classOf,
  closedRounds,
  matchOfRound,
  type Room,
  type Seat,
} from '../../rules/state.ts';
import type { Ports } from '../ports.ts';
import type { HostedRoom } from './room-store.ts';

/** Keeps the stored account of the room's matches in step with the room. */
export class Recorder {
  readonly #room: Room;
  readonly #ports: Ports;
  readonly #inTurn = takingTurns();
  /** What the account was last written from. */
  #written = { match: '', rounds: 0, state: '' };
  #givenNames: Map<number, string | undefined>;
  #savedAt: number;

  constructor({ room, savedAt }: HostedRoom, ports: Ports) {
    this.#room = room;
    this.#ports = ports;
    this.#savedAt = savedAt;
    this.#givenNames = new Map(room.seats.map(({ id, givenName }) => [id, givenName]));
    // A room that is resumed writes its match again, in case that save never landed.
    if (room.match)
      this.#written = { match: room.match.id, rounds: closedRounds(room.match).length, state: '' };
    this.record();
  }

  /** Call it after every change to the room. */
  record(): void {
    const { games, history, time } = this.#ports;
    const { match, seats } = this.#room;
    for (const seat of seats) {
      if (seat.givenName !== this.#givenNames.get(seat.id)) this.#renameInEarlierMatches(seat);
      this.#givenNames.set(seat.id, seat.givenName);
    }
    if (!match) return;
    const rounds = closedRounds(match);
    const names = seats.map(({ name, status, team }) => (status === 'removed' ? '' : [name, team]));
    const state = JSON.stringify([match.id, rounds.length, actedIn(rounds), names]);
    const before = this.#written;
    if (state === before.state || !rounds.some(({ turns }) => turns.length > 0)) return;
    this.#written = { match: match.id, rounds: rounds.length, state };
    const now = (this.#savedAt = nextStamp({ savedAt: this.#savedAt }, time.wall()));
    const game = gameNamed(games, match.setup.game);
    const account = structuredClone(accountOf(this.#room, match, game, now));
    if (match.id !== before.match || rounds.length > before.rounds)
      return void history.save(match.id, account);
    // Only a new round brings back a match that the host has deleted.
    void this.#inTurn(async () => {
      if (!(await isDeleted(history.records, history.type, match.id)))
        await history.save(match.id, account);
    });
  }

  /** Credits actions to a match that the room has left behind. Undefined while that can't be read. */
  takeLate(seat: Seat, sent: Actions): Promise<Taken | undefined> {
    const { games, history, time } = this.#ports;
    const id = matchOfRound(sent.round);
    return this.#inTurn(async () => {
      const stored = this.#room.played.includes(id) ? await history.read(id) : undefined;
      if (!stored) return history.records.trouble ? undefined : takenReply(sent);
      const account = { ...structuredClone(stored), savedAt: nextStamp(stored, time.wall()) };
      const reply = creditLate(account, seat, sent, games);
      await history.save(id, account);
      return reply;
    });
  }

  #renameInEarlierMatches(seat: Seat): void {
    const { history } = this.#ports;
    const [renamed, classId] = [entrantAt(seat), classOf(this.#room)];
    // In another class's lesson, the same tablet was another child's.
    const rename = (match: Match): Match =>
      match.classId.value !== classId
        ? match
        : {
            ...match,
            savedAt: nextStamp(match, 0),
            entrants: match.entrants.map((each) =>
              each.id === seat.id ? { ...renamed, team: each.team } : each,
            ),
          };
    for (const id of this.#room.played.filter((each) => each !== this.#room.match?.id))
      this.#inTurn(() => history.change(id, rename)).catch(reporting('renaming a player'));
  }
}
