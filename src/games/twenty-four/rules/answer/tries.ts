import * as v from 'valibot';

export const MAX_ANSWER_LENGTH = 200;

/** A player may ask for the last operation, then the next step, then the solution. */
export const HINT_STEPS = 3;

export const TextSchema = v.pipe(v.string(), v.maxLength(MAX_ANSWER_LENGTH * 2));

/** An expression, or null for "No solution". */
export type Answer = string | null;
export const AnswerSchema = v.nullable(TextSchema);
export const TriesSchema = v.array(AnswerSchema);
