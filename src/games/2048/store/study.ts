import * as v from 'valibot';
import { higher, latest, type RecordType } from '../../../core/record.ts';
import { CountSchema, FiniteSchema } from '../../../core/schema.ts';
import type { Try } from '../rules/drill.ts';
import { DIRECTIONS } from '../rules/slide.ts';

const VerdictSchema = v.object({
  savedAt: FiniteSchema,
  /** Stands for the moves that were reviewed, and for the coach that did it. */
  of: v.string(),
  accuracy: v.nullable(FiniteSchema),
  mistakes: v.array(
    v.object({
      board: v.pipe(v.array(CountSchema), v.length(16), v.readonly()),
      played: v.picklist(DIRECTIONS),
      cost: FiniteSchema,
    }),
  ),
});
export type Verdict = v.InferOutput<typeof VerdictSchema>;

/** What is kept of a game's review, under the game's id. It can be worked out again, so no backup has it. */
export const verdicts: RecordType<Verdict> = {
  name: '2048-verdict',
  isPersonal: true,
  schema: VerdictSchema,
  merge: latest,
};

/** Under the puzzle's key. */
export const tries: RecordType<Try> = {
  name: '2048-try',
  isPersonal: true,
  schema: v.object({ savedAt: FiniteSchema, isFound: v.boolean() }),
  merge: (stored, incoming) =>
    higher(stored, incoming, ({ isFound, savedAt }) => [Number(isFound), savedAt]),
};
