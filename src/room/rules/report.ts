import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { latest, type RecordType } from '../../core/record.ts';
import { FiniteSchema, integer } from '../../core/schema.ts';
import { RoomRoundSchema, SetupSchema, type Match, type Room, type RoomRound } from './state.ts';
import type { ScoreSheet } from './top10.ts';

const ReportSchema = v.object({
  savedAt: FiniteSchema,
  setup: SetupSchema,
  players: v.array(v.object({ id: integer(), name: v.string() })),
  rounds: v.array(RoomRoundSchema),
});
export type Report = v.InferOutput<typeof ReportSchema>;

/** One for each match, under the match's id. */
export const reports: RecordType<Report> = {
  name: 'report',
  schema: ReportSchema,
  migrations: [],
  merge: latest,
};

export function makeReport(room: Room, match: Match, savedAt: number): Report {
  const players = room.seats
    .filter(({ status }) => status !== 'removed')
    .map(({ id, name }) => ({ id, name }));
  const rounds = match.rounds
    .filter(({ status }) => status === 'closed')
    .map((round) => ({
      ...round,
      turns: round.turns.filter(({ seat }) => players.some(({ id }) => id === seat)),
    }));
  return { savedAt, setup: match.setup, players, rounds };
}

export function scoreSheet(
  { savedAt, setup, players }: Report,
  round: RoomRound,
  game: Game,
): ScoreSheet {
  const scores = round.turns.map(({ seat, outcome }) => ({
    name: players.find(({ id }) => id === seat)!.name,
    outcome: outcome!,
  }));
  return { savedAt, board: setup.board, ranking: game.ranking(setup.settings), scores };
}
