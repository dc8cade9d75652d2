<script lang="ts">
  import { t } from '../../../i18n/room/index.ts';
  import Choice from '../../../ui/controls/Choice.svelte';
  import type { View } from '../../rules/protocol/protocol.ts';
  import { levelsIn } from '../games.ts';
  import type { PlayerState } from './player-state.svelte.ts';

  const {
    player,
    view,
    labelled = true,
  }: { player: PlayerState; view: View; labelled?: boolean } = $props();

  const { level } = $derived(view.you);
  const options = $derived(levelsIn(view.room));
  const name = $derived(options.find(({ value }) => value === level?.id)?.text);
</script>

{#if level?.mayChoose}
  <Choice
    label={level.id === null ? t.room.levelAsBefore : t.room.yourLevel}
    {labelled}
    {options}
    value={player.wantedLevel ?? level.id ?? ''}
    onchange={(chosen) => player.session.chooseLevel(chosen)}
  />
{:else if level}
  <p class="centre">
    {name ? t.room.levelIs(name) : t.room.levelIsSet}
  </p>
{/if}
