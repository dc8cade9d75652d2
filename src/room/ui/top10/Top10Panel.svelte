<script lang="ts">
  import { untrack } from 'svelte';
  import { required } from '../../../core/failures.ts';
  import { gameNamed } from '../../../core/game.ts';
  import { t } from '../../../i18n/host/index.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { underAliases } from '../../rules/host/seats.ts';
  import { takenOffTop10 } from '../../../matches/rules/match.ts';
  import type { Player } from '../../../matches/rules/player.ts';
  import { isShown, top10 } from '../../../matches/rules/top10.ts';
  import type { Room, Setup } from '../../rules/state.ts';
  import { changeEntrants } from '../../../matches/store/edits.ts';
  import { pastOf } from '../../session/past.ts';
  import { allRankings, rankingNamed } from '../games.ts';
  import { useRooms } from '../rooms.ts';
  import Top10Table from './Top10Table.svelte';

  const rooms = useRooms();
  const { games, history } = rooms;

  /** `setup` says which game's TOP10 is shown first. A room may be on a projector, and shows no name from a list. */
  const { setup, classId, room }: { setup: Setup; classId: string; room?: Room } = $props();

  let rankingId = $state(untrack(() => gameNamed(games, setup.game).ranking(setup.settings).id));
  let question = $state.raw<Question | null>(null);
  let isErasing = $state(false);

  const read = live(history, async () => ({ classId, ...(await pastOf(rooms, classId)) }));
  const past = $derived(read.value?.classId === classId && !isErasing ? read.value : undefined);
  const matches = $derived(past?.matches ?? []);
  const counted = $derived(matches.filter(({ ranking }) => ranking === rankingId));
  const text = $derived(t.room.top10);
  const offered = $derived(
    allRankings().filter(
      ({ id }, index) =>
        index === 0 || id === rankingId || matches.some(({ ranking }) => ranking === id),
    ),
  );
  const table = $derived(
    top10(counted, required(rankingNamed(rankingId), 'ranking'), past?.personOf),
  );
  const rows = $derived(
    (room
      ? underAliases(room, table.rows)
      : table.rows.map((row) => ({ ...row, name: row.person?.name ?? row.name }))
    ).filter((row) => isShown(row, !!room && setup.projector)),
  );

  function takeOff(isMeant: (player: Player, match: string) => boolean): void {
    const erasing = changeEntrants(history, counted, isMeant, takenOffTop10);
    isErasing = true;
    void erasing.finally(() => (isErasing = false));
  }

  function askToRemove(place: number): void {
    const { name, players, person } = required(rows[place], 'row');
    const own = new Set(players.map(({ signature }) => signature));
    const personOf = past?.personOf;
    const run = (): void =>
      takeOff((player, match) =>
        person ? personOf?.(player, match)?.id === person.id : own.has(player.signature),
      );
    question = { text: text.removeAsk(name), action: t.host.remove, run };
  }

  function askToReset(): void {
    question = { text: text.resetAsk, action: text.reset, run: () => takeOff(() => true) };
  }
</script>

{#if offered.length > 1}
  <div>
    <Select
      label={t.room.game}
      options={offered.map(({ id, title }) => ({ value: id, text: title }))}
      value={rankingId}
      onchange={(id) => (rankingId = id)}
    />
  </div>
{/if}
{#if past}
  <Top10Table top10={{ ...table, rows }} onremove={askToRemove} />
{:else}
  <Wait text={t.common.loading} />
{/if}
{#if !room}
  <div class="row">
    <button class="danger" disabled={rows.length === 0} onclick={askToReset}>{text.reset}</button>
  </div>
{/if}
<Confirm bind:question />
