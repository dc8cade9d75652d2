<script lang="ts">
  import { untrack } from 'svelte';
  import { required } from '../../../core/failures.ts';
  import { gameNamed } from '../../../core/game.ts';
  import { t } from '../../../i18n/room/index.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { underAliases } from '../../rules/host/seats.ts';
  import { isShown, top10 } from '../../rules/results/top10.ts';
  import type { Room, Setup } from '../../rules/state.ts';
  import { eraseMatches, erasePlayers } from '../../session/history/edits.ts';
  import { pastOf } from '../../session/history/past.ts';
  import { allRankings, rankingNamed } from '../games.ts';
  import { useRooms } from '../rooms.ts';
  import Top10Table from './Top10Table.svelte';

  const rooms = useRooms();
  const { games, history } = rooms;

  /** `setup` says which game's TOP10 is shown first. A room may be on a projector, and shows no name from a list. */
  const { setup, group, room }: { setup: Setup; group: string; room?: Room } = $props();

  let rankingId = $state(untrack(() => gameNamed(games, setup.game).ranking(setup.settings).id));
  let question = $state.raw<Question | null>(null);
  let isErasing = $state(false);

  const read = live(history, async () => ({ group, ...(await pastOf(rooms, group)) }));
  const past = $derived(read.value?.group === group && !isErasing ? read.value : undefined);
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
      : table.rows.map((row) => ({ ...row, name: row.listedName ?? row.name }))
    ).filter((row) => isShown(row, !!room && setup.projector)),
  );

  function whileErasing(erasing: Promise<void>): void {
    isErasing = true;
    void erasing.finally(() => (isErasing = false));
  }

  function askToRemove(place: number): void {
    const { name, players } = required(rows[place], 'row');
    const own = new Set(players.map(({ signature }) => signature));
    const run = (): void =>
      whileErasing(erasePlayers(history, counted, ({ signature }) => own.has(signature), 'points'));
    question = { text: text.removeAsk(name), action: t.room.remove, run };
  }

  function askToReset(): void {
    const run = (): void => whileErasing(eraseMatches(history, counted, 'points', Date.now()));
    question = { text: text.resetAsk, action: text.reset, run };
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
