export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** How a move is stored and sent. */
export const DIRECTION_OF = { u: 'up', d: 'down', l: 'left', r: 'right' } as const;
export type Letter = keyof typeof DIRECTION_OF;

export function letterOf(direction: Direction): Letter {
  return direction[0] as Letter;
}

/** Tile values row by row, with 0 for an empty cell. */
export type Board = readonly number[];

/** Where a tile went. Two with the same `to` merged. */
export interface Path {
  from: number;
  to: number;
}

const cellOrders = new Map<number, Record<Direction, number[]>>();

/** The cells line by line, each line starting at the edge that the tiles move towards. */
function cellOrder(size: number, direction: Direction): number[] {
  let orders = cellOrders.get(size);
  if (!orders) {
    const order = (cellAt: (line: number, step: number) => number): number[] =>
      Array.from({ length: size * size }, (_, index) =>
        cellAt(Math.floor(index / size), index % size),
      );
    orders = {
      up: order((line, step) => step * size + line),
      down: order((line, step) => (size - 1 - step) * size + line),
      left: order((line, step) => line * size + step),
      right: order((line, step) => line * size + size - 1 - step),
    };
    cellOrders.set(size, orders);
  }
  return orders[direction];
}

export function sizeOf(board: Board): number {
  const size = Math.sqrt(board.length);
  if (!Number.isInteger(size))
    throw new RangeError(`A board is square, and ${board.length} cells are not.`);
  return size;
}

/** Changes `cells` itself, so that a long replay allocates nothing. Null when nothing moved. */
export function slideInPlace(cells: number[], direction: Direction, paths?: Path[]): number | null {
  const size = sizeOf(cells);
  const order = cellOrder(size, direction);
  let points = 0;
  let moved = false;
  for (let start = 0; start < order.length; start += size) {
    let filled = start;
    let mergeable = 0;
    for (let step = start; step < start + size; step++) {
      const from = order[step] ?? 0;
      const value = cells[from];
      if (!value) continue;
      const merges = value === mergeable;
      const to = order[merges ? filled - 1 : filled++] ?? from;
      cells[from] = 0;
      cells[to] = merges ? value * 2 : value;
      mergeable = merges ? 0 : value;
      if (merges) points += value * 2;
      if (to !== from) moved = true;
      paths?.push({ from, to });
    }
  }
  return moved ? points : null;
}

/** The board before any new tile. */
export function slide(
  board: Board,
  direction: Direction,
): { board: Board; points: number; moved: boolean } {
  const cells = [...board];
  const points = slideInPlace(cells, direction);
  return { board: cells, points: points ?? 0, moved: points !== null };
}

export function canSlide(board: Board, direction: Direction): boolean {
  return slide(board, direction).moved;
}

export function isOver(board: Board): boolean {
  return !DIRECTIONS.some((direction) => canSlide(board, direction));
}
