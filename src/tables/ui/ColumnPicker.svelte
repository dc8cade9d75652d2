<script lang="ts" generics="Item">
  import Disclosure from '../../ui/layout/Disclosure.svelte';
  import type { Layout } from '../rules/proposal.ts';
  import { t } from '../words/index.ts';
  import type { Importer } from './importer.svelte.ts';
  import Ways from './Ways.svelte';

  interface Props {
    importer: Importer;
    layout: Layout<Item>;
    textOf: (item: Item) => string;
    words: { columnsUsed: (numbers: number[]) => string; columnsNote: string };
    /** The question above offers the ways. */
    isAsked: boolean;
  }
  const { importer, layout, textOf, words, isAsked }: Props = $props();

  const ascending = (numbers: number[]): number[] => numbers.sort((a, b) => a - b);
  const chosen = $derived(ascending(layout.way.flat()));
  let open = $state(false);
  $effect(() => {
    if (isAsked && layout.ways.length < 2) open = true;
  });

  function toggle(index: number): void {
    const ticked = chosen.includes(index)
      ? chosen.filter((other) => other !== index)
      : [...chosen, index];
    importer.choose('ways', { [layout.shape]: layout.waysOf(ascending(ticked))[0] ?? [] });
  }
</script>

<Disclosure
  title={chosen.length > 0
    ? words.columnsUsed(chosen.map((index) => index + 1))
    : t.table.pickColumns}
  bind:open
>
  <div class="stack">
    <p class="note">{words.columnsNote}</p>
    <div class="columns" role="group" aria-label={t.table.pickColumns}>
      {#each layout.columns as { index, name } (index)}
        <label>
          <input type="checkbox" checked={chosen.includes(index)} onchange={() => toggle(index)} />
          <span>
            <b>{name || t.table.column(index + 1)}</b>
            <span class="note" translate="no">{layout.example[index]}</span>
          </span>
        </label>
      {/each}
    </div>
    {#if !isAsked && layout.ways.length > 1}<Ways {importer} {layout} {textOf} />{/if}
  </div>
</Disclosure>

<style>
  .stack {
    gap: 8px;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: 0 8px;
  }
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: var(--tap);
    line-height: 1.2;
  }
  input {
    flex: none;
    width: 24px;
    height: 24px;
  }
  span > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
