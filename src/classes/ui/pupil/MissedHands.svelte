<script lang="ts">
  import type { Cards } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
  import { worksheetHash } from '../../../games/twenty-four/rules/hands/hands.ts';
  import Hand from '../../../games/twenty-four/ui/cards/Hand.svelte';
  import { t as hand } from '../../../games/twenty-four/words/host/index.ts';
  import { t } from '../../words/term/index.ts';

  /** One worksheet's worth. */
  const MOST = 20;

  const { missed }: { missed: readonly Cards[] } = $props();
  const latest = $derived(missed.slice(0, MOST));
</script>

<section class="panel stack">
  <div class="row">
    <h2 class="grow">{t.pupil.missed}</h2>
    {#if missed.length > MOST}<span class="note">{t.pupil.latestOf(MOST, missed.length)}</span>{/if}
  </div>
  <ul>
    {#each latest as cards (cards.join())}<li><Hand {cards} /></li>{/each}
  </ul>
  <a class="button" href={worksheetHash(latest)}>{hand.report.missedWorksheet}</a>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7.2em, 100%), 1fr));
    justify-items: center;
    gap: 10px 16px;
    font-size: 0.95em;
  }
  a {
    margin-top: 6px;
    text-align: center;
  }
  @media print {
    a {
      display: none;
    }
  }
</style>
