<script lang="ts">
  import { untrack } from 'svelte';
  import { usePlayers } from '../../../players/players.svelte.ts';
  import { useStorage } from '../../../storage/device.ts';
  import type { TaskLink } from '../../rules/homework/task-link.ts';
  import AttemptRun from './AttemptRun.svelte';
  import { Turns } from './turns.svelte.ts';
  import Start from './Start.svelte';

  const { link }: { link: TaskLink } = $props();

  const storage = useStorage();
  const turns = untrack(() => new Turns(storage, usePlayers(), link));
  const { current } = $derived(turns);
</script>

{#each current ? [current] : [] as { own, player } (own.id)}
  <AttemptRun {turns} {own} {player} />
{:else}
  {#if turns.attempts}<Start {turns} />{/if}
{/each}
