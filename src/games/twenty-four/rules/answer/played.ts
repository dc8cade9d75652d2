import * as v from 'valibot';
import { FiniteSchema } from '../../../../core/schema.ts';
import { FIRST_LEVELS } from '../arithmetic/first-levels.ts';
import { CardsSchema } from '../hands/hands.ts';
import { AnswerSchema } from './tries.ts';

export const MARKS = ['solved', 'helped', 'missed'] as const;
export type Mark = (typeof MARKS)[number];

export const PlayedSchema = v.object({
  cards: CardsSchema,
  limit: v.optional(v.picklist(FIRST_LEVELS)),
  mark: v.picklist(MARKS),
  timeMs: FiniteSchema,
  /** The player's last. Left out if they gave none. */
  answer: v.optional(AnswerSchema),
});
/** A hand that is over, as a recap shows it. */
export type Played = v.InferOutput<typeof PlayedSchema>;
