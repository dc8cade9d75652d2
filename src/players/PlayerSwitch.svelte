<script lang="ts">
  import { t } from '../i18n/common/index.ts';
  import Icon from '../ui/controls/Icon.svelte';
  import Named from '../ui/display/Named.svelte';
  import Dialog from '../ui/layout/Dialog.svelte';
  import PlayerButtons from './PlayerButtons.svelte';
  import { usePlayers, type Player } from './players.svelte.ts';

  /** As many as fit in two rows on a small phone. */
  const MOST_IN_A_ROW = 6;

  const players = usePlayers();
  const isInARow = $derived(players.all.length <= MOST_IN_A_ROW);
  let isOpen = $state(false);

  function onpick({ id }: Player): void {
    players.choose(id);
    isOpen = false;
  }
</script>

{#snippet buttons()}
  <PlayerButtons
    label={t.players.who}
    among={players.all}
    chosen={[players.current.id]}
    {isInARow}
    {onpick}
  />
{/snippet}

<!-- Who is playing. It shows nothing until there are two. -->
{#if !isInARow}
  <button aria-haspopup="dialog" onclick={() => (isOpen = true)}>
    <Icon name="people" />
    <span><Named say={t.players.isPlaying} name={players.labelOf(players.current)} /></span>
    <Icon name="down" />
  </button>
  {#if isOpen}
    <Dialog title={t.players.who} onclose={() => (isOpen = false)}>{@render buttons()}</Dialog>
  {/if}
{:else if players.all.length > 1}
  {@render buttons()}
{/if}

<style>
  span {
    overflow-wrap: anywhere;
  }
</style>
