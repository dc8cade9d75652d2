import * as v from 'valibot';
import { SecretSchema } from '../../../core/codes.ts';
import type { Games } from '../../../core/game.ts';
import { higher, latest, type RecordType } from '../../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../../core/schema.ts';
import {
  actedIn,
  currentRound,
  RoomRoundSchema,
  RoomSchema,
  roundId,
  SetupSchema,
  type RoomRound,
} from '../../rules/state.ts';
import { upgradeMatch, upgradeRoom } from '../../rules/upgrade.ts';
import type { Records } from '../ports.ts';

const HostedRoomSchema = v.object({
  savedAt: FiniteSchema,
  /** Gets the code back from the server. */
  token: SecretSchema,
  alone: v.boolean(),
  room: RoomSchema,
});
export type HostedRoom = v.InferOutput<typeof HostedRoomSchema>;

/** The match holds only its last round. `earlier` says how many come before that. */
const StoredRoomSchema = v.object({ ...HostedRoomSchema.entries, earlier: CountSchema });
const StoredRoundSchema = v.object({ setup: SetupSchema, rounds: v.array(RoomRoundSchema) });

const CURRENT = 'current';

/**
 * The open room. A round that is over is stored once, by itself, so that saving an answer costs the
 * same in any round. It holds secrets, and is left out of backups.
 */
export class RoomStore {
  readonly #records: Records;
  readonly #rooms: RecordType<v.InferOutput<typeof StoredRoomSchema>>;
  readonly #rounds: RecordType<v.InferOutput<typeof StoredRoundSchema>>;
  /** For each round that has a record: how many actions that holds. An answer can come late. */
  readonly #stored = new Map<string, number>();

  constructor(records: Records, games: Games) {
    this.#records = records;
    this.#rooms = {
      name: 'hosted-room',
      schema: StoredRoomSchema,
      // Version 1 held every round itself.
      migrations: [(old) => ({ ...(old as object), earlier: 0 })],
      upgradeParts: (stored) => ({ ...stored, room: upgradeRoom(stored.room, games) }),
      merge: latest,
    };
    this.#rounds = {
      name: 'hosted-round',
      schema: StoredRoundSchema,
      migrations: [],
      upgradeParts: (stored) => upgradeMatch(stored, games),
      merge: (a, b) => higher(a, b, ({ rounds }) => [actedIn(rounds)]),
    };
  }

  async load(): Promise<HostedRoom | undefined> {
    const [stored, rounds] = await Promise.all([
      this.#records.read(this.#rooms, CURRENT),
      this.#records.readAll(this.#rounds),
    ]);
    if (!stored) return undefined;
    // The host changes its room in place, and what storage holds must stay as it was saved.
    const { earlier, ...hosted } = structuredClone(stored);
    const { match } = hosted.room;
    for (const [id, stored] of rounds) this.#stored.set(id, actedIn(stored.rounds));
    match?.rounds.unshift(
      ...Array.from({ length: earlier }, (_, index): RoomRound => {
        const id = roundId(match, index);
        // A round whose record was damaged keeps its number, and counts for nobody.
        return (
          rounds.get(id)?.rounds[0] ?? { ...currentRound(match), id, turns: [], status: 'skipped' }
        );
      }),
    );
    return hosted;
  }

  async save({ room, ...hosted }: HostedRoom): Promise<void> {
    const { match } = room;
    const earlier = match?.rounds.slice(0, -1) ?? [];
    for (const round of earlier) {
      if (!match || this.#stored.get(round.id) === actedIn([round])) continue;
      this.#stored.set(round.id, actedIn([round]));
      void this.#records.save(
        this.#rounds,
        round.id,
        { setup: match.setup, rounds: [structuredClone(round)] },
        'now',
      );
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
    if (outdated.length > 0) void this.#records.remove(this.#rounds, outdated);
  }

  async clear(): Promise<void> {
    this.#stored.clear();
    await this.#records.remove(this.#rooms, [CURRENT]);
    await this.#records.remove(this.#rounds, [
      ...(await this.#records.readAll(this.#rounds)).keys(),
    ]);
  }
}
