<script lang="ts">
  import { clockText } from '../../../../../i18n/format.ts';
  import Icon from '../../../../../ui/controls/Icon.svelte';
  import type { Mark } from '../../../rules/answer/played.ts';
  import { t } from '../../../words/index.ts';

  const ICONS = { solved: 'correct', helped: 'hint', missed: 'close' } as const;

  interface Props {
    results: readonly { mark: Mark; timeMs: number }[];
    /** How many hands there are, played or not. */
    length: number;
    /** Cards, with each hand's time. */
    large?: boolean;
  }
  const { results, length, large = false }: Props = $props();
</script>

<ol class={{ large }} style:--columns={Math.min(length, 5)}>
  {#each { length }, index}
    {const result = $derived(results[index])}
    <li class={result?.mark}>
      {#if result}
        <Icon name={ICONS[result.mark]} /><span class="unseen">{t.daily.marks[result.mark]}</span>
        {#if large}<small>{result.mark === 'missed' ? '–' : clockText(result.timeMs)}</small>{/if}
      {:else}{index + 1}{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    font-size: 0.75em;
    font-weight: 800;
  }
  li {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    width: 1.9em;
    height: 1.9em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--card);
    line-height: 1.2;
  }
  .solved,
  .helped {
    background: var(--gold);
    color: var(--on-gold);
  }
  .helped {
    background: #fff0b8;
  }
  .large {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 3.6em));
    width: 100%;
    font-size: min(1.05em, 5vw);
  }
  .large li {
    width: auto;
    height: min(4em, 9 * var(--dvh) + 0.4em);
    min-height: 2.8em;
    border-radius: 0.7em;
  }
</style>
