import * as v from 'valibot';
import { CountSchema } from '../../../../core/schema.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { combine, dealtIn, type Expression } from '../arithmetic/expression.ts';
import { OPERATORS } from '../arithmetic/fraction.ts';

const PlaceSchema = v.pipe(CountSchema, v.maxValue(3));
const MoveSchema = v.object({
  first: PlaceSchema,
  operator: v.picklist(OPERATORS),
  second: PlaceSchema,
});
/** Combines the cards at two places. The result takes the second one's place. */
export type Move = v.InferOutput<typeof MoveSchema>;

/** An answer in the making, tapped and typed. */
export const WorkSchema = v.object({ moves: v.array(MoveSchema), draft: v.string() });

/** What lies at each of the four places. Null where a card has been used up. */
export type Table = readonly (Expression | null)[];

/** Null when the move is impossible or divides by zero. */
export function applyMove(table: Table, { first, operator, second }: Move): Table | null {
  const [left, right] = [table[first], table[second]];
  const result = left && right && first !== second ? combine(left, operator, right) : null;
  return result && table.map((part, at) => (at === first ? null : at === second ? result : part));
}

export function tableAfter(cards: Cards, moves: readonly Move[]): Table {
  return moves.reduce<Table>((table, move) => applyMove(table, move) ?? table, dealtIn(cards));
}

export function partsOn(table: Table): Expression[] {
  return table.filter((part) => part !== null);
}
