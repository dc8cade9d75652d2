<script lang="ts">
  import { untrack } from 'svelte';
  import { nameKey, parseName } from '../../../core/players/names.ts';
  import { MOST_ON_A_DEVICE, namesIn, teamId, type Party } from '../../../core/players/teams.ts';
  import { t } from '../../../i18n/room/index.ts';
  import { language } from '../../../i18n/text.svelte.ts';
  import { nameProblemText } from '../../../players/name-problem.ts';
  import PlayerButtons from '../../../players/PlayerButtons.svelte';
  import { usePlayers, type Player } from '../../../players/players.svelte.ts';
  import Dialog from '../../../ui/layout/Dialog.svelte';

  interface Props {
    /** A name that was typed, and looks like several. */
    typed?: string;
    onjoin: (team: Party) => void;
    /** It is one person's name after all. */
    onone: () => void;
    onclose: () => void;
  }
  const { typed, onjoin, onone, onclose }: Props = $props();

  const players = usePlayers();
  let picked = $state.raw<string[]>([]);
  let others = $state(untrack(() => namesIn(typed ?? '').join('\n')));
  let problem = $state('');

  function toggle({ id }: Player): void {
    picked = picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id];
  }

  /** Gives the players, of whom the new ones have no id yet, or what is wrong. */
  function read(): (Player | string)[] | string {
    const team: (Player | string)[] = players.named.filter(({ id }) => picked.includes(id));
    for (const text of others.split('\n').flatMap(namesIn)) {
      const parsed = parseName(text);
      if ('problem' in parsed) return nameProblemText(parsed.problem);
      const { name } = parsed;
      const isSame = (other: Player | string): boolean =>
        nameKey(typeof other === 'string' ? other : other.name) === nameKey(name);
      const known = players.called(name);
      if (team.some(isSame) || (!known && players.named.some(isSame))) return t.team.which(name);
      team.push(known ?? name);
    }
    return team.length < 2 || team.length > MOST_ON_A_DEVICE ? t.team.size(MOST_ON_A_DEVICE) : team;
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const team = read();
    if (typeof team === 'string') return void (problem = team);
    const members = team.map((each) => (typeof each === 'string' ? players.add(each) : each));
    const names = members.map(({ name }) => name);
    const tries = [
      new Intl.ListFormat(language()).format(names),
      `${names[0]} +${names.length - 1}`,
    ];
    const name = tries.find((each) => 'name' in parseName(each)) ?? t.team.title;
    onjoin({ id: teamId(members), name, members });
  }
</script>

<Dialog title={typed ? t.team.isIt : t.team.title} {onclose}>
  <form class="stack" {onsubmit}>
    <p class="note">{t.team.about}</p>
    {#if players.named.length > 0}
      <PlayerButtons label={t.players.who} among={players.named} chosen={picked} onpick={toggle} />
    {/if}
    <label class="field">
      {players.named.length > 0 ? t.team.others : t.team.names}
      <textarea rows="3" bind:value={others} autocapitalize="words" spellcheck="false"></textarea>
    </label>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="primary big">{t.team.join}</button>
    {#if typed}<button type="button" onclick={onone}>{t.team.isOne}</button>{/if}
  </form>
</Dialog>
