<script lang="ts">
  import type { Snippet } from 'svelte';
  import { setCompany } from '../../../../ui/display/company.ts';
  import { rescueFocus } from '../../../../ui/input/focus.ts';
  import { isGameKey } from '../../../../ui/input/keys.ts';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import type { Duel } from '../../rules/duel/duel.ts';
  import type { Match } from '../../rules/duel/match.ts';
  import DuelTable from './DuelTable.svelte';
  import { KeyCaps } from './keys.svelte.ts';
  import Paused from './Paused.svelte';
  import type { Sitting } from './sitting.svelte.ts';
  import { useNames } from './names.ts';

  interface Props {
    sitting: Sitting;
    title: string;
    back?: string;
    /** The match that is stored is not for these two. */
    isSeating?: boolean;
    /** The button that gives a match up. */
    leaveLabel: string;
    seating: Snippet<[Duel]>;
    finish: Snippet<[Match]>;
  }
  const { sitting, title, back, isSeating = false, leaveLabel, seating, finish }: Props = $props();

  const caps = new KeyCaps();
  const namesOf = useNames();
  const { duel, match, entries } = $derived(sitting);
  const stage = $derived(isSeating ? 'seating' : sitting.stage);
  const isPlaying = $derived(stage === 'playing');

  setCompany(() => (match ? namesOf(match.players) : []));

  $effect(() => {
    void stage;
    rescueFocus();
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.repeat || !isGameKey(event)) return;
    if (isPlaying) sitting.pause();
    else if (stage === 'paused') sitting.resume();
  }
</script>

<svelte:window {onkeydown} />

<div class={{ playing: isPlaying }}>
  <Screen
    {title}
    {back}
    kind={stage === 'seating' && !back ? 'page' : 'game'}
    bare={isPlaying}
    felt
  >
    {#if !match || !entries || isSeating}
      {#if duel}{@render seating(duel)}{/if}
    {:else if isPlaying}
      <DuelTable {sitting} {match} {entries} {caps} />
    {:else if stage === 'paused'}
      <Paused {sitting} {match} {leaveLabel} />
    {:else}
      {@render finish(match)}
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
