import type { Game } from '../../core/game.ts';
import { playerOf, type Entrant, type Match as Account } from '../../matches/rules/match.ts';
import type { Player } from '../../matches/rules/player.ts';
import { required } from '../../core/failures.ts';
import { closedRounds, hasPlayed, knownName, type Match, type Room, type Seat } from './state.ts';

// Turns a room's seats and rounds into the account of its match.

export function entrantAt(seat: Seat): Entrant {
  const name = knownName(seat);
  const player = {
    id: seat.player,
    name,
    ...(seat.typedName !== name && { typed: seat.typedName }),
    ...(seat.isHost ? { isHost: true as const } : { device: seat.device }),
  };
  return { id: seat.id, name: seat.name, players: [player] };
}

export function playerAt(seat: Seat): Player {
  return required(playerOf(entrantAt(seat)), 'player');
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
