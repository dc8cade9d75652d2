import * as v from 'valibot';
import type { Game, Games } from '../../../core/game.ts';
import { nameKey } from '../../../core/players/names.ts';
import { canonical, higher, union, type RecordType } from '../../../core/record.ts';
import type { MatchResults } from '../../../core/results.ts';
import { CountSchema, FiniteSchema } from '../../../core/schema.ts';
import {
  hasPlayed,
  HOST_DEVICE,
  knownName,
  numberOfRound,
  RoomRoundSchema,
  SetupSchema,
  type Match,
  type Room,
  type RoomRound,
  type Seat,
} from '../state.ts';
import { isEarned } from '../host/actions.ts';
import { upgradeMatch } from '../upgrade.ts';
import type { Person } from './player.ts';
import type { Score, ScoreSheet } from './score-sheet.ts';
import { standings } from './standings.ts';

const ReportSchema = v.object({
  savedAt: FiniteSchema,
  setup: SetupSchema,
  /** When the match was moved to its setup's group. */
  movedAt: v.optional(FiniteSchema),
  /** `typedName` says who is behind a friendly name. */
  players: v.array(
    v.object({
      id: CountSchema,
      name: v.string(),
      typedName: v.optional(v.string()),
      device: v.optional(v.string()),
    }),
  ),
  rounds: v.array(RoomRoundSchema),
  /** The ids of players whom the teacher has erased. */
  removed: v.optional(v.array(CountSchema)),
});
export type Report = v.InferOutput<typeof ReportSchema>;

/** One for each match, under the match's id. */
export function reportRecords(games: Games): RecordType<Report> {
  return {
    name: 'report',
    schema: ReportSchema,
    migrations: [],
    upgradeParts: (report) => upgradeMatch(report, games),
    subjectOf: (id) => id,
    merge(stored, incoming) {
      const removed = union(stored.removed, incoming.removed);
      const report = higher(stored, incoming, ({ rounds, savedAt, players }) => [
        rounds.length,
        savedAt,
        canonical(players),
      ]);
      const { setup, movedAt } = higher(stored, incoming, (each) => [
        each.movedAt ?? 0,
        each.setup.board,
      ]);
      return {
        ...report,
        setup: { ...report.setup, board: setup.board },
        ...(movedAt && { movedAt }),
        ...(removed.length > 0 && { removed }),
      };
    },
    isProgress: () => true,
  };
}

function deviceOf({ isHost, device }: Pick<Seat, 'isHost' | 'device'>): { device?: string } {
  return isHost ? { device: HOST_DEVICE } : device ? { device } : {};
}

export function makeReport(room: Room, match: Match, savedAt: number): Report {
  const players = room.seats
    .filter((seat) => seat.status !== 'removed' && hasPlayed(match, seat))
    .map(({ id, name, typedName, ...seat }) => ({
      id,
      name,
      ...(room.aliases && typedName !== name && { typedName }),
      ...deviceOf(seat),
    }));
  const rounds = match.rounds
    .filter(({ status }) => status === 'closed')
    .map((round) => ({
      ...round,
      turns: round.turns.filter(({ seat }) => players.some(({ id }) => id === seat)),
    }));
  return { savedAt, setup: match.setup, players, rounds };
}

/** Their ids stay behind, so that no other copy of the report puts them back. */
export function withoutPlayers(report: Report, ids: readonly number[] = []): Report {
  const removed = union(report.removed, ids);
  if (removed.length === 0) return report;
  return {
    ...report,
    removed,
    players: report.players.filter(({ id }) => !removed.includes(id)),
    rounds: report.rounds.map((round) => ({
      ...round,
      turns: round.turns.filter(({ seat }) => !removed.includes(seat)),
    })),
  };
}

/** For showing, not for storing. A friendly name stays, with the pupil's behind it. */
export function asListed(report: Report, personAt: (seat: number) => Person | undefined): Report {
  const players = report.players.map((row) => {
    const name = personAt(row.id)?.name;
    return name ? { ...row, [row.typedName ? 'typedName' : 'name']: name } : row;
  });
  const erased = players.filter(({ id }) => personAt(id)?.isErased).map(({ id }) => id);
  return withoutPlayers({ ...report, players }, erased);
}

/** How a seat's player stands on a score sheet. */
export function scorerOf({ code }: Room, seat: Seat): Omit<Score, 'outcome'> {
  const person = [...new Set([seat.typedName, knownName(seat)].map(nameKey))];
  return { name: seat.name, person, seat: `${code}-${seat.id}`, ...deviceOf(seat) };
}

/** A removed player has no part in it. */
export function scoreSheet(
  room: Room,
  { setup }: Match,
  round: RoomRound,
  game: Game,
  savedAt: number,
): ScoreSheet {
  const scores = round.turns.flatMap(({ seat, outcome }) => {
    const player = room.seats.find(({ id, status }) => id === seat && status !== 'removed');
    return player && outcome ? { ...scorerOf(room, player), outcome } : [];
  });
  return { savedAt, board: setup.board, ranking: game.ranking(setup.settings), scores };
}

/** What the game is given to make its tables and its CSV from. */
export function resultsOf({ setup, players, rounds }: Report): MatchResults {
  const seats = players.map(({ id, name, typedName }) => ({
    id,
    name: typedName && typedName !== name ? `${name} (${typedName})` : name,
    status: 'here' as const,
  }));
  return {
    settings: setup.settings,
    players: standings(seats, rounds).map(({ id, name }) => ({ id, name })),
    rounds: rounds.map(({ id, deal, turns, clock }) => ({
      number: numberOfRound(id),
      deal,
      // The standings charge the whole limit for no answer, even in a round that ended sooner.
      turns: turns.flatMap(({ seat, progress, outcome }) =>
        outcome
          ? {
              seat,
              progress,
              outcome: {
                ...outcome,
                timeMs: isEarned(outcome)
                  ? outcome.timeMs
                  : Math.min(outcome.timeMs, Math.round(Math.max(0, clock.spentMs))),
              },
            }
          : [],
      ),
    })),
  };
}
