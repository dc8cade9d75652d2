import * as v from 'valibot';
import { higher, type RecordType } from '../../../../core/record.ts';
import { FiniteSchema } from '../../../../core/schema.ts';
import { isOver, MatchSchema, TermsSchema } from './match.ts';
import { bySide, pairSchema, SeatSchema } from './players.ts';

const DuelSchema = v.object({
  savedAt: FiniteSchema,
  /** When a match was last started or left. */
  begunAt: FiniteSchema,
  players: pairSchema(SeatSchema),
  terms: v.optional(TermsSchema),
  match: v.nullable(MatchSchema),
});
/** Who sits at this device, and the match that they are playing. */
export type Duel = v.InferOutput<typeof DuelSchema>;

export const FRESH_DUEL: Duel = {
  savedAt: 0,
  begunAt: 0,
  players: bySide(() => ({ name: '', level: 'easy' })),
  match: null,
};

/** Within a match the copy that has got further stands, so a stale tab takes back no round. */
function rankOf({ begunAt, match, savedAt }: Duel): number[] {
  const rounds = match?.rounds ?? [];
  const finished = Number(match?.stage === 'finished');
  return [begunAt, rounds.length, rounds.filter(isOver).length, finished, savedAt];
}

export const duelRecords: RecordType<Duel> = {
  name: '24-duel',
  schema: DuelSchema,
  merge: (stored, incoming) => higher(stored, incoming, rankOf),
};
