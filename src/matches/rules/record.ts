import * as v from 'valibot';
import { fitsGame, VERDICTS, type Games } from '../../core/game.ts';
import { stampedSchema, type RecordType } from '../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../core/schema.ts';
import {
  EntrantSchema,
  mergeMatches,
  PaperSchema,
  PLACES,
  RoundSchema,
  type Match,
  type Turn,
} from './match.ts';
import { summarise, type StoredSummary } from './summary.ts';

/** A career has most of a million turns, and the names of their fields would double its size. */
const PackedTurnSchema = v.pipe(
  v.tuple([
    CountSchema,
    v.picklist(VERDICTS),
    FiniteSchema,
    FiniteSchema,
    CountSchema,
    v.unknown(),
    v.optional(v.literal('wins')),
  ]),
  v.transform(([entrant, verdict, points, timeMs, acted, progress, wins]): Turn => ({
    entrant,
    progress,
    outcome: { verdict, points, timeMs, ...(wins && { wins: true }) },
    acted,
  })),
);

function packTurn({ entrant, outcome, acted, progress }: Turn): unknown[][] {
  if (!outcome) return [];
  const { verdict, points, timeMs, wins } = outcome;
  return [[entrant, verdict, points, timeMs, acted, progress, ...(wins ? ['wins'] : [])]];
}

const MatchSchema = v.object({
  savedAt: FiniteSchema,
  at: FiniteSchema,
  place: v.picklist(PLACES),
  classId: stampedSchema(v.string()),
  ranking: v.string(),
  setup: v.nullable(v.object({ game: v.string(), settings: v.unknown() })),
  paper: v.optional(PaperSchema),
  entrants: v.array(EntrantSchema),
  rounds: v.array(v.object({ ...RoundSchema.entries, turns: v.array(PackedTurnSchema) })),
  erased: v.array(CountSchema),
  erasedMembers: v.optional(v.array(v.string())),
  offTop10: v.record(v.string(), CountSchema),
});

export interface MatchRecords extends RecordType<Match> {
  summarise(match: Match, id: string): StoredSummary;
}

export function matchRecords(games: Games): MatchRecords {
  return {
    name: 'match',
    store: 'matches',
    schema: v.pipe(
      MatchSchema,
      v.check(({ setup, rounds }) => !setup || fitsGame(games, setup, rounds)),
    ),
    pack: (match) => ({
      ...match,
      rounds: match.rounds.map((round) => ({ ...round, turns: round.turns.flatMap(packTurn) })),
    }),
    merge: mergeMatches,
    summarise: (match, id) => summarise(match, id, games),
    isProgress: () => true,
  };
}
