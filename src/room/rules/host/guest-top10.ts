import { nameKey } from '../../../core/players/names.ts';
import { playerAt } from '../account.ts';
import { underAliases } from './seats.ts';
import { NO_CLASS } from '../../../matches/rules/class-info.ts';
import { isSeated, type Room, type Seat } from '../state.ts';
import { type PersonOf, type Player } from '../../../matches/rules/player.ts';
import type { Top10 } from '../../../matches/rules/top10-rows.ts';
import { isShown, type OwnTop10 } from '../../../matches/rules/top10.ts';

/**
 * A TOP10 as one guest may see it: ranks and points, and their own row in full. A class's room names
 * only those who are in it now.
 */
export function guestTop10(
  room: Room,
  guest: Seat,
  { ranking, rows }: OwnTop10,
  personOf: PersonOf = () => undefined,
): Top10 {
  const { classId, projector } = (room.match ?? room).setup;
  const idOf = (player: Player): string => personOf(player)?.id ?? nameKey(player.name);
  const seated = new Map(
    room.seats
      .filter((seat) => isSeated(seat) && (seat.status === 'here' || classId === NO_CLASS))
      .map((seat) => [idOf(playerAt(seat)), seat]),
  );
  return {
    ranking,
    rows: underAliases(room, rows).flatMap(({ rank, name, result, figures, players, person }) => {
      const ids = person ? [person.id] : players.map((player) => nameKey(player.name));
      const seat = ids.map((id) => seated.get(id)).find(Boolean);
      // Anyone can type an absent child's name. Only a player who has played as them has their figures.
      const isOwn = seat === guest && players.some(({ id }) => id === guest.player);
      if (!isOwn && !isShown({ rank, name, result }, projector)) return [];
      const shown = classId === NO_CLASS ? name : (seat?.name ?? null);
      return { rank, name: shown, result, ...(isOwn && { figures }) };
    }),
  };
}
