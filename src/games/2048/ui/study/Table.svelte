<script lang="ts">
  import type { Snippet } from 'svelte';
  import { measure } from '../../../../ui/layout/measure.ts';
  import type { Motion } from '../../rules/position.ts';
  import type { Board as Cells, Direction } from '../../rules/slide.ts';
  import Board from '../board/Board.svelte';
  import { directionOfKey, swipes } from '../board/input.ts';

  interface Props {
    board: Cells;
    motion?: Motion | null;
    marked?: readonly number[];
    onmove: (direction: Direction) => void;
    ontap?: (cell: number) => void;
    children: Snippet;
  }
  const { board, motion = null, marked, onmove, ontap, children }: Props = $props();

  /** A board that takes swipes gets no clicks from a finger. */
  let pressed: EventTarget | null = null;

  function onswipe(direction: Direction): void {
    pressed = null;
    onmove(direction);
  }

  function onpointerup({ currentTarget, target }: PointerEvent): void {
    const cells = [...(currentTarget as Element).querySelectorAll('[role=gridcell]')];
    const cell = cells.findIndex((each) => each.contains(target as Node));
    if (target === pressed && cell >= 0) ontap?.(cell);
    pressed = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = directionOfKey(event);
    if (!direction) return;
    event.preventDefault();
    onmove(direction);
  }
</script>

<svelte:window {onkeydown} />

<!-- A position to study: above what is said of it, or beside that on a wide screen. -->
<div class="table">
  <div
    class="frame"
    role="presentation"
    data-fast
    onpointerdown={({ target, button }) => (pressed = button === 0 ? target : null)}
    {onpointerup}
    {@attach measure}
    {@attach swipes(onswipe)}
  >
    <Board {board} {motion} {marked} />
  </div>
  <div class="stack">{@render children()}</div>
</div>

<style>
  .table {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px 24px;
  }
  .frame {
    display: grid;
    place-items: center;
    justify-self: center;
    width: clamp(210px, 100 * var(--dvh) - 330px, min(100%, 36rem));
    aspect-ratio: 1;
    contain: size layout;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .stack {
    gap: 8px;
  }
  @media (orientation: landscape) and (min-width: 560px) {
    .table {
      grid-template-columns: min(100 * var(--dvh) - 100px, 100vw - 380px, 54vw) minmax(0, 28rem);
      align-items: center;
      align-self: center;
      justify-content: center;
      width: calc(100vw - 48px);
      margin-block: auto;
    }
    .frame {
      width: 100%;
    }
  }
</style>
