<script lang="ts" generics="Item">
  import type { Layout } from '../rules/proposal.ts';
  import type { Importer } from './importer.svelte.ts';

  const {
    importer,
    layout,
    textOf,
  }: { importer: Importer; layout: Layout<Item>; textOf: (item: Item) => string } = $props();
  const picked = $derived(JSON.stringify(importer.choices.ways?.[layout.shape]));
</script>

{#each layout.ways as { way, sample } (JSON.stringify(way))}
  <button
    type="button"
    aria-pressed={JSON.stringify(way) === picked}
    onclick={() => importer.choose('ways', { [layout.shape]: way })}
  >
    <bdi translate="no">{sample.map(textOf).join(' · ')}</bdi>
  </button>
{/each}

<style>
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
