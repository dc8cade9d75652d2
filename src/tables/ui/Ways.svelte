<script lang="ts" generics="Item">
  import type { Layout } from '../rules/proposal.ts';
  import type { Importer } from './importer.svelte.ts';

  interface Props {
    importer: Importer;
    layout: Layout<Item>;
    textOf: (item: Item) => string;
    /** Until the teacher answers, the way in use is only a guess. */
    isAsked?: boolean;
  }
  const { importer, layout, textOf, isAsked }: Props = $props();
</script>

{#each layout.ways as { way, sample } (JSON.stringify(way))}
  <button
    type="button"
    aria-pressed={isAsked ? undefined : JSON.stringify(way) === JSON.stringify(layout.way)}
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
    word-spacing: 0.15em;
  }
  [aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
