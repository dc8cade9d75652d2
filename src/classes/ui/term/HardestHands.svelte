<script lang="ts">
  import { cardsOf } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
  import { worksheetHash } from '../../../games/twenty-four/rules/hands/hands.ts';
  import { FRIENDLY, type Settings } from '../../../games/twenty-four/rules/hands/settings.ts';
  import Hand from '../../../games/twenty-four/ui/cards/Hand.svelte';
  import { hostFor } from '../../../room/ui/host/next-match.ts';
  import { hardestHands } from '../../rules/term/hardest.ts';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from './this-class.svelte.ts';

  const thisClass = useThisClass();
  const hardest = $derived(hardestHands(thisClass.term.hands));
  const all = $derived(hardest.map(({ cards }) => cards));
  const forRoom = $derived(all.filter((cards) => cardsOf(cards).length === 4));

  function play(): void {
    const settings: Settings = { ...FRIENDLY, wholeSteps: false, hands: forRoom };
    hostFor(thisClass.rooms, thisClass.id, { game: '24', settings });
  }
</script>

{#if hardest.length > 0}
  <section class="panel stack">
    <h2>{t.term.hardest}</h2>
    <ol>
      {#each hardest as { key, cards, solved, played } (key)}
        <li><Hand {cards} /><span class="note">{t.term.solvedOf(solved, played)}</span></li>
      {/each}
    </ol>
    <div class="row even">
      {#if !thisClass.isArchived && forRoom.length > 0}<button onclick={play}>
          {t.term.playHardest}
        </button>{/if}
      <a class="button" href={worksheetHash(all)}>{t.term.hardestWorksheet}</a>
    </div>
  </section>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(7.2em, 100%), 1fr));
    gap: 12px 8px;
    font-size: 0.95em;
  }
  li {
    display: grid;
    justify-items: center;
    gap: 2px;
  }
</style>
