<script lang="ts">
  import { untrack } from 'svelte';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import ClassicMode from './modes/ClassicMode.svelte';
  import PracticeMode from './modes/PracticeMode.svelte';
  import PuzzleMode from './modes/PuzzleMode.svelte';
  import SprintMode from './modes/SprintMode.svelte';

  const { path }: { path: string[] } = $props();

  /** `#/24` goes on with the last of these. The Daily has its own place on Home. */
  const MODES = ['practice', 'classic', 'sprint'];
  const lastMode = useOwnStorage().slots.text('24-mode');
  const [mode = MODES.find((name) => name === lastMode.read()) ?? 'practice', ...rest] = untrack(
    () => path,
  );
  if (MODES.includes(mode)) lastMode.write(mode);
</script>

{#if mode === 'practice'}
  <PracticeMode asked={rest[0]} />
{:else if mode === 'classic'}
  <ClassicMode />
{:else if mode === 'sprint'}
  <SprintMode />
{:else}
  <PuzzleMode hand={rest[0] ?? mode} />
{/if}
