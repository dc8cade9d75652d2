import { TOWARDS_END, TOWARDS_START } from './rows.ts';

// In the hot loops a board is two 32-bit halves of two rows each, so that nothing is allocated.

/** A move takes three places in a list: the board's two halves, and 1 if it is legal. */
export const MOVE = 3;

/** Mirrors each 2×2 block of a half in its own diagonal, which is half of a transposition. */
function flipBlocks(half: number): number {
  return (half & 0xf0f00f0f) | ((half & 0xf0f0) << 12) | ((half >>> 12) & 0xf0f0);
}

export function leftHalf(top: number, bottom: number): number {
  return (flipBlocks(top) & 0x00ff00ff) | ((flipBlocks(bottom) & 0x00ff00ff) << 8);
}

export function rightHalf(top: number, bottom: number): number {
  return ((flipBlocks(top) >>> 8) & 0x00ff00ff) | (flipBlocks(bottom) & 0xff00ff00);
}

function slideBothWays(moves: Int32Array, at: number, top: number, bottom: number): void {
  const a = top & 0xffff;
  const b = top >>> 16;
  const c = bottom & 0xffff;
  const d = bottom >>> 16;
  for (let way = 0; way < 2; way++, at += MOVE) {
    const table = way === 0 ? TOWARDS_START : TOWARDS_END;
    const upper = (moves[at] = table[a]! | (table[b]! << 16));
    const lower = (moves[at + 1] = table[c]! | (table[d]! << 16));
    moves[at + 2] = upper === top && lower === bottom ? 0 : 1;
  }
}

/** Lists up, down, left and right. The first two stay transposed, which changes no board's worth. */
export function slideAll(moves: Int32Array, at: number, top: number, bottom: number): void {
  slideBothWays(moves, at, leftHalf(top, bottom), rightHalf(top, bottom));
  slideBothWays(moves, at + 2 * MOVE, top, bottom);
}

/** The lowest bit of each empty cell. */
export function emptyCells(half: number): number {
  const folded = half | (half >>> 2);
  return ~(folded | (folded >>> 1)) & 0x11111111;
}

export function countCells(cells: number): number {
  return Math.imul(cells, 0x11111111) >>> 28;
}
