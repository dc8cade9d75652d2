import type { Game } from '../../core/game.ts';
import { membersOf, type Entrant, type Match as Account } from '../../matches/rules/match.ts';
import { makePlayer, type Player, type StoredPlayer } from '../../matches/rules/player.ts';
import {
  closedRounds,
  hasPlayed,
  isSeated,
  knownName,
  type Match,
  type Room,
  type Seat,
} from './state.ts';

// Turns a room's seats and rounds into the account of its match.

export function entrantAt(seat: Seat): Entrant {
  const { id, name, members, device, team } = seat;
  const players = members?.map((member) => ({ ...member, device })) ?? [storedAt(seat)];
  return {
    id,
    name,
    players,
    ...(members && { isTeam: true }),
    ...(team !== undefined && { team }),
  };
}

function storedAt(seat: Seat): StoredPlayer {
  const name = knownName(seat);
  return {
    id: seat.player,
    name,
    ...(seat.typedName !== name && { typed: seat.typedName }),
    ...(seat.isHost ? { isHost: true as const } : { device: seat.device }),
  };
}

/** A team is nobody on a class's list, so it has no level there and no row on the TOP10. */
export function playerAt(seat: Seat): Player {
  return makePlayer(storedAt(seat), seat.name);
}

/** Everyone who is in the room. */
export function seatedIn({ seats }: Room): Player[] {
  return seats
    .filter(isSeated)
    .flatMap((seat) => (seat.members ? membersOf(entrantAt(seat)) : playerAt(seat)));
}

/** A removed player has no part in it. */
export function accountOf({ seats }: Room, match: Match, game: Game, now: number): Account {
  const { settings, classId } = match.setup;
  const entrants = seats
    .filter((seat) => seat.status !== 'removed' && hasPlayed(match, seat))
    .map((seat) => entrantAt({ ...seat, ...(seat.playedAs?.match === match.id && seat.playedAs) }));
  return {
    savedAt: now,
    at: now,
    place: 'room',
    classId: { value: classId, savedAt: 0 },
    ranking: game.ranking(settings).id,
    setup: { game: game.id, settings },
    entrants,
    rounds: closedRounds(match).map(({ number, deal, clock, endedMs, turns }) => ({
      number,
      deal,
      clock,
      ...(endedMs !== undefined && { endedMs }),
      turns: turns.filter(({ entrant }) => entrants.some(({ id }) => id === entrant)),
    })),
    erased: [],
    offTop10: {},
  };
}
