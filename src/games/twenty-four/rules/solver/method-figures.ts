import type { Method } from './method-names.ts';

/** Of the hands whose plainest way is this method. */
export interface MethodFigures {
  method: Method;
  played: number;
  solved: number;
  typicalMs: number | null;
}

export const FEWEST_HANDS = 5;
const LEAST_GAP = 0.15;
const LEAST_SLOWER = 1.5;

const rateOf = ({ solved, played }: MethodFigures): number => solved / played;
const timeOf = ({ typicalMs }: MethodFigures): number => typicalMs ?? 0;

function meanOf(rows: readonly MethodFigures[], figure: (row: MethodFigures) => number): number {
  const played = rows.reduce((sum, row) => sum + row.played, 0);
  return rows.reduce((sum, row) => sum + figure(row) * row.played, 0) / played;
}

/**
 * The one that is missed clearly more often than the others, or else is clearly slower. Null if none
 * is, and undefined until two have been played enough to compare.
 */
export function methodToWorkOn(all: readonly MethodFigures[]): Method | null | undefined {
  const known = all.filter(({ played }) => played >= FEWEST_HANDS);
  const [weakest, ...stronger] = [...known].sort((a, b) => rateOf(a) - rateOf(b));
  const [slowest, ...quicker] = [...known].sort((a, b) => timeOf(b) - timeOf(a));
  if (!weakest || !slowest || known.length < 2) return undefined;
  if (rateOf(weakest) <= meanOf(stronger, rateOf) - LEAST_GAP) return weakest.method;
  const isSlow = timeOf(slowest) > LEAST_SLOWER * meanOf(quicker, timeOf);
  return isSlow ? slowest.method : null;
}
