import type { LinkKind } from '../../../core/link.ts';
import type { Invitation } from '../protocol/invitation.ts';
import type { RoomView, Tally } from '../protocol/protocol.ts';
import type { Aliases, LogEntry, Seat, Setup } from '../state.ts';
import type { Host } from './host.ts';
import { levelOf } from './levels.ts';
import { awaitedSeats, turnOf } from './match.ts';
import { leftFromLastClass } from './seats.ts';
import { invitationTo, roomView, tallies } from './views.ts';

export interface SeatView extends Pick<
  Seat,
  'id' | 'name' | 'typedName' | 'status' | 'isHost' | 'givenLevel' | 'team'
> {
  /** Where everyone has a level. */
  level: string | undefined;
  /** Of a player who has yet to finish the round under way. */
  progress: unknown;
  link: { kind: LinkKind; roundTripMs: number | null; quality: 'good' | 'fair' | 'poor' } | null;
}

/** What the host's own screen shows. */
export interface HostView {
  code: string;
  matchId: string | null;
  setup: Setup;
  /** The same, unless that is for one match only. */
  usualSetup: Setup;
  aliases: Aliases | null;
  locked: boolean;
  /** How many. */
  teams: number;
  invitation: Invitation;
  room: RoomView;
  tally: Tally;
  seats: SeatView[];
  claims: { connection: number; name: string; inUse: boolean }[];
  log: LogEntry[];
  /** The names of those who have dropped off, when the round waits for nobody else. */
  waitingFor: string[];
  /** A guest who is out of reach may hold an answer. */
  mayLackAnswers: boolean;
  isOutdated: boolean;
  /** How many guests are still here from another class's match. */
  fromLastClass: number;
}

export function hostView(host: Host): HostView {
  const { room, game, held, connections, mayLackAnswers, isOutdated } = host;
  const all = [...connections.values()];

  const seats = room.seats
    .filter(({ freed }) => !freed)
    .map((seated): SeatView => {
      const { id, name, typedName, status, isHost, givenLevel, team } = seated;
      const turn = room.match?.phase === 'round' ? turnOf(room.match, id) : undefined;
      const progress = turn?.outcome ? undefined : turn?.progress;
      const view = {
        id,
        name,
        typedName,
        status,
        isHost,
        givenLevel,
        team,
        level: levelOf(room, seated, game),
        progress,
      };
      const connection = all.find(({ seat }) => seat === id);
      if (!connection) return { ...view, link: null };
      const { kind, roundTripMs, heardAt } = connection;
      const lagMs = room.now - heardAt > 3_500 ? Infinity : (roundTripMs ?? 0);
      const quality = lagMs < 250 ? 'good' : lagMs < 800 ? 'fair' : 'poor';
      return { ...view, link: { kind, roundTripMs, quality } };
    });
  const claims = all.flatMap(({ id, claim }) => {
    const seat = room.seats.find((each) => each.id === claim?.seat);
    return seat ? [{ connection: id, name: seat.name, inUse: seat.status === 'here' }] : [];
  });
  const { code, setup, aliases, locked, log } = room;
  const tally = tallies(room, game)(null);
  const awaited = room.match?.phase === 'round' ? awaitedSeats(room, room.match) : [];
  const waitingFor = awaited.every(({ status }) => status === 'away')
    ? awaited.map(({ name }) => name)
    : [];
  const matchId = room.match?.id ?? null;
  return {
    code,
    matchId,
    setup,
    usualSetup: room.usualSetup ?? setup,
    aliases,
    locked,
    teams: room.teams ?? 0,
    log,
    seats,
    claims,
    waitingFor,
    mayLackAnswers,
    isOutdated,
    fromLastClass: leftFromLastClass(room).length,
    tally,
    invitation: invitationTo(room, game),
    room: roomView(room, game, held),
  };
}
