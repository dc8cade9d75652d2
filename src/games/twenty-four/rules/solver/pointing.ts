import * as v from 'valibot';
import { CountSchema } from '../../../../core/schema.ts';
import { tableAfter, type Move, type Table } from '../answer/table.ts';
import type { Expression, Step } from '../arithmetic/expression.ts';
import { OPERATORS, same, type Operator } from '../arithmetic/fraction.ts';
import { advise, type Task } from './advice.ts';

/** The controls that are lit up. */
export const PointerSchema = v.object({
  places: v.optional(v.array(CountSchema)),
  operator: v.optional(v.picklist(OPERATORS)),
  undo: v.optional(v.literal(true)),
});
export type Pointer = v.InferOutput<typeof PointerSchema>;

/** Where a step's two cards lie. Of two that are alike, the chosen one is taken. */
function placesOf(table: Table, { left, right }: Step, chosen: number | null = null): number[] {
  const find = ({ value }: Expression, taken?: number): number[] =>
    table.flatMap((part, place) =>
      part && place !== taken && same(part.value, value) ? place : [],
    );
  const firsts = find(left);
  const first = firsts.find((place) => place === chosen) ?? firsts[0];
  return first === undefined ? [] : [first, ...find(right, first).slice(0, 1)];
}

export function pointAtStep(table: Table, step: Step): Pointer {
  return { places: placesOf(table, step), operator: step.operator };
}

/** The cards that give one side of a step: the side that takes the fewest. */
export function pointAtSide(table: Table, { left, right }: Step): Pointer {
  const placesIn = (side: Expression): number[] =>
    side.operator && !table.includes(side)
      ? [...placesIn(side.left), ...placesIn(side.right)]
      : [table.indexOf(side)];
  const [places] = [placesIn(left), placesIn(right)].sort((a, b) => a.length - b.length);
  return { places };
}

/** The one control to tap next on the way to the target, whatever has been tapped so far. */
export function nextTap(
  task: Task,
  work: { moves: readonly Move[]; selected: number | null; operator: Operator | null },
): Pointer {
  const table = tableAfter(task.cards, work.moves);
  const step = advise(table, task)?.next;
  if (!step) return { undo: true };
  const { selected, operator } = work;
  const chosen = table[selected ?? -1];
  const turns =
    (step.operator === '+' || step.operator === '×') &&
    chosen &&
    same(chosen.value, step.right.value);
  const [first = 0, second = 0] = placesOf(
    table,
    turns ? { ...step, left: step.right, right: step.left } : step,
    selected,
  );
  // With a sign chosen, a tap on another card would combine the two. One on the chosen card drops the sign.
  if (selected !== first) return { places: [selected !== null && operator ? selected : first] };
  return operator === step.operator ? { places: [second] } : { operator: step.operator };
}
