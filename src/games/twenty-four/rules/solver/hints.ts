import * as v from 'valibot';
import { canonical } from '../../../../core/record.ts';
import { CountSchema } from '../../../../core/schema.ts';
import { partsOn, tableAfter, WorkSchema, type Move } from '../answer/table.ts';
import { HINT_STEPS } from '../answer/tries.ts';
import { targetOf } from '../arithmetic/cards.ts';
import { expressionText } from '../arithmetic/expression.ts';
import { equals } from '../arithmetic/fraction.ts';
import { lastStepText, stepText } from '../arithmetic/step-text.ts';
import { advise, type Task } from './advice.ts';
import { isSolvable } from './levels.ts';
import { pointAtSide, pointAtStep, PointerSchema } from './pointing.ts';

export const HintSchema = v.object({
  step: CountSchema,
  kind: v.picklist(['aim', 'next', 'finish', 'solution', 'dead-end', 'maybe-none', 'none']),
  /** Such as "3 × 8". */
  sum: v.string(),
  pointer: PointerSchema,
  /** The work that it goes on from. */
  moves: WorkSchema.entries.moves,
});
export type Hint = v.InferOutput<typeof HintSchema>;

/** The hint after `taken` others. A dead end is always the first, since it gives nothing away. */
export function nextHint(task: Task, work: readonly Move[], taken: number): Hint {
  const { cards, limit } = task;
  const blank = { step: 1, sum: '', pointer: {}, moves: [...work] };
  if (!isSolvable(cards))
    return taken === 0
      ? { ...blank, kind: 'maybe-none' }
      : { ...blank, kind: 'none', step: HINT_STEPS };
  const table = tableAfter(cards, work);
  const advice = advise(table, task);
  if (!advice) return { ...blank, kind: 'dead-end', pointer: { undo: true } };
  const { solution, last, next } = advice;
  // "Make 22 + 2" is no help with a running total, so Adding starts with the next step.
  if (taken === 0 && limit !== 'adding') {
    // Where the step that makes the target is made already, or is the next hint, the very last one is the aim.
    const hasTarget = partsOn(table).some(({ value }) => equals(value, targetOf(cards)));
    const sum =
      hasTarget || lastStepText(last) === stepText(next) ? stepText(last) : lastStepText(last);
    return { ...blank, kind: 'aim', sum, pointer: pointAtSide(table, last) };
  }
  const pointer = pointAtStep(table, next);
  return taken <= 1
    ? { ...blank, step: 2, kind: next === last ? 'finish' : 'next', sum: stepText(next), pointer }
    : { ...blank, step: HINT_STEPS, kind: 'solution', sum: expressionText(solution), pointer };
}

export function isForWork({ moves }: Hint, work: readonly Move[]): boolean {
  return canonical(moves) === canonical(work);
}

/** Whether a hint is still of use once the player has moved on from the work that it was for. */
export function outlastsWork({ kind, moves }: Hint): boolean {
  return kind === 'aim' ? moves.length === 0 : ['solution', 'maybe-none', 'none'].includes(kind);
}
