<script lang="ts">
  import { untrack } from 'svelte';
  import { useLastMode } from './last-mode.ts';
  import PracticeMode from './modes/PracticeMode.svelte';
  import PuzzleMode from './modes/PuzzleMode.svelte';

  const { path }: { path: string[] } = $props();

  const lastMode = useLastMode();
  const [named, ...rest] = untrack(() => path);
  const mode = named ?? lastMode.read();
  const isElsewhere = !named && mode !== 'practice';
  if (isElsewhere) location.replace(`#/24/${mode}`);
  if (mode === 'practice') lastMode.write(mode);
</script>

{#if mode === 'practice'}
  <PracticeMode asked={rest[0]} />
{:else if !isElsewhere}
  <PuzzleMode hand={rest[0] ?? mode} />
{/if}
