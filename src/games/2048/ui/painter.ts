import { sizeOf, type Board } from '../rules/slide.ts';
import type { Motion } from '../rules/position.ts';
import { tileColours } from './colours.ts';

/** The gap between cells, as a share of a cell. */
export const GAP = 0.11;

const SLIDE = { duration: 100, easing: 'cubic-bezier(0.2, 0.6, 0.4, 1)' };
/** Merged and new tiles show as the slide ends. */
const ARRIVE = { duration: 125, delay: 75, easing: 'ease-out', fill: 'backwards' } as const;
const MERGE = [
  { opacity: 0, transform: 'none' },
  { opacity: 1, offset: 0.1 },
  { transform: 'scale(1.14)' },
  { transform: 'none' },
];
const APPEAR = [{ transform: 'scale(0)' }, { transform: 'none' }];

function look(value: number, layer: number): string {
  const digits = Math.max(2.6, String(value).length);
  return `${tileColours(value)};font-size:${(1.28 / digits).toFixed(3)}em;z-index:${layer}`;
}

/**
 * Draws the tiles into a board's cells. Each cell holds its true value at once, and motion is
 * only drawn over that, so it can't lag. This reuses its elements and touches only those that
 * change: making them afresh for each move costs a slow phone a whole frame.
 */
export class Painter {
  readonly #cells: HTMLElement[];
  readonly #values: number[] = [];
  readonly #calm = matchMedia('(prefers-reduced-motion: reduce)');
  #running: Animation[] = [];
  #ghosts: HTMLElement[] = [];

  constructor(grid: HTMLElement) {
    this.#cells = [...grid.querySelectorAll<HTMLElement>('[role=gridcell]')];
    for (const cell of this.#cells) cell.firstElementChild!.append('');
  }

  paint(board: Board, motion: Motion | null, emptyLabel: string): void {
    for (const animation of this.#running.splice(0)) animation.cancel();
    for (const ghost of this.#ghosts.splice(0)) ghost.remove();
    board.forEach((value, index) => {
      if (this.#values[index] === value) return;
      const [cell, tile] = [this.#cells[index]!, this.#tile(index)];
      this.#values[index] = value;
      cell.ariaLabel = value ? null : emptyLabel;
      (tile.firstChild as Text).data = value ? String(value) : '';
      tile.style.cssText = value ? look(value, 2) : 'visibility:hidden';
    });
    if (motion && !this.#calm.matches) this.#animate(board, motion);
  }

  #tile(index: number): HTMLElement {
    return this.#cells[index]!.firstElementChild as HTMLElement;
  }

  #animate(board: Board, { paths, before, added }: Motion): void {
    const size = sizeOf(board);
    const percent = (cells: number): string => `${cells * (1 + GAP) * 100}%`;
    for (const [index, { from, to }] of paths.entries()) {
      const merges = board[to] !== before[from];
      if (merges && paths[index - 1]?.to === to)
        this.#running.push(this.#tile(to).animate(MERGE, ARRIVE));
      const tile = merges ? this.#ghost(to, before[from]!) : this.#tile(to);
      if (from === to) continue;
      const [x, y] = [(from % size) - (to % size), Math.floor(from / size) - Math.floor(to / size)];
      const start = { transform: `translate(${percent(x)}, ${percent(y)})` };
      this.#running.push(tile.animate([start, { transform: 'none' }], SLIDE));
    }
    this.#running.push(this.#tile(added).animate(APPEAR, ARRIVE));
  }

  /** One of two tiles on its way into a merge. It has no text, and ends up under the result. */
  #ghost(index: number, value: number): HTMLElement {
    const ghost = Object.assign(document.createElement('b'), { ariaHidden: 'true' });
    ghost.dataset.value = String(value);
    ghost.style.cssText = look(value, 1);
    this.#ghosts.push(ghost);
    return this.#cells[index]!.appendChild(ghost);
  }
}
