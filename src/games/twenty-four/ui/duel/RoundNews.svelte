<script lang="ts">
  import { secondsText } from '../../../../i18n/format.ts';
  import { solutionIn } from '../../rules/answer/judge.ts';
  import { expressionText } from '../../rules/arithmetic/expression.ts';
  import { isOver, roundOf, takerOf, type Match } from '../../rules/duel/match.ts';
  import { opposite, type Side } from '../../rules/duel/players.ts';
  import { firstLevel } from '../../rules/hands/level-names.ts';
  import { plainestWay } from '../../rules/solver/plainest.ts';
  import { t } from '../../words/duel/index.ts';
  import Hand from '../cards/Hand.svelte';
  import Win from '../cards/Win.svelte';
  import { useNames } from './names.ts';

  const { match, side }: { match: Match; side: Side } = $props();
  const namesOf = useNames();

  const round = $derived(roundOf(match));
  const over = $derived(isOver(round));
  const [own, theirs] = $derived([round.hands[side], round.hands[opposite(side)]]);
  const rival = $derived(namesOf(match.players)[opposite(side)]);
  const taker = $derived(takerOf(round));
  const taken = $derived(taker === undefined ? undefined : round.hands[taker]);
  const solution = $derived(taken && solutionIn(taken.cards, taken.progress.at(-1)));

  /** A way for this player's hand, unless the round was taken with that very hand. */
  const missedWay = $derived.by(() => {
    const { level } = match.players[side];
    if (!over || taker === side || (taken && level === match.players[opposite(side)].level))
      return undefined;
    return plainestWay({ cards: own.cards, limit: firstLevel(level) });
  });
</script>

<!-- During a round it is one line of fixed height. After it, it takes the cards' place. -->
<div class={['news', { over }]}>
  {#if solution && taker === side}<Win {solution} />{/if}
  <p role="status">
    {#if own.outcome}
      <b>{t.common.verdicts.correct}</b>
      <span>{secondsText(own.outcome.timeMs)}</span>
    {:else if solution}
      <b>{t.duel.takes(rival)}</b>
      <span class="way" translate="no">{expressionText(solution)} = 24</span>
    {:else if over}
      <b>{t.duel.passed}</b>
    {:else if theirs.passes}
      <span class="offer">{t.duel.offersPass(rival)}</span>
    {:else if own.passes}
      <span>{t.duel.youPass}</span>
    {/if}
  </p>
  {#if missedWay}
    <div class="missed">
      <span>{t.duel.yourHand} <Hand cards={own.cards} /></span>
      <span class="way" translate="no">{missedWay} = 24</span>
    </div>
  {/if}
</div>

<style>
  .news {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
    gap: 0.4em;
    height: 1.3em;
    line-height: 1.2;
    text-align: center;
  }
  .over {
    flex: 1 1 0;
    min-height: 0;
  }
  p,
  .missed {
    display: grid;
    gap: 0.2em;
  }
  .news:not(.over) span {
    overflow: hidden;
    font-size: 0.95em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .offer {
    color: var(--gold);
    font-weight: 800;
  }
  b {
    font-size: 1.35em;
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  .way {
    font-size: 1.2em;
    font-weight: 800;
  }
  .missed {
    align-self: center;
    padding: 0.5em 0.8em;
    border-radius: var(--radius);
    background: var(--well);
    font-size: 0.9em;
  }
  @media (orientation: landscape) {
    /* As tall as a hand, so that the names stay about where they were. */
    .over {
      flex: 0 1 calc(15.5vw + 4.7em + max(var(--tap), 8 * var(--dvh)));
    }
  }
</style>
