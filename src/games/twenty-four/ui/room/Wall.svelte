<script lang="ts">
  import { fitText } from '../../../../ui/layout/fit-text.ts';
  import { judge } from '../../rules/answer/judge.ts';
  import { targetText, type Cards } from '../../rules/arithmetic/cards.ts';
  import type { Step } from '../../rules/arithmetic/expression.ts';
  import { fractionText } from '../../rules/arithmetic/fraction.ts';
  import { lastStepText } from '../../rules/arithmetic/step-text.ts';
  import type { HandReveal } from '../../rules/room/reveal.ts';
  import { t } from '../../words/host/index.ts';
  import Hand from '../cards/Hand.svelte';
  import Steps from '../cards/Steps.svelte';

  const { deal, reveal }: { deal: Cards; reveal: HandReveal } = $props();

  function treeOf(text: string): Step | null {
    const judgement = judge(deal, text);
    return judgement.kind === 'invalid' ? null : (judgement.expression as Step | null);
  }

  const ways = $derived(
    reveal.ways.flatMap((way) => {
      const tree = treeOf(way.text);
      return tree ? { ...way, tree } : [];
    }),
  );
  const found = $derived(ways.filter(({ count }) => count > 0));
  const unfound = $derived(ways.filter(({ count }) => count === 0));
  /** With nothing found, as on paper, every way gets the full treatment. */
  const featured = $derived(found.length > 0 ? found : ways);
  const most = $derived(found[0]?.count ?? 1);
</script>

<div class="frame">
  <div class="wall" {@attach fitText}>
    <div class="top">
      <Hand cards={deal} />
      <h2>{ways.length > 0 ? t.hand.ways(ways.length, targetText(deal)) : t.hand.hasNone}</h2>
    </div>
    <ul class={['found', { many: featured.length > 4 }]}>
      {#each featured as { text, count, tree } (text)}
        <li class="paper">
          <div class="line">
            <h3>{count > 0 ? t.wall.made(count, lastStepText(tree)) : lastStepText(tree)}</h3>
            <p translate="no">{text}</p>
          </div>
          <div class="line">
            {#if count > 0}<div class="bar">
                <div style:width="{(100 * count) / most}%"></div>
              </div>{/if}
            <div class="steps"><Steps expression={tree} /></div>
          </div>
        </li>
      {/each}
    </ul>
    {#if found.length > 0 && unfound.length > 0}
      <section>
        <h3>{t.wall.nobodyFound}</h3>
        <ul class="chips">
          {#each unfound as { text } (text)}<li class="unfound" translate="no">{text}</li>{/each}
        </ul>
      </section>
    {/if}
    {#if reveal.mistakes.length > 0}
      <section>
        <h3>{t.wall.commonMistakes}</h3>
        <ul class="chips">
          {#each reveal.mistakes as { text, count } (text)}
            {const tree = $derived(text === null ? null : treeOf(text))}
            <li class="mistake">
              {text ?? t.hand.noSolution}{#if tree}<b>{` = ${fractionText(tree.value)}`}</b>{/if}
              <small>{t.common.playerCount(count)}</small>
            </li>
          {/each}
        </ul>
      </section>
    {/if}
  </div>
</div>

<style>
  .frame {
    flex: 1 1 auto;
    min-height: 0;
  }
  @media (orientation: landscape) {
    .frame {
      flex-basis: 0;
    }
  }
  .wall,
  section {
    display: grid;
    gap: 0.7em;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.6em;
    font-size: 1.5em;
  }
  h2 {
    font-size: 0.9em;
    white-space: nowrap;
  }
  .found {
    display: grid;
    gap: 0.5em;
  }
  .many {
    grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr));
  }
  .found li {
    display: grid;
    gap: 0.2em;
    padding: 0.45em 0.8em 0.55em;
    border: 1px solid transparent;
    border-radius: 0.8em;
    animation: arrive 0.35s ease-out;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.8em;
  }
  .found h3 {
    color: var(--accent);
    flex: none;
    font-size: 1.3em;
    font-weight: 900;
    white-space: nowrap;
  }
  .found p {
    font-size: 1.2em;
    font-weight: 800;
  }
  /* A share of the row, and not what the words leave, so that bars can be compared. */
  .bar {
    flex: none;
    width: 36%;
    height: 0.7em;
    border-radius: 1em;
    background: var(--line);
  }
  .bar div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transform-origin: left;
    forced-color-adjust: none;
    animation: grow 0.7s ease-out;
  }
  .steps {
    margin-left: auto;
    font-size: 0.9em;
    font-weight: 700;
  }
  section {
    gap: 0.3em;
  }
  section h3 {
    font-size: 0.95em;
    white-space: nowrap;
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .chips li {
    padding: 0.2em 0.7em;
    border-radius: 0.6em;
    font-weight: 800;
  }
  .unfound {
    border: 2px dashed var(--accent);
  }
  .mistake {
    background: var(--bad-tint);
  }
  .mistake b {
    color: var(--bad);
  }
  small {
    margin-left: 0.4em;
    color: var(--soft);
    font-weight: 500;
  }
  @keyframes arrive {
    from {
      transform: translate(0, 0.6em);
    }
  }
  @keyframes grow {
    from {
      transform: scale(0, 1);
    }
  }
</style>
