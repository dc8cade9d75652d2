<script lang="ts">
  import { t } from '../../../i18n/text.svelte.ts';
  import { sizeOf, type Board } from '../rules/slide.ts';
  import type { Motion } from '../rules/timeline.ts';
  import { tileColours } from './colours.ts';

  const { board, motion }: { board: Board; motion: Motion | null } = $props();

  const size = $derived(sizeOf(board));
  const lines = $derived([...Array(size).keys()]);
  /** For each cell, the cells that its tile has just come from. */
  const sources = $derived.by(() => {
    const found = board.map((): number[] => []);
    for (const { from, to } of motion?.paths ?? []) found[to]!.push(from);
    return found.map((from, cell) => (from.length === 1 && from[0] === cell ? [] : from));
  });

  function look(value: number, from: number, to: number): string {
    const [x, y] = [(from % size) - (to % size), Math.floor(from / size) - Math.floor(to / size)];
    return `${tileColours(value)};--digits:${Math.max(2.6, String(value).length)};--x:${x};--y:${y}`;
  }
</script>

<!-- Each cell holds its true value at once. Motion is only drawn over that, so it can't lag. -->
<div
  class="board"
  role="grid"
  aria-label={t.tiles.board}
  aria-readonly="true"
  tabindex="0"
  style:--size={size}
>
  {#each lines as row (row)}
    <div role="row">
      {#each lines as column (column)}
        {const cell = $derived(row * size + column)}
        {const value = $derived(board[cell]!)}
        {const from = $derived(sources[cell]!)}
        {const kind = $derived(
          motion?.added === cell ? 'new' : ['still', 'slid', 'merged'][from.length],
        )}
        <div role="gridcell" aria-label={value ? undefined : t.tiles.empty}>
          {#key kind === 'still' ? value : motion}{#if kind === 'merged'}{#each from as source (source)}<b
                  class="slid"
                  aria-hidden="true"
                  data-value={value / 2}
                  style={look(value / 2, source, cell)}
                ></b>{/each}{/if}{#if value}<b
                class={kind}
                style={look(value, from[0] ?? cell, cell)}
              >
                {value}
              </b>{/if}{/key}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .board {
    --side: min(100cqw, 100cqh);
    --gap: calc(var(--side) * 0.1 / var(--size));
    --cell: calc((var(--side) - var(--gap)) / var(--size) - var(--gap));
    display: grid;
    gap: var(--gap);
    width: var(--side);
    padding: var(--gap);
    border-radius: calc(var(--gap) * 2.2);
    background: var(--line);
    contain: layout paint;
  }
  [role='row'] {
    display: flex;
    gap: var(--gap);
  }
  [role='gridcell'] {
    position: relative;
    width: var(--cell);
    height: var(--cell);
    border-radius: 13%;
    background: var(--well);
  }
  b {
    position: absolute;
    z-index: 1;
    inset: 0;
    display: grid;
    place-items: center;
    border: 1px solid transparent;
    border-radius: inherit;
    font-size: calc(var(--cell) * 1.28 / var(--digits));
    font-weight: 800;
    letter-spacing: -0.02em;
    line-height: 1;
  }
  b[data-value]::before {
    content: attr(data-value);
  }
  .slid {
    animation: slide 100ms cubic-bezier(0.2, 0.6, 0.4, 1);
  }
  .merged {
    z-index: 2;
    animation: merge 130ms 75ms ease-out backwards;
  }
  .new {
    z-index: 0;
    animation: appear 120ms 70ms ease-out backwards;
  }
  @keyframes slide {
    from {
      translate: calc(var(--x) * (100% + var(--gap))) calc(var(--y) * (100% + var(--gap)));
    }
  }
  @keyframes merge {
    from {
      opacity: 0;
    }
    10% {
      opacity: 1;
    }
    50% {
      scale: 1.14;
    }
  }
  @keyframes appear {
    from {
      scale: 0;
    }
  }
</style>
