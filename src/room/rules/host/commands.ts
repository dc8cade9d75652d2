import { required } from '../../../core/failures.ts';
import { gameNamed, type Games } from '../../../core/game.ts';
import type { Random } from '../../../core/random.ts';
import { NO_CLASS } from '../../../matches/rules/class-info.ts';
import {
  currentRound,
  isBetweenMatches,
  isSeated,
  type Aliases,
  type Room,
  type Setup,
} from '../state.ts';
import { addTime, advance, endRound, startMatch, voidRound, type LiveMatch } from './match.ts';
import {
  checkNewName,
  forgetLeavers,
  freeAbsentSeats,
  isFull,
  setAliases,
  leftFromLastClass,
} from './seats.ts';
import { drawTeams } from './teams.ts';

/** What the person at the host's screen can do. */
export type Command =
  | { type: 'start' }
  /** Sets up the next match only. Its class stays. */
  | { type: 'plan'; setup: Setup }
  | { type: 'configure'; setup: Setup; aliases: Aliases | null }
  /** The room and its finished match are another class's. */
  | { type: 'move-to-class'; classId: string }
  | { type: 'clear-last-class' }
  | { type: 'lock'; locked: boolean }
  | { type: 'draw-teams'; count: number }
  | { type: 'set-team'; seat: number; team: number }
  | { type: 'pause'; paused: boolean }
  /** With a `round`, it is for that round and no other. */
  | { type: 'add-time'; ms: number; round?: string }
  | { type: 'end-round' | 'skip' | 'next'; round?: string }
  /** `go-on` is for a match that waits because no guest can reach the host. */
  | { type: 'end-match' | 'go-on' | 'lobby' }
  | { type: 'remove' | 'restore'; seat: number }
  | { type: 'rename'; seat: number; name: string }
  /** With no `level`, the player's own choice stands again. */
  | { type: 'set-level'; seat: number; level: string | undefined }
  /** Not the person's own doing: what the class's list says. */
  | { type: 'name-class'; name: string | undefined }
  | { type: 'leave-class' }
  | { type: 'recall-level'; seat: number; level: string };

const MATCHES_REMEMBERED = 50;

/** What a command needs besides the room. */
export interface Moment {
  games: Games;
  random: Random;
  now: number;
  /** Whether a guest who is out of reach may have acted. */
  mayLackAnswers: boolean;
}

function controlMatch(live: LiveMatch, command: Command, moment: Moment): void {
  const { now, mayLackAnswers } = moment;
  const { match } = live;
  if (match.phase === 'final') return;
  if ('round' in command && command.round !== currentRound(match).id) return;
  if (command.type === 'pause') match.paused = command.paused;
  if (command.type === 'go-on') match.goesOnAlone = true;
  if (match.phase === 'reveal' && command.type === 'next') advance(live, now);
  else if (match.phase === 'round') {
    if (command.type === 'add-time') addTime(match, command.ms, now);
    const untouched =
      !mayLackAnswers && currentRound(match).turns.every(({ acted }) => acted === 0);
    // Nobody has played such a round, so it would only put zeros in the TOP10.
    const isVoid = untouched && live.game.plan(match.setup.settings).continuous;
    if (command.type === 'end-round' && isVoid) return controlMatch(live, { type: 'skip' }, moment);
    if (command.type === 'end-match' && untouched) voidRound(match);
    else if (command.type === 'end-round' || command.type === 'end-match') endRound(live, now);
    if (command.type === 'skip') {
      voidRound(match);
      advance(live, now);
    }
  }
  if (command.type === 'end-match') Object.assign(match, { phase: 'final', paused: false });
}

/** A command that doesn't fit the moment, such as a second tap on Start, does nothing. */
export function applyCommand(room: Room, command: Command, moment: Moment): void {
  const { games, random, now } = moment;
  const { match } = room;
  const between = isBetweenMatches(room);
  const seat = 'seat' in command ? room.seats.find(({ id }) => id === command.seat) : undefined;
  switch (command.type) {
    case 'start': {
      if (!between) return;
      // A rematch is the same match again, unless another has been planned.
      const setup = match && !room.usualSetup ? match.setup : room.setup;
      startMatch(room, setup, gameNamed(games, setup.game), random, now);
      room.played = [...room.played, required(room.match, 'match').id].slice(-MATCHES_REMEMBERED);
      for (const each of room.seats.filter(isSeated)) each.playedFor = setup.classId;
      room.setup = room.usualSetup ?? room.setup;
      delete room.usualSetup;
      return;
    }
    case 'plan':
      room.usualSetup = { ...(room.usualSetup ?? room.setup), classId: command.setup.classId };
      room.setup = command.setup;
      return;
    case 'move-to-class':
      for (const owner of between ? [room, room.match] : [])
        if (owner) owner.setup = { ...owner.setup, classId: command.classId };
      for (const each of between ? room.seats.filter(isSeated) : [])
        each.playedFor &&= command.classId;
      if (between && room.usualSetup)
        room.usualSetup = { ...room.usualSetup, classId: command.classId };
      return;
    case 'clear-last-class': {
      const fromLastClass = leftFromLastClass(room);
      room.seats = room.seats.filter((each) => !fromLastClass.includes(each));
      return;
    }
    case 'name-class':
      room.className = command.name;
      return;
    case 'leave-class':
      room.setup = { ...(room.usualSetup ?? room.setup), classId: NO_CLASS };
      delete room.usualSetup;
      room.match = null;
      return;
    case 'recall-level':
      if (seat) seat.lastLevel = command.level;
      return;
    case 'configure':
      if (!between) return;
      // The finished match goes first, so that its report keeps the names that it was played under.
      applyCommand(room, { type: 'lobby' }, moment);
      if (command.setup.projector) room.seats = room.seats.filter(({ isHost }) => !isHost);
      room.setup = command.setup;
      delete room.usualSetup;
      return setAliases(room, command.aliases);
    case 'draw-teams':
      if (!between) return;
      // A finished match keeps the teams that played it.
      applyCommand(room, { type: 'lobby' }, moment);
      return drawTeams(room, command.count, random);
    case 'set-team':
      if (seat && match?.phase !== 'final' && command.team < (room.teams ?? 0))
        seat.team = command.team;
      return;
    case 'lock':
      room.locked = command.locked;
      return;
    case 'lobby':
      if (!between) return;
      room.match = null;
      freeAbsentSeats(room);
      return forgetLeavers(room);
    case 'remove':
      if (seat && !seat.isHost) seat.status = 'removed';
      return;
    case 'restore':
      if (seat?.status === 'removed' && !isFull(room)) seat.status = 'away';
      return;
    case 'set-level':
      if (seat) seat.givenLevel = command.level;
      return;
    case 'rename': {
      const checked = checkNewName(room, command.seat, command.name);
      if (!seat || !('name' in checked)) return;
      seat.name = seat.givenName = checked.name;
      delete seat.playedAs;
      return;
    }
    default:
      if (match)
        controlMatch({ room, match, game: gameNamed(games, match.setup.game) }, command, moment);
  }
}
