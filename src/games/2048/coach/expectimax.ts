import { countCells, emptyCells, MOVE, slideAll } from './halves.ts';
import { worthOf } from './patterns.ts';
import { aMoveEarlier, safetyOf } from './safety.ts';
import { STEP, type Weights } from './weights.ts';

// The hot loop. All working memory is in typed arrays, so a search allocates nothing. A value is
// a safety, and depth counts the new tiles still to be placed.

export const MAX_DEPTH = 12;
export const ILLEGAL = -1;
/** In log-odds. A reply that looks this much worse than one already searched is not searched. */
const HOPELESS_BY = 0.02;

const LEVEL = 4 * MOVE;
/** For each level of the search, its four moves, and in the same places how safe they look. */
const levels = new Int32Array(LEVEL * (MAX_DEPTH + 2));
const looks = new Float64Array(levels.length);

/** The transposition table: two halves, a stamp of the search and depth, and a value. */
const SEEN_BITS = 14;
const seen = new Int32Array(4 << SEEN_BITS);
const values = new Float32Array(seen.buffer);
let stamp = 0;

let weights: Weights = new Int16Array();
let fourChance = 0.1;
/** How many steps less deeply a new 4 is searched than a new 2. */
let fourDiscount = 0;
let looksLeft = 0;

/** Fills a level from the board in its first two places, and gives the best safety at a glance. */
function lookAtMoves(level: number): number {
  slideAll(levels, level, levels[level]!, levels[level + 1]!);
  let best = 0;
  for (let move = level; move < level + LEVEL; move += MOVE) {
    looks[move] = levels[move + 2] ? expected(move, 0, 0) : ILLEGAL;
    best = Math.max(best, looks[move]!);
  }
  return best;
}

/** The player's turn. With no move, the safety is 0. */
function bestReply(level: number, depth: number): number {
  const atAGlance = lookAtMoves(level);
  if (depth <= 0 || looksLeft <= 0) return atAGlance;
  let best = 0;
  for (;;) {
    let move = level;
    for (let other = level + MOVE; other < level + LEVEL; other += MOVE)
      if (looks[other]! > looks[move]!) move = other;
    if (looks[move]! < best - HOPELESS_BY * best * (1 - best)) return best;
    looks[move] = ILLEGAL;
    best = Math.max(best, expected(move, level + LEVEL, depth));
  }
}

/** The sum over every place for a new tile of this rank. */
function sumOfReplies(move: number, level: number, depth: number, rank: number): number {
  let sum = 0;
  for (let half = 0; half < 2; half++)
    for (let cells = emptyCells(levels[move + half]!); cells !== 0; cells &= cells - 1) {
      levels[level] = levels[move]!;
      levels[level + 1] = levels[move + 1]!;
      levels[level + half]! |= (cells & -cells) << (rank - 1);
      sum += bestReply(level, depth);
    }
  return sum;
}

/** Chance's turn, after the move in this place. */
function expected(move: number, level: number, depth: number): number {
  const top = levels[move]!;
  const bottom = levels[move + 1]!;
  const hash = Math.imul(Math.imul(top, 0x9e3779b1) ^ bottom, 0x85ebca6b);
  const entry = (hash >>> (32 - SEEN_BITS)) << 2;
  if (seen[entry] === top && seen[entry + 1] === bottom && seen[entry + 2]! >= stamp + depth)
    return values[entry + 3]!;

  let value: number;
  if (depth === 0) {
    looksLeft--;
    value = safetyOf(STEP * worthOf(weights, levels, move));
  } else {
    const twos = sumOfReplies(move, level, depth - 1, 1);
    const fours = sumOfReplies(move, level, depth - 1 - fourDiscount, 2);
    const empty = countCells(emptyCells(top)) + countCells(emptyCells(bottom));
    value = aMoveEarlier((twos + (fours - twos) * fourChance) / empty);
  }
  seen[entry] = top;
  seen[entry + 1] = bottom;
  seen[entry + 2] = stamp + depth;
  values[entry + 3] = value;
  return values[entry + 3]!;
}

export interface Terms {
  weights: Weights;
  fourChance: number;
}

/** Starts afresh, and gives the four moves' safety at a glance. `budget` is how many boards it may look up. */
export function begin(
  [top, bottom]: readonly [number, number],
  terms: Terms,
  budget: number,
): number[] {
  // A new stamp outdates the whole table, so no search depends on the one before.
  stamp = (stamp + MAX_DEPTH + 2) % 2 ** 29;
  if (stamp < MAX_DEPTH + 2) seen.fill(0);
  ({ weights, fourChance } = terms);
  looksLeft = budget;
  fourDiscount = fourChance < 0.2 ? 1 : 0;
  levels.set([top, bottom]);
  lookAtMoves(0);
  return [0, 1, 2, 3].map((move) => looks[move * MOVE]!);
}

/** A legal move's safety, or null when the budget ran out on the way. */
export function deepen(move: number, depth: number): number | null {
  const value = expected(move * MOVE, LEVEL, depth);
  return looksLeft > 0 ? value : null;
}

export function remainingBudget(): number {
  return looksLeft;
}
