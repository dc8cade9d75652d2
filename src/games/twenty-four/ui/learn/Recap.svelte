<script lang="ts">
  import { secondsText } from '../../../../i18n/format.ts';
  import Icon from '../../../../ui/controls/Icon.svelte';
  import type { Played } from '../../rules/answer/played.ts';
  import { plainestWay } from '../../rules/solver/plainest.ts';
  import { t } from '../../words/learn/index.ts';
  import Hand from '../cards/Hand.svelte';

  const ICONS = { solved: 'correct', helped: 'hint', missed: 'close' } as const;

  const { played, title }: { played: readonly Played[]; title?: string } = $props();
</script>

<section class="panel" aria-label={title ?? t.recap.title}>
  <h3><bdi>{title ?? t.recap.title}</bdi></h3>
  <ol>
    {#each played as { cards, limit, mark, timeMs, answer }, place (place)}
      <li class={mark}>
        <p class="row">
          <span class="grow"><Hand {cards} /></span>
          <span class="note">{secondsText(timeMs)}</span>
          <span class="mark">
            <Icon name={ICONS[mark]} /><span class="unseen">{t.daily.marks[mark]}</span>
          </span>
        </p>
        {#if answer !== undefined}
          <p><span class="note">{t.recap.yours}</span> <b>{answer ?? t.hand.noSolution}</b></p>
        {/if}
        {#if mark === 'missed'}
          {const way = $derived(plainestWay({ cards, limit }))}
          <p>
            {#if way}<span class="note">{t.recap.plainest}</span>
              <b class="way" translate="no">{way}</b>
            {:else}{t.hand.hasNone}{/if}
          </p>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: 0.7em 0.9em 0.2em;
  }
  li {
    position: relative;
    display: grid;
    gap: 0.1em;
    padding-block: 0.5em;
    overflow-wrap: anywhere;
  }
  .row {
    flex-wrap: nowrap;
  }
  .row > :not(.grow) {
    flex: none;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .mark,
  .way {
    color: var(--accent);
  }
  .missed .mark {
    color: var(--bad);
  }
</style>
