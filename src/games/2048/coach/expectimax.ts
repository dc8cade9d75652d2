import type { Rows } from './pack.ts';
import { TOWARDS_END, TOWARDS_START, WORTH } from './rows.ts';

// The hot loop. A board is two 32-bit halves of two rows each, and all working memory is in typed
// arrays, so a search allocates nothing. Depth counts the new tiles still to be placed.

export const MAX_DEPTH = 30;
export const ILLEGAL = -1_000_000_000;
const LOST = -4_400_000;
/** A move that looks this much worse than one already searched is not searched. */
const HOPELESS_BY = 1_100;
/** On the last step a 4 matters only where it could fill the board. */
const CROWDED = 4;

/** For each level of the search, four moves: the board's two halves and its worth. */
const MOVE = 3;
const LEVEL = 4 * MOVE;
const levels = new Int32Array(LEVEL * (MAX_DEPTH + 2));

/** The transposition table: two halves, a stamp of the search and depth, and a value. */
const SEEN_BITS = 15;
const seen = new Int32Array(4 << SEEN_BITS);
let stamp = 0;

let slidesLeft = 0;
let exhausted = false;
let fourChance = 0.1;
/** How many steps less deeply a new 4 is searched than a new 2. */
let fourDiscount = 0;

/** Mirrors each 2×2 block of a half in its own diagonal, which is half of a transposition. */
function flipBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
}

function firstColumns(top: number, bottom: number): number {
  return (top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8);
}

function lastColumns(top: number, bottom: number): number {
  return ((top >>> 8) & 0x00ff00ff) | (bottom & 0xff00ff00);
}

function worthOf(half: number): number {
  return WORTH[half & 0xffff]! + WORTH[half >>> 16]!;
}

function slideInto(
  at: number,
  table: Uint16Array,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const top = table[a]! | (table[b]! << 16);
  const bottom = table[c]! | (table[d]! << 16);
  if (top === (a | (b << 16)) && bottom === (c | (d << 16))) {
    levels[at + 2] = ILLEGAL;
    return;
  }
  const upper = flipBlocks(top);
  const lower = flipBlocks(bottom);
  const left = firstColumns(upper, lower);
  const right = lastColumns(upper, lower);
  // A board and its transpose are worth the same, so one of them stands for both.
  levels[at] = top < left ? top : left;
  levels[at + 1] = top < left ? bottom : right;
  levels[at + 2] = worthOf(top) + worthOf(bottom) + worthOf(left) + worthOf(right);
}

/** Fills a level with up, down, left and right. This is the only place where slides are spent. */
function slideAll(level: number, a: number, b: number, c: number, d: number): void {
  slidesLeft -= 4;
  const upper = flipBlocks(a | (b << 16));
  const lower = flipBlocks(c | (d << 16));
  const left = firstColumns(upper, lower);
  const right = lastColumns(upper, lower);
  slideInto(level, TOWARDS_START, left & 0xffff, left >>> 16, right & 0xffff, right >>> 16);
  slideInto(level + MOVE, TOWARDS_END, left & 0xffff, left >>> 16, right & 0xffff, right >>> 16);
  slideInto(level + 2 * MOVE, TOWARDS_START, a, b, c, d);
  slideInto(level + 3 * MOVE, TOWARDS_END, a, b, c, d);
}

/** The player's turn. Moves are searched best-looking first. */
function bestReply(
  level: number,
  depth: number,
  a: number,
  b: number,
  c: number,
  d: number,
): number {
  if (slidesLeft < 4) {
    exhausted = true;
    return 0;
  }
  slideAll(level, a, b, c, d);
  let best = ILLEGAL;
  for (;;) {
    let move = level;
    for (let other = level + MOVE; other < level + LEVEL; other += MOVE)
      if (levels[other + 2]! > levels[move + 2]!) move = other;
    const looks = levels[move + 2]!;
    if (looks === ILLEGAL || looks + HOPELESS_BY < best) return best === ILLEGAL ? LOST : best;
    if (depth <= 0) return looks;
    levels[move + 2] = ILLEGAL;
    best = Math.max(best, expected(move, level + LEVEL, depth));
  }
}

/** The lowest bit of each empty cell. */
function emptyCells(half: number): number {
  const folded = half | (half >>> 2);
  return ~(folded | (folded >>> 1)) & 0x11111111;
}

function countCells(cells: number): number {
  return Math.imul(cells, 0x11111111) >>> 28;
}

/** The sum over every place for a new tile of this rank. */
function sumOfReplies(move: number, level: number, depth: number, rank: number): number {
  const top = levels[move]!;
  const bottom = levels[move + 1]!;
  let sum = 0;
  for (let cells = emptyCells(top); cells !== 0; cells &= cells - 1) {
    const half = top | ((cells & -cells) << (rank - 1));
    sum += bestReply(level, depth, half & 0xffff, half >>> 16, bottom & 0xffff, bottom >>> 16);
  }
  for (let cells = emptyCells(bottom); cells !== 0; cells &= cells - 1) {
    const half = bottom | ((cells & -cells) << (rank - 1));
    sum += bestReply(level, depth, top & 0xffff, top >>> 16, half & 0xffff, half >>> 16);
  }
  return sum;
}

/** Chance's turn. */
function expected(move: number, level: number, depth: number): number {
  const top = levels[move]!;
  const bottom = levels[move + 1]!;
  const hash = Math.imul(Math.imul(top, 0x9e3779b1) ^ bottom, 0x85ebca6b);
  const entry = (hash >>> (32 - SEEN_BITS)) << 2;
  if (seen[entry] === top && seen[entry + 1] === bottom && seen[entry + 2]! >= stamp + depth)
    return seen[entry + 3]!;

  const empty = countCells(emptyCells(top)) + countCells(emptyCells(bottom));
  const twos = sumOfReplies(move, level, depth - 1, 1);
  const fours =
    depth > 1 || empty < CROWDED ? sumOfReplies(move, level, depth - 1 - fourDiscount, 2) : twos;
  const value = ((twos + (fours - twos) * fourChance) / empty) | 0;
  seen[entry] = top;
  seen[entry + 1] = bottom;
  seen[entry + 2] = stamp + depth;
  seen[entry + 3] = value;
  return value;
}

/** Starts afresh, and gives the four moves' worth at a glance. The budget must be 4 or more. */
export function begin(rows: Rows, budget: number, chance: number): number[] {
  // A new stamp outdates the whole table, so no search depends on the one before.
  stamp = (stamp + MAX_DEPTH + 2) % 2 ** 29;
  if (stamp < MAX_DEPTH + 2) seen.fill(0);
  slidesLeft = Math.min(Math.floor(budget), 2 ** 29);
  exhausted = false;
  fourChance = chance;
  fourDiscount = chance < 0.2 ? 3 : 1;
  slideAll(0, ...rows);
  return [0, 1, 2, 3].map((move) => levels[move * MOVE + 2]!);
}

/** A legal move's expected worth, or null when the budget ran out on the way. */
export function deepen(move: number, depth: number): number | null {
  const value = expected(move * MOVE, LEVEL, depth);
  return exhausted ? null : value;
}

export function remainingSlides(): number {
  return slidesLeft;
}
