<script lang="ts">
  import type { ProjectorProps } from '../../../screens.ts';
  import { targetOf, USUAL_TARGET } from '../../rules/arithmetic/cards.ts';
  import type { TwentyFour } from '../../rules/data.ts';
  import { t } from '../../words/index.ts';
  import Hand from '../cards/Hand.svelte';

  const { deal, live }: ProjectorProps<TwentyFour> = $props();

  const hands = $derived(
    deal.filter(({ level }) => !level || !live || live.includes(level)).map(({ cards }) => cards),
  );
  const columns = $derived(hands.length > 2 ? 2 : 1);
</script>

<div
  class={['hands', { several: hands.length > 1, aimed: targetOf(hands[0] ?? []) !== USUAL_TARGET }]}
  style:--columns={columns}
  style:--rows={Math.ceil(hands.length / columns)}
>
  {#each hands as cards, index (index)}
    <div role="group" aria-label={t.hand.cards}><Hand {cards} large /></div>
  {/each}
</div>

<style>
  .hands {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    font-size: min(8.9 * var(--cqw), 26 * var(--cqh));
    line-height: 1;
  }
  [role='group'] {
    display: flex;
  }
  /* The target stands beside the cards. */
  .aimed {
    font-size: min(5.9 * var(--cqw), 26 * var(--cqh));
  }
  .several {
    width: calc(11.6em * var(--columns));
    font-size: min(
      100 * var(--cqw) / (11.7 * var(--columns)),
      100 * var(--cqh) / (4.25 * var(--rows))
    );
  }
  .several [role='group'] {
    justify-content: center;
    width: 11.1em;
    padding-block: 0.3em;
    border-radius: 0.5em;
    background: var(--well);
  }
</style>
