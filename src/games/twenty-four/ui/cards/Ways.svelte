<script lang="ts">
  import Icon from '../../../../ui/controls/Icon.svelte';
  import { waysAmong } from '../../rules/answer/judge.ts';
  import type { Answer } from '../../rules/answer/tries.ts';
  import { targetText, type Cards } from '../../rules/arithmetic/cards.ts';
  import { expressionText } from '../../rules/arithmetic/expression.ts';
  import type { FirstLevel } from '../../rules/arithmetic/first-levels.ts';
  import { methodOf } from '../../rules/solver/methods.ts';
  import { waysToShow } from '../../rules/solver/solve.ts';
  import { t } from '../../words/index.ts';
  import Hand from './Hand.svelte';
  import Steps from './Steps.svelte';

  interface Props {
    cards: Cards;
    /** The player's own. The right ones are marked, and come first. */
    answers?: readonly (Answer | undefined)[];
    wholeSteps?: boolean;
    limit?: FirstLevel;
    /** The hand is shown as playing cards, above the list. */
    large?: boolean;
  }
  const { cards, answers = [], wholeSteps = false, limit, large = false }: Props = $props();

  const ways = $derived(waysToShow(cards, waysAmong(cards, answers), { wholeSteps, limit }));
  /** The methods come in the order of their first way, which is the player's own or the easiest. */
  const groups = $derived(
    [...new Set(ways.map(({ tree }) => methodOf(tree)))].map((method) => ({
      method,
      ways: ways.filter(({ tree }) => methodOf(tree) === method),
    })),
  );
</script>

<section>
  <div class={['row', { large }]}>
    <span class="cards"><Hand {cards} {large} /></span>
    <h2>{ways.length > 0 ? t.hand.ways(ways.length, targetText(cards)) : t.hand.hasNone}</h2>
  </div>
  {#each groups as { method, ways } (method)}
    {#if method ?? groups.length > 1}<h3>
        {method ? t.methods.names[method] : t.methods.others}
      </h3>{/if}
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
  {/each}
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
  h3 {
    margin-bottom: -0.25em;
    padding-inline: 0.4em;
    color: var(--soft);
    font-size: 0.9em;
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
