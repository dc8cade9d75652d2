<script lang="ts">
  import { onMount } from 'svelte';
  import { usePlayers } from '../../../../players/players.svelte.ts';
  import type { RecapProps } from '../../../screens.ts';
  import type { Played } from '../../rules/answer/played.ts';
  import Recap from '../learn/Recap.svelte';
  import { noteForDrill } from '../solo/drills.ts';

  const { turns, player }: RecapProps = $props();

  const players = usePlayers();
  /** The view that brought them was checked against the game's schema. */
  const played = $derived(turns as readonly Played[]);

  onMount(() => {
    const own = player && players.find(player);
    if (own)
      for (const each of played)
        void noteForDrill(players.storageOf(own).records, each, Date.now());
  });
</script>

<Recap {played} />
