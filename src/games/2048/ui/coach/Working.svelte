<script lang="ts">
  import { t } from '../../words/index.ts';
  import { fetching } from './coach-file.svelte.ts';

  /** While the coach is being fetched, that is shown in their place. */
  const { text, share }: { text: string; share?: number } = $props();

  const label = $derived(fetching.share === null ? text : t.coach.fetching);
  const value = $derived(fetching.share ?? share);
</script>

<div>
  <p class="note centre" aria-live="polite">{label}</p>
  {#if value !== undefined}<progress aria-label={label} {value}></progress>{/if}
</div>

<style>
  div {
    width: 100%;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
