import { shuffled, type Random } from '../../../core/random.ts';
import { isSeated, type Room, type Seat } from '../state.ts';

/** Puts everyone into this many teams at random, or with 0 into none. */
export function drawTeams(room: Room, count: number, random: Random): void {
  room.teams = count;
  for (const seat of room.seats) delete seat.team;
  for (const seat of shuffled(room.seats.filter(isSeated), random)) joinTeam(room, seat);
}

/** Whoever has no team goes into the smallest. */
export function joinTeam({ teams, seats }: Room, seat: Seat): void {
  if (!teams || seat.team !== undefined) return;
  const sizes = Array.from(
    { length: teams },
    (_, team) => seats.filter((each) => isSeated(each) && each.team === team).length,
  );
  seat.team = sizes.indexOf(Math.min(...sizes));
}
