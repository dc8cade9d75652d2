<script lang="ts">
  import ClassSelect from '../../room/ui/ClassSelect.svelte';
  import type { ChosenClass } from './chosen-class.svelte.ts';

  const { chosen }: { chosen: ChosenClass } = $props();
</script>

{#if chosen.classes}
  <ClassSelect classes={chosen.classes} classId={chosen.id} onchange={(id) => (chosen.id = id)} />
{/if}
