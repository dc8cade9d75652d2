<script lang="ts">
  import { untrack } from 'svelte';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import { GameStore } from '../../store/game-store.ts';
  import { Daily2048 } from './daily.svelte.ts';
  import Play2048 from './Play2048.svelte';

  const { path }: { path: string[] } = $props();

  const daily = new Daily2048(new GameStore(useOwnStorage()), untrack(() => path[0]) ?? '');
</script>

<Play2048 {daily} />
