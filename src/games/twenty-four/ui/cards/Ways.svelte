<script lang="ts">
  import Icon from '../../../../ui/controls/Icon.svelte';
  import { waysAmong } from '../../rules/answer/judge.ts';
  import type { Answer } from '../../rules/answer/tries.ts';
  import { expressionText } from '../../rules/arithmetic/expression.ts';
  import type { FirstLevel } from '../../rules/arithmetic/first-levels.ts';
  import { waysToShow } from '../../rules/solver/solve.ts';
  import { t } from '../../words/index.ts';
  import Hand from './Hand.svelte';
  import Steps from './Steps.svelte';

  interface Props {
    cards: readonly number[];
    /** The player's own. The right ones are marked, and come first. */
    answers?: readonly (Answer | undefined)[];
    wholeSteps?: boolean;
    limit?: FirstLevel;
    /** The hand is shown as playing cards, above the list. */
    large?: boolean;
  }
  const { cards, answers = [], wholeSteps = false, limit, large = false }: Props = $props();

  const ways = $derived(waysToShow(cards, waysAmong(cards, answers), { wholeSteps, limit }));
</script>

<section>
  <div class={['row', { large }]}>
    <span class="cards"><Hand {cards} {large} /></span>
    <h2>{ways.length > 0 ? t.hand.ways(ways.length) : t.hand.hasNone}</h2>
  </div>
  <ul>
    {#each ways as { tree, found }, index (index)}
      {const own = $derived(found.length > 0)}
      <li class={['panel', { own }]}>
        <p class="row">
          <b class="grow" translate="no">{expressionText(tree)}</b>
          {#if own}<span><Icon name="correct" />{t.hand.yours}</span>{/if}
        </p>
        <Steps expression={tree} />
      </li>
    {/each}
  </ul>
</section>

<style>
  section,
  ul,
  li {
    display: grid;
    gap: 0.5em;
  }
  .large {
    flex-direction: column;
    gap: 0.7em;
    padding-top: 0.3em;
  }
  .large .cards {
    font-size: min(7.2vw, 4.6 * var(--dvh));
  }
  .cards {
    display: flex;
  }
  @media (max-height: 600px) {
    .large {
      flex-direction: row;
      justify-content: center;
    }
    .large .cards {
      font-size: 13px;
    }
  }
  h2 {
    font-size: 1em;
  }
  li {
    gap: 4px;
    padding: 0.6em 0.9em 0.8em;
    border-radius: var(--radius);
    font-size: 0.85em;
  }
  b {
    font-size: 1.4em;
  }
  .own {
    border-color: var(--accent);
  }
  li span {
    color: var(--accent);
    font-weight: 800;
  }
</style>
