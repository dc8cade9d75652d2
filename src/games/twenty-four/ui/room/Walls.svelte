<script lang="ts">
  import { WALL_PAGE_MS } from '../../../../core/game.ts';
  import type { RevealProps } from '../../../screens.ts';
  import { handText } from '../../rules/arithmetic/cards.ts';
  import type { TwentyFour } from '../../rules/data.ts';
  import Wall from './Wall.svelte';

  const { reveal: pages }: RevealProps<TwentyFour> = $props();

  let turns = $state(0);
  /** Once the host has picked a hand, the wall stays on it. */
  let isHeld = $state(false);
  const place = $derived(turns % pages.length);
  const page = $derived(pages[place]);

  $effect(() => {
    if (isHeld) return;
    const timer = setInterval(() => turns++, WALL_PAGE_MS);
    return () => clearInterval(timer);
  });
</script>

<!-- A wall for each hand that was played, one after another. -->
{#if pages.length > 1}
  <div class="row" translate="no">
    {#each pages as { cards }, index (index)}
      <button
        class={{ primary: index === place }}
        aria-pressed={index === place}
        onclick={() => ([turns, isHeld] = [index, true])}
      >
        {handText(cards)}
      </button>
    {/each}
  </div>
{/if}
{#if page}{#key place}<Wall deal={page.cards} reveal={page} />{/key}{/if}

<style>
  .row {
    flex: none;
    font-size: 1.1em;
    word-spacing: 0.2em;
  }
</style>
