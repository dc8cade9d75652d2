import * as v from 'valibot';
import { latest, type RecordType } from '../../../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../../../core/schema.ts';
import { scoreOf, type Match } from './match.ts';
import { bySide, opposite, pairSchema, PlayerSchema, type Pair } from './players.ts';

const ResultSchema = v.object({
  savedAt: FiniteSchema,
  players: pairSchema(PlayerSchema),
  score: pairSchema(CountSchema),
});
export type DuelResult = v.InferOutput<typeof ResultSchema>;

/** One for each finished match, under the match's id. */
export const duelResults: RecordType<DuelResult> = {
  name: '24-duel-result',
  schema: ResultSchema,
  store: 'duels',
  merge: latest,
  isProgress: () => true,
};

export function resultOf(match: Match, now: number): DuelResult {
  return { savedAt: now, players: match.players, score: scoreOf(match) };
}

/** How many matches each has won against the other, on whichever side and at whichever level. */
export function headToHead(
  results: readonly DuelResult[],
  idsOfEach: Pair<readonly string[]>,
): Pair<number> {
  return bySide(
    (side) =>
      results.filter(({ players, score }) => {
        const winner = score[0] > score[1] ? 0 : 1;
        return (
          idsOfEach[side].includes(players[winner].id) &&
          idsOfEach[opposite(side)].includes(players[opposite(winner)].id)
        );
      }).length,
  );
}
