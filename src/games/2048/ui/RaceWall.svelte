<script lang="ts">
  import type { RevealProps } from '../../ui.ts';
  import type { Race } from '../rules/race.ts';
  import Leaders from './Leaders.svelte';

  const { reveal }: RevealProps<Race> = $props();
  const racers = $derived(
    reveal.map(({ board, score }) => ({
      board,
      score,
      name: null,
      place: reveal.findIndex((other) => other.score === score) + 1,
    })),
  );
</script>

<Leaders {racers} />
