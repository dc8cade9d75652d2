<script lang="ts">
  import KnockoutList from './KnockoutList.svelte';
  import NewKnockout from './NewKnockout.svelte';
  import OneKnockout from './OneKnockout.svelte';

  const { path }: { path: string[] } = $props();
  const [id, page] = $derived(path);
</script>

{#if !id}<KnockoutList />
{:else if id === 'new'}<NewKnockout />
{:else}<OneKnockout {id} isDuel={page === 'duel'} />{/if}
