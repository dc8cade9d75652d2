<script lang="ts">
  import {
    cardsOf,
    cardText,
    targetOf,
    targetText,
    USUAL_TARGET,
    type Cards,
  } from '../../rules/arithmetic/cards.ts';
  import { suitAt } from '../../rules/hands/hands.ts';
  import DealtCard from './DealtCard.svelte';

  /** `large` cards are whole playing cards. Others are small enough for a line of text. */
  const { cards, large = false }: { cards: Cards; large?: boolean } = $props();
</script>

<span class={['hand', { large }]} translate="no">
  {#each cardsOf(cards) as card, place (place)}
    {#if large}
      <b style:--place={place}><DealtCard {cards} {place} /><span class="unseen">&nbsp;</span></b>
    {:else}
      <b class={['small', { red: suitAt(cards, place) % 2 === 1 }]}>{`${cardText(card)} `}</b>
    {/if}
  {/each}
  {#if targetOf(cards) !== USUAL_TARGET}<b class="target">= {targetText(cards)}</b>{/if}
</span>

<style>
  .hand {
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em;
    max-width: 100%;
  }
  .small {
    display: grid;
    place-items: center;
    min-width: 1.65em;
    height: 2.05em;
    padding-inline: 0.1em;
    border: 1px solid #d6ccb4;
    border-radius: 0.3em;
    background: #fffdf8;
    color: #24211d;
    font-weight: 900;
  }
  .red {
    color: #c0332b;
  }
  .large {
    gap: 0.3em;
  }
  .target {
    align-self: center;
    padding: 0.15em 0.5em;
    border: 2px solid var(--gold-edge);
    border-radius: 1em;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 900;
    white-space: nowrap;
  }
  .large b:not(.target) {
    position: relative;
    width: 2.4em;
    height: 3.3em;
    animation: deal 0.25s calc(var(--place) * 60ms) ease-out backwards;
  }
  @keyframes deal {
    from {
      opacity: 0;
      transform: translateY(-30%) rotate(-8deg);
    }
  }
  @media print {
    .small {
      border-color: #888;
      background: none;
      color: #000;
    }
  }
</style>
