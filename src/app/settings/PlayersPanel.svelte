<script lang="ts">
  import { t } from '../../i18n/settings/index.ts';
  import NameBox from '../../players/NameBox.svelte';
  import PlayerButtons from '../../players/PlayerButtons.svelte';
  import { usePlayers, type Player } from '../../players/players.svelte.ts';
  import Icon from '../../ui/controls/Icon.svelte';
  import Confirm, { type Question } from '../../ui/layout/Confirm.svelte';
  import Dialog from '../../ui/layout/Dialog.svelte';

  const players = usePlayers();
  const text = $derived(t.family);
  /** Whoever has played so far is named first, or the newcomer would take their games. */
  const needsFirstName = $derived(players.all.length === 1 && players.named.length === 0);

  let editing = $state.raw<Player | 'new' | null>(null);
  let [name, firstName] = $state(['', '']);
  let box = $state<NameBox>();
  let firstBox = $state<NameBox>();
  let question = $state.raw<Question | null>(null);

  function edit(player: Player | 'new'): void {
    [editing, name, firstName] = [player, player === 'new' ? '' : player.name, ''];
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const first = needsFirstName ? firstBox?.take() : '';
    const typed = first !== undefined && box?.take();
    if (!typed || !editing) return;
    if (editing !== 'new') players.rename(editing.id, typed);
    else for (const each of first ? [first, typed] : [typed]) players.add(each);
    editing = null;
  }

  function askToRemove(player: Player): void {
    editing = null;
    question = {
      text: text.removeAsk(players.labelOf(player)),
      action: text.remove,
      run: () => void players.remove(player.id),
    };
  }
</script>

<section class="panel stack">
  <h2>{t.players.title}</h2>
  <p class="note">{needsFirstName ? text.note : text.tapToEdit}</p>
  {#if !needsFirstName}
    <PlayerButtons label={t.players.title} among={players.all} onpick={edit} />
  {/if}
  <button onclick={() => edit('new')}><Icon name="plus" />{text.add}</button>
</section>

{#if editing}
  {const player = $derived(editing === 'new' ? undefined : editing)}
  <Dialog title={player ? players.labelOf(player) : text.add} onclose={() => (editing = null)}>
    <form class="stack" {onsubmit}>
      {#if needsFirstName}
        <NameBox bind:this={firstBox} bind:text={firstName} label={text.firstName} />
        <p class="note">{text.firstNote}</p>
      {/if}
      <NameBox bind:this={box} bind:text={name} label={player ? text.name : text.newName} />
      <div class="row even">
        {#if player}
          <button type="button" class="danger" onclick={() => askToRemove(player)}>
            {text.remove}
          </button>
        {/if}
        <button class="primary">{player ? text.rename : text.confirmAdd}</button>
      </div>
    </form>
  </Dialog>
{/if}
<Confirm bind:question />
