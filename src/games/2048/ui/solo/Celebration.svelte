<script lang="ts">
  import Icon from '../../../../ui/controls/Icon.svelte';
  import Confetti from '../../../../ui/display/Confetti.svelte';
  import { cue } from '../../../../ui/feedback.ts';
  import { measure } from '../../../../ui/layout/measure.ts';
  import { t } from '../../words/index.ts';
  import { holdsBest, isWon } from './result.ts';
  import type { Solo2048 } from './solo.svelte.ts';

  const { solo }: { solo: Solo2048 } = $props();
  const { cheer, record } = $derived(solo);
  const { game, position } = $derived(solo.current);
  const won = $derived(isWon(game, position));
  const gold = $derived(won || (game.target === undefined && holdsBest(game, record)));

  $effect(() => {
    if (cheer) cue('finished');
  });
</script>

<!-- What a milestone, or the end, lays over the board. It takes no tap, and the status says it too. -->
{#if cheer}
  {#key cheer}<div class="confetti"><Confetti /></div>{/key}
{/if}
{#if cheer || game.over}
  <div class="over-board" aria-hidden="true" {@attach measure}>
    <div class={['outline', { glows: cheer, veils: game.over }]}></div>
    {#if game.over}
      <b class={['ribbon', { gold }]} data-text={won ? t.tiles.won : t.tiles.over}>
        {#if gold}<Icon name="trophy" />{/if}
      </b>
    {/if}
  </div>
{/if}

<style>
  .confetti {
    position: absolute;
    z-index: 2;
    grid-area: board;
    inset: -15%;
    font-size: 1.2em;
    pointer-events: none;
  }
  /* Scraps that lie still must hide no tile. */
  @media (prefers-reduced-motion: reduce) {
    .confetti {
      z-index: -1;
      grid-area: status;
      inset: 0;
      font-size: 0.7em;
    }
  }
  .over-board {
    z-index: 1;
    display: grid;
    grid-area: board;
    place-items: center;
    font-size: calc(7.5 * var(--cqmin));
    contain: size layout;
    pointer-events: none;
  }
  .over-board > * {
    grid-area: 1 / 1;
  }
  .outline {
    width: calc(100 * var(--cqmin));
    height: calc(100 * var(--cqmin));
    border-radius: 5.7%;
    animation: appear 0.4s 0.1s backwards;
  }
  .glows {
    box-shadow:
      0 0 0 0.16em var(--gold),
      0 0 0.7em var(--gold);
  }
  .veils {
    background: light-dark(#f7f2e859, #1b1a1859);
  }
  .ribbon {
    z-index: 1;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.25em 0.9em;
    border: 1px solid transparent;
    border-radius: 0.6em;
    background: #0d5c58;
    box-shadow: 0 0.15em 0.6em #0006;
    color: #fff;
    font-weight: 900;
    line-height: 1.25;
    transform: rotate(-2deg);
    animation: stamp 0.3s 0.3s cubic-bezier(0.3, 1.5, 0.6, 1) backwards;
  }
  .ribbon::after {
    content: attr(data-text);
  }
  .gold {
    background: var(--gold);
    color: var(--on-gold);
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: scale(0.5);
    }
  }
</style>
