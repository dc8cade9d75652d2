<script lang="ts">
  import { untrack, type Component } from 'svelte';
  import { t } from '../../../i18n/text.svelte.ts';
  import { textSlot } from '../../../storage/text-slot.ts';
  import PracticeMode from './PracticeMode.svelte';

  const { path }: { path: string[] } = $props();

  // Practice is what a first visit opens, so it alone is part of the first load.
  const MODES = ['practice', 'classic', 'sprint', 'daily'];
  const lastMode = textSlot('24-mode');
  const [mode = MODES.find((name) => name === lastMode.read()) ?? 'practice', ...rest] = untrack(
    () => path,
  );
  if (MODES.includes(mode)) lastMode.write(mode);

  async function loadOther(): Promise<Component<{ hand: string }>> {
    const { OTHER_MODES, PuzzleMode } = await import('./other-modes.ts');
    return OTHER_MODES.get(mode) ?? PuzzleMode;
  }
</script>

{#if mode === 'practice'}
  <PracticeMode />
{:else}
  {#await loadOther() then Mode}
    <Mode hand={rest[0] ?? mode} />
  {:catch}
    <p class="problem" role="alert">{t.common.loadFailed} <a href="#/">{t.common.home}</a></p>
  {/await}
{/if}
