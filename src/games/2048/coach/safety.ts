// A board's safety is the chance that a game outlives a clock that stops at random, on average after
// this many moves, if the coach plays on with no look-ahead.
export const HORIZON_MOVES = 2_500;

/** The weights add up to its log-odds, so that dangers multiply at whatever stage of a game. */
export function safetyOf(worth: number): number {
  return 1 / (1 + Math.exp(-worth));
}

/** The clock may stop at this very move. */
export function aMoveEarlier(safety: number): number {
  return safety + (1 - safety) / HORIZON_MOVES;
}

/**
 * The weights see the dangers on a board, and too little of the risk that any long game runs. Of the
 * games that they call safe, this share lasts in the review's benchmark. Every figure is scaled by it.
 */
export const SAFEST = 0.87;
