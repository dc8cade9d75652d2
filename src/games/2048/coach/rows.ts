// A row is four ranks of four bits each, the first cell lowest. A rank is a tile's power of two,
// and 0 is an empty cell. Every possible row has its two slides in a table.

const TOP_RANK = 15;
export const ROWS = 1 << 16;

export const TOWARDS_START = new Uint16Array(ROWS);
export const TOWARDS_END = new Uint16Array(ROWS);

export function reversed(row: number): number {
  return ((row & 0xf) << 12) | ((row & 0xf0) << 4) | ((row >> 4) & 0xf0) | (row >> 12);
}

for (let row = 0; row < ROWS; row++) {
  let result = 0;
  let shift = 0;
  let mergeable = 0;
  for (let rest = row; rest !== 0; rest >>= 4) {
    const rank = rest & 0xf;
    if (rank === 0) continue;
    if (rank !== mergeable) {
      result |= rank << shift;
      shift += 4;
    } else if (rank < TOP_RANK) result += 1 << (shift - 4);
    mergeable = rank === mergeable ? 0 : rank;
  }
  TOWARDS_START[row] = result;
  TOWARDS_END[reversed(row)] = reversed(result);
}
