<script lang="ts">
  import { t } from '../../../i18n/room/index.ts';
  import { useStorage } from '../../../storage/device.ts';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { NO_CLASS, classAt } from '../../../matches/rules/class-info.ts';
  import { useClassParts } from '../../class-parts.ts';
  import ClassSelect from '../ClassSelect.svelte';
  import { joiningOn } from '../guest/joining.svelte.ts';
  import { classHash } from '../hashes.ts';
  import { useRooms } from '../rooms.ts';
  import { withClass } from '../round/titles.ts';
  import GuestTop10 from './GuestTop10.svelte';
  import Top10Panel from './Top10Panel.svelte';

  const joining = joiningOn(useStorage(), useClassParts());
  const { hosting, choices, history } = useRooms();

  const { path }: { path: string[] } = $props();

  const asked = $derived(path[0] && classAt(path[0]));
  const classes = live(history, () => history.classes());
  let picked = $state<string>();
  const wanted = $derived(
    picked ?? (asked || (hosting.room?.host.view.setup ?? choices.value).classId),
  );
  const classId = $derived(classes.value?.has(wanted) === false ? NO_CLASS : wanted);
  const guest = $derived(
    !asked && joining.player?.view && !joining.player.ending && joining.player,
  );
  const className = $derived(guest ? undefined : classes.value?.get(classId)?.name.value);
</script>

<Screen
  title={withClass(t.room.top10.title, className)}
  back={asked ? classHash(asked) : undefined}
>
  {#if guest}
    <GuestTop10 player={guest} />
  {:else}
    {#if classes.value}<ClassSelect
        classes={classes.value}
        {classId}
        onchange={(id) => (picked = id)}
      />{/if}
    <Top10Panel setup={choices.setup} {classId} />
  {/if}
</Screen>
