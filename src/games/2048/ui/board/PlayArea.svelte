<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import { measureAtOnce } from '../../../../ui/layout/measure.ts';
  import type { Motion, Position } from '../../rules/position.ts';
  import type { Direction } from '../../rules/slide.ts';
  import Board from './Board.svelte';
  import { swipes } from './input.ts';
  import Scoreboard from './Scoreboard.svelte';

  interface Props {
    position: Position;
    motion: Motion | null;
    /** For a screen reader. */
    announcement: string;
    onswipe: (direction: Direction) => void;
    scores: ComponentProps<typeof Scoreboard>;
    /** These take the grid areas `status` and `tools`, or lie over `board`. */
    children: Snippet;
  }
  const { position, motion, announcement, onswipe, scores, children }: Props = $props();

  let frame: HTMLElement;

  export function focusBoard(): void {
    frame.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }
</script>

<!-- A board in play, as large as the screen allows. A swipe anywhere here is a move. -->
<div class="area" {@attach measureAtOnce} {@attach swipes((direction) => onswipe(direction))}>
  <div class="layout">
    <Scoreboard {...scores} />
    <div class="frame" bind:this={frame} {@attach measureAtOnce}>
      <Board board={position.board} {motion} />
    </div>
    {@render children()}
  </div>
  <p class="unseen" aria-live="polite">{announcement}</p>
</div>

<style>
  /* The margins give swipes the screen's full width. */
  .area {
    position: relative;
    flex: 1;
    min-height: 0;
    margin-inline: calc(-1 * var(--side));
    padding-inline: var(--side);
    contain: size layout;
    -webkit-user-select: none;
    user-select: none;
  }
  .area,
  .area :global(:is(button, a)) {
    touch-action: none;
  }
  .layout {
    --score-size: 2.7em;
    position: absolute;
    inset: 0 var(--side);
    display: grid;
    grid-template:
      '.' minmax(0, 1fr)
      'scores' auto
      'board' minmax(0, calc(100 * var(--cqw)))
      'status' minmax(4.4em, 2fr)
      'tools' auto / 100%;
    font-size: clamp(min(1em, 5vw), 2.7vw, 2.1 * var(--dvh) + 4px);
  }
  .frame {
    display: grid;
    grid-area: board;
    place-items: center;
    contain: size layout;
  }
  @media (orientation: landscape) {
    .layout {
      --score-size: clamp(2.7em, min(5.6vw, 10 * var(--dvh)), 4.6em);
      --gap: max(0.75em, 2.4vw);
      --panel: max(17em, 6.3 * var(--score-size));
      --board: min(
        100 * var(--cqh) - max(0px, 6 * var(--dvh) - 24px),
        100 * var(--cqw) - var(--panel) - var(--gap)
      );
      grid-template:
        'board scores' auto
        'board status' minmax(0, 1fr)
        'board tools' auto / var(--board) minmax(0, calc(var(--panel) + 2em));
      justify-content: center;
      column-gap: var(--gap);
      max-height: var(--board);
      margin-block: auto;
      font-size: min(max(1.1em, min(1.7vw, 3.1 * var(--dvh))), 5 * var(--dvh), 2.8vw);
    }
  }
</style>
