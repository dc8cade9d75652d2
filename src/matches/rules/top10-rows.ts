import * as v from 'valibot';
import { RANKED_BY } from '../../core/game.ts';
import { CountSchema, FiniteSchema } from '../../core/schema.ts';

// A TOP10 as a guest gets it.

const RowSchema = v.object({
  rank: CountSchema,
  /** Null for someone whom the reader may not know of. */
  name: v.nullable(v.string()),
  /** What it is ranked by: points, or the time of a win. */
  result: FiniteSchema,
  /** A guest has only their own. */
  figures: v.optional(
    v.object({ rounds: CountSchema, correct: CountSchema, meanMs: v.nullable(FiniteSchema) }),
  ),
});
export type Top10Row = v.InferOutput<typeof RowSchema>;

export const Top10Schema = v.object({
  ranking: v.object({ id: v.string(), by: v.picklist(RANKED_BY) }),
  rows: v.array(RowSchema),
});
export type Top10 = v.InferOutput<typeof Top10Schema>;
