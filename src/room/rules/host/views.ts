import { PUBLIC_PLACES, type Game, type Rival } from '../../../core/game.ts';
import type { Invitation } from '../protocol/invitation.ts';
import type { RoomView, Standing, Tally, You } from '../protocol/protocol.ts';
import type { Turn } from '../../../matches/rules/match.ts';
import { standings } from '../../../matches/rules/standings.ts';
import { teamStandings } from '../../../matches/rules/teams.ts';
import { NO_CLASS } from '../../../matches/rules/class-info.ts';
import {
  classOf,
  closedRounds,
  currentRound,
  hasPlayed,
  isSeated,
  type Match,
  type Room,
  type Seat,
} from '../state.ts';
import { isLate, isLevelOwn, levelOf, mayChooseLevel } from './levels.ts';
import { turnOf } from './match.ts';

/** A projector room names only its leaders, and nobody who has yet to score. */
function leaders<Row extends { points: number }>(rows: readonly Row[]): Row[] {
  return rows.filter(({ points }) => points > 0).slice(0, PUBLIC_PLACES);
}

function activeTurns(room: Room, match: Match): (Turn & { owner: Seat })[] {
  const seats = new Map(room.seats.map((seat) => [seat.id, seat]));
  return currentRound(match).turns.flatMap((turn) => {
    const owner = seats.get(turn.entrant);
    return owner && owner.status !== 'removed' ? { ...turn, owner } : [];
  });
}

function connectedIn({ seats }: Room): number {
  return seats.filter(({ status }) => status === 'here').length;
}

/** Whoever comes to a class's room after a match, such as the next class, learns nothing of it. */
export function lobbyFor(room: Room, seat: Seat): Room | null {
  const { match } = room;
  if (match?.phase !== 'final' || match.setup.classId === NO_CLASS) return null;
  if (seat.isHost || seat.heardIn === match.id || hasPlayed(match, seat)) return null;
  return { ...room, match: null, seats: room.seats.filter(({ status }) => status === 'here') };
}

export function invitationTo(room: Room, game: Game): Invitation {
  return {
    host: room.seats.find(({ isHost }) => isHost)?.name ?? null,
    game: game.id,
    ...(classOf(room) !== NO_CLASS && { isClass: true }),
    live: {
      settings: game.publicSettings((room.match ?? room).setup.settings),
      connected: connectedIn(room),
    },
  };
}

export function roomView(room: Room, game: Game, held: boolean): RoomView {
  const { match } = room;
  const { settings, projector } = match?.setup ?? room.setup;
  const rounds = match?.rounds ?? [];
  const closed = match ? closedRounds(match) : [];
  const seats = room.seats
    .filter((seat) => hasPlayed(match, seat) || (closed.length === 0 && !seat.freed))
    .filter(({ status }) => status !== 'removed');
  const listed = seats.map(({ id, name, status }) => ({ id, name, away: status !== 'here' }));
  const rows = standings(listed, closed);
  const round = match && currentRound(match);
  return {
    phase: match?.phase ?? 'lobby',
    game: game.id,
    settings: game.publicSettings(settings),
    projector,
    className: room.className,
    paused: match?.paused ?? false,
    held,
    connected: connectedIn(room),
    standings: projector
      ? leaders(rows).map((row): Standing => ({ ...row, last: row.last?.wins ? row.last : null }))
      : rows,
    ...(room.teams && { teams: teamStandings(seats, closed) }),
    played: closed.length,
    skipped: rounds.flatMap(({ status, number }) => (status === 'skipped' ? number : [])),
    totalPoints: rows.reduce((sum, { points }) => sum + points, 0),
    round: round && {
      id: round.id,
      number: match.rounds.length,
      of: game.plan(settings).rounds,
      deal: round.deal,
      clock: { ...(match.phase === 'round' ? round.clock : match.interval) },
      reveal:
        round.status === 'closed'
          ? game.reveal(
              round.deal,
              activeTurns(room, match).map(({ progress }) => progress),
              settings,
            )
          : null,
    },
  };
}

function recapOf(match: Match, { id }: Seat, { recap }: Game): unknown[] {
  return closedRounds(match).flatMap(({ deal, turns }) => {
    const turn = turns.find(({ entrant }) => entrant === id);
    return turn?.outcome
      ? [recap?.of(match.setup.settings, deal, turn.progress, turn.outcome)]
      : [];
  });
}

export function youView(room: Room, seat: Seat, game: Game): You {
  const [{ match }, { id, name, team }] = [room, seat];
  const level = levelOf(room, seat, game);
  const outcomes = (match?.rounds ?? []).map(
    ({ turns }) => turns.find((turn) => turn.entrant === id)?.outcome,
  );
  const turn = match && turnOf(match, id);
  return {
    id,
    name,
    ...(team !== undefined && { team }),
    ...(level && {
      level: {
        id: isLevelOwn(seat) ? level : null,
        isChosen: isLevelOwn(seat) && seat.level === level,
        mayChoose: mayChooseLevel(room, seat),
        isLate: isLate(room, seat),
      },
    }),
    points: outcomes.reduce((sum, outcome) => sum + (outcome?.points ?? 0), 0),
    verdicts: outcomes.map((outcome) => outcome?.verdict ?? null),
    turn: turn ? { progress: turn.progress, outcome: turn.outcome, acted: turn.acted } : null,
    ...(match?.phase === 'final' && game.recap && { recap: recapOf(match, seat, game) }),
  };
}

/** Counts once, then serves any number of viewers. Null is the projector. */
export function tallies(room: Room, game: Game): (viewer: number | null) => Tally {
  const { match } = room;
  if (!match) return () => ({ players: 0, done: 0, solved: 0, live: null });
  const turns = activeTurns(room, match);
  const rivals = turns.map(({ owner, progress }): Rival<unknown> => ({
    id: owner.id,
    name: owner.name,
    progress,
  }));
  const counts = {
    players: turns.filter(({ owner, outcome }) => outcome || isSeated(owner)).length,
    done: turns.filter(({ outcome }) => outcome).length,
    solved: turns.filter(({ outcome }) => outcome?.verdict === 'correct').length,
  };
  return (viewer) => ({ ...counts, live: game.live(rivals, viewer, match.setup.projector) });
}
