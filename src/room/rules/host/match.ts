import { WALL_PAGE_MS, type Game } from '../../../core/game.ts';
import {
  randomAt,
  randomSeed,
  randomText,
  seededRandom,
  type Random,
} from '../../../core/random.ts';
import { closeTurn } from '../../../core/round.ts';
import { elapsedMs, resumeClock, startClock, stopClock } from '../../../core/time/clock.ts';
import type { Turn } from '../../../matches/rules/match.ts';
import { BEAT_MS } from '../protocol/protocol.ts';
import {
  currentRound,
  isSeated,
  log,
  roundId,
  type Match,
  type Room,
  type RoomRound,
  type Seat,
  type Setup,
} from '../state.ts';
import { deadlineOf, turnIn } from './actions.ts';
import { levelOf } from './levels.ts';
import { forgetLeavers, freeAbsentSeats } from './seats.ts';

/** A round stays open this much longer, so that the last moment's answers make its reveal. */
const GRACE_MS = 800;
const REVEAL_MS = 6_000;
/** A class needs longer to read the solution wall. */
const PROJECTOR_REVEAL_MS = 15_000;

/** A room with a match under way, and that match's game. */
export interface LiveMatch {
  room: Room;
  match: Match;
  game: Game;
}

export function startMatch(
  room: Room,
  setup: Setup,
  game: Game,
  random: Random,
  now: number,
): void {
  freeAbsentSeats(room);
  forgetLeavers(room);
  room.match = {
    id: randomText(12, random),
    setup,
    seed: randomSeed(random),
    rounds: [],
    phase: 'round',
    interval: startClock(null, now),
    paused: false,
    firstLateSeat: room.nextSeat,
  };
  advance({ room, match: room.match, game }, now);
}

/** Deals the next round, or ends the match. */
export function advance(live: LiveMatch, now: number): void {
  const { room, match, game } = live;
  const { rounds, limitMs, leadInMs } = game.plan(match.setup.settings);
  const number = match.rounds.length;
  match.paused = false;
  match.phase = number < rounds ? 'round' : 'final';
  if (match.phase === 'final') return;
  const random = seededRandom(randomSeed(() => randomAt(match.seed, number)));
  const earlier = match.rounds.map(({ deal }) => deal);
  match.rounds.push({
    id: roundId(match, number),
    number: number + 1,
    deal: game.deal(match.setup.settings, earlier, random),
    clock: startClock(limitMs, now, leadInMs),
    turns: [],
    status: 'open',
  });
  for (const seat of room.seats) {
    if (seat.status === 'here' || (seat.status === 'away' && seat.expected)) dealIn(live, seat);
    delete seat.expected;
  }
}

/** One who drops off with nothing left to do in this round is expected in the next. */
export function dropOff(room: Room, seat: Seat): void {
  const { match } = room;
  seat.status = 'away';
  seat.expected = !!match && (match.phase === 'reveal' || !!turnOf(match, seat.id)?.outcome);
  log(room, 'away', seat);
}

export function turnOf(match: Match, seatId: number): Turn | undefined {
  return currentRound(match).turns.find((turn) => turn.entrant === seatId);
}

export function dealIn(
  { room, match, game }: LiveMatch,
  seat: Seat,
  round: RoomRound = currentRound(match),
): Turn {
  return turnIn(round, seat, () => game.begin(round.deal, levelOf(room, seat, game)));
}

/** The match's players who have no result in this round. One who dropped off may yet come back with it. */
export function awaitedSeats(room: Room, match: Match): Seat[] {
  const open = currentRound(match).turns.filter(({ outcome }) => !outcome);
  return room.seats.filter(
    (seat) =>
      isSeated(seat) && seat.heardIn === match.id && open.some((turn) => turn.entrant === seat.id),
  );
}

export function isRoundOver({ room, match }: LiveMatch, now: number): boolean {
  const round = currentRound(match);
  if (elapsedMs(round.clock, now) >= deadlineOf(round) + GRACE_MS) return true;
  // Whoever was dealt in has a moment to be heard.
  const isUnheard = room.seats.some(
    ({ status, heardIn }) => status === 'here' && heardIn !== match.id,
  );
  if (isUnheard && match.rounds.length === 1 && elapsedMs(round.clock, now) < BEAT_MS * 2)
    return false;
  return round.turns.some(({ outcome }) => outcome) && awaitedSeats(room, match).length === 0;
}

export function closeRound({ room, match, game }: LiveMatch, now: number): void {
  const round = currentRound(match);
  // A tab that was closed just before the start was dealt in, but never played.
  const players = room.seats.filter(({ heardIn, isHost }) => isHost || heardIn === match.id);
  round.turns = round.turns.filter(
    ({ entrant, acted }) => acted > 0 || players.some(({ id }) => id === entrant),
  );
  const played = { ...round, game, settings: match.setup.settings };
  for (const turn of round.turns) turn.outcome = closeTurn(played, turn, now);
  round.clock = stopClock(round.clock, now);
  round.status = 'closed';
  const { autoNext, projector } = match.setup;
  const pages =
    game.wallPages?.(
      round.deal,
      round.turns.map(({ progress }) => progress),
    ) ?? 1;
  const wallMs = PROJECTOR_REVEAL_MS + (pages - 1) * WALL_PAGE_MS;
  match.interval = startClock(!autoNext ? null : projector ? wallMs : REVEAL_MS, now);
  match.phase = 'reveal';
  match.paused = false;
}

/** At the host's word, before its time is up. */
export function endRound(live: LiveMatch, now: number): void {
  const round = currentRound(live.match);
  closeRound(live, now);
  // A player with no link knew of no stop, so after one the host's clock says nothing of theirs.
  if (!round.wasStopped) round.endedMs = round.clock.spentMs;
}

/** The round counts for nobody. */
export function voidRound(match: Match): void {
  Object.assign(currentRound(match), { status: 'skipped', turns: [] });
}

export function addTime(match: Match, extraMs: number, now: number): void {
  const { clock } = currentRound(match);
  if (clock.limitMs !== null)
    clock.limitMs = Math.max(clock.limitMs, elapsedMs(clock, now)) + extraMs;
}

export function runClock(match: Match, running: boolean, now: number): void {
  const change = running ? resumeClock : stopClock;
  if (match.phase === 'reveal') match.interval = change(match.interval, now);
  if (match.phase !== 'round') return;
  const round = currentRound(match);
  round.clock = change(round.clock, now);
  if (!running) round.wasStopped = true;
}
