import * as v from 'valibot';
import { SecretSchema } from '../../../core/codes.ts';
import { fitsGame, type Games } from '../../../core/game.ts';
import { higher, latest, type RecordType } from '../../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../../core/schema.ts';
import type { RecordStore } from '../../../storage/records.ts';
import {
  actedIn,
  currentRound,
  RoomRoundSchema,
  RoomSchema,
  roundId,
  type RoomRound,
} from '../../rules/state.ts';

const HostedRoomSchema = v.object({
  savedAt: FiniteSchema,
  /** Gets the code back from the server. */
  token: SecretSchema,
  room: RoomSchema,
});
export type HostedRoom = v.InferOutput<typeof HostedRoomSchema>;

/** The match holds only its last round. `earlier` says how many come before that. */
const StoredRoomSchema = v.object({ ...HostedRoomSchema.entries, earlier: CountSchema });
type StoredRoom = v.InferOutput<typeof StoredRoomSchema>;

const CURRENT = 'current';

export function openRooms(games: Games): RecordType<StoredRoom> {
  const fits = ({ room: { setup, usualSetup, match } }: StoredRoom): boolean =>
    [setup, usualSetup ?? setup].every((each) => fitsGame(games, each)) &&
    (!match || fitsGame(games, match.setup, match.rounds));
  const schema = v.pipe(StoredRoomSchema, v.check(fits));
  return { name: 'open-room', store: 'open-room', schema, merge: latest };
}

export const earlierRounds: RecordType<RoomRound> = {
  name: 'earlier-round',
  store: 'open-room',
  schema: RoomRoundSchema,
  merge: (a, b) => higher(a, b, (round) => [actedIn([round])]),
};

/**
 * The open room. A round that is over is stored once, by itself, so that saving an answer costs the
 * same in any round. It holds secrets, and is left out of backups.
 */
export class RoomStore {
  readonly #records: RecordStore;
  readonly #rooms: RecordType<StoredRoom>;
  /** For each round that has a record: how many actions that holds. An answer can come late. */
  readonly #stored = new Map<string, number>();

  constructor(records: RecordStore, games: Games) {
    this.#records = records;
    this.#rooms = openRooms(games);
  }

  async load(): Promise<HostedRoom | undefined> {
    const [stored, rounds] = await Promise.all([
      this.#records.read(this.#rooms, CURRENT),
      this.#records.readAll(earlierRounds),
    ]);
    if (!stored) return undefined;
    // The host changes its room in place, and what storage holds must stay as it was saved.
    const { earlier, ...hosted } = structuredClone(stored);
    const { match } = hosted.room;
    for (const [id, round] of rounds) this.#stored.set(id, actedIn([round]));
    match?.rounds.unshift(
      ...Array.from({ length: earlier }, (_, index): RoomRound => {
        const id = roundId(match, index);
        // A round whose record was damaged keeps its number, and counts for nobody.
        return (
          structuredClone(rounds.get(id)) ?? {
            ...currentRound(match),
            id,
            number: index + 1,
            turns: [],
            status: 'skipped',
          }
        );
      }),
    );
    return hosted;
  }

  async save({ room, ...hosted }: HostedRoom): Promise<void> {
    const { match } = room;
    const earlier = match?.rounds.slice(0, -1) ?? [];
    for (const round of earlier) {
      if (this.#stored.get(round.id) === actedIn([round])) continue;
      this.#stored.set(round.id, actedIn([round]));
      void this.#records.save(earlierRounds, round.id, structuredClone(round), 'now');
    }
    const outdated =
      this.#stored.size > earlier.length
        ? [...this.#stored.keys()].filter((id) => !earlier.some((round) => round.id === id))
        : [];
    for (const id of outdated) this.#stored.delete(id);
    const short = { ...room, match: match && { ...match, rounds: match.rounds.slice(-1) } };
    await this.#records.save(
      this.#rooms,
      CURRENT,
      structuredClone({ ...hosted, room: short, earlier: earlier.length }),
      'now',
    );
    if (outdated.length > 0) void this.#records.remove(earlierRounds, outdated);
  }

  async clear(): Promise<void> {
    this.#stored.clear();
    await this.#records.remove(this.#rooms, [CURRENT]);
    await this.#records.remove(earlierRounds, await this.#records.ids(earlierRounds));
  }
}
