<script lang="ts">
  import { resultKey, type Result } from '../../rules/pupils/results.ts';
  import { t } from '../../words/term/index.ts';
  import { resultText } from '../term/figures.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import GiveResult from './GiveResult.svelte';

  interface Props {
    /** Oldest first. */
    results: readonly Result[];
    /** How many are shown at first. */
    few: number;
    canGive: boolean;
  }
  const { results, few, canGive }: Props = $props();

  const thisClass = useThisClass();
  let showsAll = $state(false);
  const shown = $derived(results.slice(showsAll ? 0 : -few).reverse());
</script>

<ul>
  {#each shown as result (resultKey(result))}
    {const [score, when] = $derived(resultText(thisClass.opened, result))}
    <li>
      <p>{score} <span class="note">{when}</span></p>
      {#if canGive}<GiveResult {result} />{/if}
    </li>
  {/each}
</ul>
{#if shown.length < results.length}
  <button class="quiet" onclick={() => (showsAll = true)}>
    {t.strangers.allResults(results.length)}
  </button>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    padding-block: 4px;
    line-height: 1.3;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  span {
    display: block;
    font-size: min(0.85em, 3.7vw);
  }
  button {
    width: 100%;
  }
</style>
