<script lang="ts">
  import { useStorage } from '../../../../storage/device.ts';
  import { setCompany } from '../../../../ui/display/company.ts';
  import { rescueFocus } from '../../../../ui/input/focus.ts';
  import { isGameKey } from '../../../../ui/input/keys.ts';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { t } from '../../words/duel/index.ts';
  import DuelTable from './DuelTable.svelte';
  import Finish from './Finish.svelte';
  import { KeyCaps } from './keys.svelte.ts';
  import Paused from './Paused.svelte';
  import Seating from './Seating.svelte';
  import { Sitting } from './sitting.svelte.ts';
  import { useNames } from './names.ts';

  const sitting = new Sitting(useStorage().records);
  const caps = new KeyCaps();
  const namesOf = useNames();
  const { duel, match, entries, stage } = $derived(sitting);
  const isPlaying = $derived(stage === 'playing');

  setCompany(() => (match ? namesOf(match.players) : []));

  $effect(() => {
    void stage;
    rescueFocus();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.repeat || !isGameKey(event)) return;
    if (isPlaying) sitting.pause();
    else sitting.resume();
  }
</script>

<svelte:window {onkeydown} />

<div class={{ playing: isPlaying }}>
  <Screen title={t.duel.title} kind={stage === 'seating' ? 'page' : 'game'} bare={isPlaying} felt>
    {#if !match || !entries}
      {#if duel}<Seating {sitting} seats={duel.players} />{/if}
    {:else if isPlaying}
      <DuelTable {sitting} {match} {entries} {caps} />
    {:else if stage === 'paused'}
      <Paused {sitting} {match} />
    {:else}
      <Finish {sitting} {match} />
    {/if}
  </Screen>
</div>

<style>
  /* A pinch or a scroll would cancel both players' fingers. */
  .playing {
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
</style>
