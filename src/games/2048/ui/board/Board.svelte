<script lang="ts">
  import type { Motion } from '../../rules/position.ts';
  import { sizeOf, type Board } from '../../rules/slide.ts';
  import { t } from '../../words/index.ts';
  import { GAP, Painter } from './painter.ts';
  import './tray.css';

  interface Props {
    board: Board;
    motion: Motion | null;
    /** The cells that are pointed at. */
    marked?: readonly number[];
  }
  const { board, motion, marked }: Props = $props();
  const size = $derived(sizeOf(board));

  function draw(grid: HTMLElement): void {
    grid.style.cssText = `--cells:${size + (size + 1) * GAP};--gap:${GAP}em`;
    const painter = new Painter(grid);
    $effect(() => painter.paint(board, motion, t.tiles.empty));
  }
</script>

{#key size}
  <div
    class="board tray"
    role="grid"
    translate="no"
    aria-label={t.tiles.board}
    aria-readonly="true"
    tabindex="0"
    {@attach draw}
  >
    {#each { length: size }, row}
      <div role="row">
        {#each { length: size }, column}<div
            role="gridcell"
            class={{ marked: marked?.includes(row * size + column) }}
          >
            <span class="unseen"></span><b aria-hidden="true"></b>
          </div>{/each}
      </div>
    {/each}
  </div>
{/key}

<style>
  /* Within the board, 1em is the side of a cell. */
  .board {
    display: grid;
    gap: var(--gap);
    padding: var(--gap);
    --cell: calc(calc(100 * var(--cqmin)) / var(--cells));
    font-size: var(--cell);
    contain: layout paint;
  }
  [role='row'] {
    display: flex;
    gap: var(--gap);
  }
  [role='gridcell'] {
    position: relative;
    width: 1em;
    height: 1em;
    border-radius: var(--corner);
    background: var(--slot);
  }
  .marked {
    outline: 0.06em dashed var(--ink);
    outline-offset: 0.01em;
  }
  b {
    position: absolute;
    z-index: 1;
    top: 0;
    left: 0;
    width: var(--cell);
    height: var(--cell);
    border-radius: var(--corner);
    font-weight: inherit;
    letter-spacing: -0.02em;
    line-height: var(--cell);
    text-align: center;
    contain: strict;
  }
  b::before {
    content: attr(data-value);
  }
  @media (forced-colors: active) {
    [role='gridcell'] {
      outline: 1px dotted;
      outline-offset: -1px;
    }
    b {
      border: 1px solid;
    }
  }
</style>
