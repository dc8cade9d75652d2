import { gameNamed } from '../../../core/game.ts';
import type { PersonOf } from '../../../matches/rules/player.ts';
import type { Top10 } from '../../../matches/rules/top10-rows.ts';
import { top10, type OwnTop10 } from '../../../matches/rules/top10.ts';
import { seatedIn } from '../../rules/account.ts';
import { guestTop10 } from '../../rules/host/guest-top10.ts';
import type { Room, Seat } from '../../rules/state.ts';
import { pastOf } from '../past.ts';
import type { Ports } from '../ports.ts';

/** The TOP10 that a room counts for. It is worked out once for all the guests who ask. */
export class GuestsTop10 {
  readonly stop: () => void;
  readonly #room: Room;
  readonly #ports: Ports;
  #last: { of: string; table: Promise<OwnTop10 & { personOf?: PersonOf }> } | null = null;

  constructor(room: Room, ports: Ports) {
    this.#room = room;
    this.#ports = ports;
    this.stop = ports.history.watch(() => (this.#last = null));
  }

  async seenBy(guest: Seat): Promise<Top10> {
    const { game, classId, settings } = (this.#room.match ?? this.#room).setup;
    const ranking = gameNamed(this.#ports.games, game).ranking(settings);
    const seated = seatedIn(this.#room);
    const of = [classId, ranking.id, ...seated.map(({ signature }) => signature)].join();
    if (this.#last?.of !== of) {
      const table = pastOf(this.#ports, classId, seated).then(({ matches, personOf }) => ({
        ...top10(matches, ranking, personOf),
        personOf,
      }));
      this.#last = { of, table };
    }
    const table = await this.#last.table;
    return guestTop10(this.#room, guest, table, table.personOf);
  }
}
