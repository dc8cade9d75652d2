<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '../i18n/common/index.ts';
  import NameBox from './NameBox.svelte';
  import PlayerButtons from './PlayerButtons.svelte';
  import { usePlayers, type Player } from './players.svelte.ts';

  interface Props {
    /** What the button under a typed name says. */
    action: string;
    /** They are the current player by then. */
    onchoose: (player: Player) => void;
    /** Gives true if it deals with a typed name itself. `add` takes it as a new player after all. */
    onname?: (name: string, add: () => void) => boolean;
    disabled?: boolean;
    /** A line under a player's name. */
    noteOf?: (player: Player) => string | undefined;
  }
  const { action, onchoose, onname, disabled = false, noteOf }: Props = $props();

  const players = usePlayers();
  let isSomeoneElse = $state(false);
  let typed = $state('');
  let box = $state<NameBox>();

  function choose(player: Player): void {
    // Whoever was just added now has a button, so a second try doesn't add them again.
    [isSomeoneElse, typed] = [false, ''];
    players.choose(player.id);
    onchoose(player);
  }

  async function askName(): Promise<void> {
    isSomeoneElse = true;
    await tick();
    box?.focus();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const name = box?.take();
    const add = (): void => void (name && choose(players.add(name)));
    if (name && !onname?.(name, add)) add();
  }
</script>

<!-- For homework and a class's room, where the last player is never assumed. -->
{#if players.named.length > 0 && !isSomeoneElse}
  <div class="stack">
    <b aria-hidden="true">{t.players.who}</b>
    <PlayerButtons
      label={t.players.who}
      among={players.named}
      onpick={choose}
      {disabled}
      {noteOf}
    />
    <button type="button" {disabled} onclick={askName}>{t.players.someoneElse}</button>
  </div>
{:else}
  <form class="stack" {onsubmit}>
    <NameBox bind:this={box} bind:text={typed} label={t.players.yourName} />
    <button class="primary big" {disabled}>{action}</button>
    {#if isSomeoneElse}
      <button type="button" class="quiet" onclick={() => (isSomeoneElse = false)}>
        {t.common.cancel}
      </button>
    {/if}
  </form>
{/if}
