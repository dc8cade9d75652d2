<script lang="ts">
  import { live } from '../../../ui/live.svelte.ts';
  import { NO_CLASS } from '../../../matches/rules/class-info.ts';
  import ClassSelect from '../ClassSelect.svelte';
  import { useRooms } from '../rooms.ts';

  const { choices, history, hosting } = useRooms();

  const classes = live(history, () => history.classes());
  const { classId } = $derived(choices.value);

  // The class that was used last may have been archived or erased since. One that is asked for stays.
  $effect(() => {
    const info = classes.value?.get(classId);
    const isAskedFor = [choices.plan, hosting.room?.host.view.setup].some(
      (each) => each?.classId === classId,
    );
    const isGone = classes.value && (!info || (info.archived.value && !isAskedFor));
    if (isGone && classId !== NO_CLASS) choices.change({ classId: NO_CLASS });
  });
</script>

{#if classes.value}
  <ClassSelect
    classes={classes.value}
    {classId}
    onchange={(classId) => choices.change({ classId })}
  />
{/if}
