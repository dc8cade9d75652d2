import { leftHalf, rightHalf } from './halves.ts';
import { reversed, ROWS } from './rows.ts';

// A board's worth is the sum of the weights of its patterns: four shapes of six cells, each in all
// its turns and mirror images. A cell is one decimal digit, so a pattern is a six-digit number that
// is also the place of its weight. Ten digits can't tell sixteen ranks apart, so the board is seen
// twice. What is learnt about small tiles then serves at every stage of a game.

const VIEWS = [
  /** The small tiles, with those from 512 up all alike. */
  (rank: number): number => Math.min(rank, 9),
  /** The big tiles, with those up to 32 all alike. A 32768 looks like a 16384. */
  (rank: number): number => Math.max(0, Math.min(rank - 5, 9)),
];
export const WEIGHTS = VIEWS.length * 4_000_000;

/** In each view, every row as a number: forwards in the low 16 bits, and backwards in the high. */
const NUMBERS = new Int32Array(VIEWS.length * ROWS);
VIEWS.forEach((digitOf, view) => {
  const read = (row: number): number =>
    digitOf(row & 0xf) * 1000 +
    digitOf((row >> 4) & 0xf) * 100 +
    digitOf((row >> 8) & 0xf) * 10 +
    digitOf(row >> 12);
  for (let row = 0; row < ROWS; row++)
    NUMBERS[view * ROWS + row] = read(row) | (read(reversed(row)) << 16);
});

/** Seven from each of four sides, in each view. */
export const PATTERNS = 56;

/**
 * The sum of the weights of the board whose halves are at `at`. The trainer also asks for their
 * places. It is one function with plain numbers, since in parts it takes over twice as long.
 */
export function worthOf(
  weights: Float32Array | Int16Array,
  boards: Int32Array,
  at: number,
  places?: Int32Array,
): number {
  let top = boards[at]!;
  let bottom = boards[at + 1]!;
  let sum = 0;
  for (let look = 0; look < 4; look++) {
    if (look === 2) {
      const left = leftHalf(top, bottom);
      bottom = rightHalf(top, bottom);
      top = left;
    }
    const numbers = (look & 1) << 16;
    const view = (look & 1) * 4_000_000;
    for (let side = 0; side < 2; side++) {
      const shift = side << 4;
      const a = (NUMBERS[numbers + (top & 0xffff)]! >> shift) & 0xffff;
      const b = (NUMBERS[numbers + (top >>> 16)]! >> shift) & 0xffff;
      const c = (NUMBERS[numbers + (bottom & 0xffff)]! >> shift) & 0xffff;
      const d = (NUMBERS[numbers + (bottom >>> 16)]! >> shift) & 0xffff;
      const threeOfB = (b / 10) | 0;
      const threeOfC = (c / 10) | 0;
      const twoOfB = ((b / 100) | 0) * 10_000;
      const twoOfC = ((c / 100) | 0) * 10_000;
      // A whole row with two cells of the next: at the edge, and a row further in.
      const p = view + twoOfB + a;
      const q = view + twoOfC + d;
      const r = view + 1_000_000 + twoOfC + b;
      const s = view + 1_000_000 + twoOfB + c;
      // Three cells of two rows. The middle block is its own mirror image, so it counts once.
      const t = view + 2_000_000 + ((a / 10) | 0) * 1000 + threeOfB;
      const u = view + 2_000_000 + ((d / 10) | 0) * 1000 + threeOfC;
      const v = view + 3_000_000 + Math.max(threeOfB, threeOfC) * 999 + threeOfB + threeOfC;
      sum +=
        weights[p]! +
        weights[q]! +
        (weights[r]! + weights[s]!) +
        (weights[t]! + weights[u]! + weights[v]!);
      if (!places) continue;
      const first = 14 * look + 7 * side;
      places[first] = p;
      places[first + 1] = q;
      places[first + 2] = r;
      places[first + 3] = s;
      places[first + 4] = t;
      places[first + 5] = u;
      places[first + 6] = v;
    }
  }
  return sum;
}
