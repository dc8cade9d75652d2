<script lang="ts">
  import { t } from '../i18n/common/index.ts';
  import NameBox from './NameBox.svelte';
  import PlayerButtons from './PlayerButtons.svelte';
  import { usePlayers, type Player } from './players.svelte.ts';

  const players = usePlayers();
  let typed = $state(players.current.name);
  let box = $state<NameBox>();

  /** Who the typed name is, if anyone yet. */
  const meant = $derived(players.called(typed, players.current));

  function pick({ id, name }: Player): void {
    players.choose(id);
    typed = name;
  }

  /** What has been typed, unless it is a player's name already. */
  export function newName(): string {
    return meant ? '' : typed;
  }

  /** The player, who is added if need be and becomes current. Or else it shows what is wrong. */
  export function take(): Player | undefined {
    const name = box?.take();
    if (!name) return undefined;
    const player = meant ?? players.add(name);
    pick(player);
    return player;
  }
</script>

<!--
  For a family's room, which offers the last player. It goes in the screen's own form, beside its other
  fields and its button: `<YourName bind:this={who} />`, and `who.take()` as the form is submitted.
-->
<NameBox bind:this={box} bind:text={typed} label={t.players.yourName} />
{#if players.all.length > 1}
  <PlayerButtons
    label={t.players.title}
    among={players.named}
    chosen={meant ? [meant.id] : []}
    onpick={pick}
  />
{/if}
