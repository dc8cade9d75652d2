import type { Game, Plan } from '../../../core/game.ts';
import { currentRound, isBetweenMatches, type Room, type Seat } from '../state.ts';

function levelsOf({ match, setup }: Room, game: Game): Plan['levels'] {
  return game.plan((match?.setup ?? setup).settings).levels;
}

/** The level at which a seat is dealt in, where the plan has levels. */
export function levelOf(room: Room, seat: Seat, game: Game): string | undefined {
  return levelFrom(levelsOf(room, game), seat);
}

export function levelFrom(levels: Plan['levels'], seat: Seat): string | undefined {
  const wanted = [seat.givenLevel, seat.level, seat.lastLevel];
  return levels && (wanted.find((each) => each && levels.all.includes(each)) ?? levels.usual);
}

/** A level that comes from the teacher or the class's past is never named to a guest. */
export function isLevelOwn({ givenLevel, level, lastLevel }: Seat): boolean {
  return givenLevel === undefined && (level !== undefined || lastLevel === undefined);
}

export function isLate({ match }: Room, { id }: Seat): boolean {
  return id >= (match?.firstLateSeat ?? Infinity);
}

/** During a match, only a player who has made no choice yet. */
export function mayChooseLevel(room: Room, seat: Seat): boolean {
  const hasNone = (seat.level ?? seat.lastLevel) === undefined;
  return seat.givenLevel === undefined && (isBetweenMatches(room) || hasNone);
}

/** True if the choice was taken. */
export function chooseLevel(room: Room, seat: Seat, game: Game, level: string): boolean {
  if (!levelsOf(room, game)?.all.includes(level) || !mayChooseLevel(room, seat)) return false;
  seat.level = level;
  // A latecomer was dealt in before they could choose, and changes hands if theirs is untouched.
  const round =
    room.match?.phase === 'round' && isLate(room, seat) ? currentRound(room.match) : undefined;
  const turn = round?.turns.find((each) => each.entrant === seat.id);
  if (round && turn?.acted === 0) turn.progress = game.begin(round.deal, level);
  return true;
}
