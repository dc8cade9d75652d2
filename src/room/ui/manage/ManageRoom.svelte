<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import TeamSelect from '../../../ui/controls/TeamSelect.svelte';
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import type { SeatView } from '../../rules/host/host-view.ts';
  import { checkNewName } from '../../rules/host/seats.ts';
  import type { HostState } from '../host/host-state.svelte.ts';
  import HostControls from '../host/HostControls.svelte';
  import Invitation from '../host/Invitation.svelte';
  import NameForm from '../NameForm.svelte';
  import { levelsIn, hostScreensOf } from '../games.ts';
  import ActivityLog from './ActivityLog.svelte';
  import CloseRoomButton from './CloseRoomButton.svelte';
  import RoomTeams from './RoomTeams.svelte';
  import SeatLevel from './SeatLevel.svelte';
  import SeatRequest from './SeatRequest.svelte';
  import WaitingFor from './WaitingFor.svelte';

  const { host, onclose }: { host: HostState; onclose: () => void } = $props();

  let question = $state.raw<Question | null>(null);
  let renaming = $state.raw<SeatView | null>(null);
  const { room, seats, locked, log } = $derived(host.view);
  const levels = $derived(levelsIn(room));
  /** On a projector they stay hidden until the host asks, each time. */
  let revealsLevels = $state(false);
  const playing = $derived(room.phase === 'round' || room.phase === 'reveal');

  function describe({ status, link }: SeatView): string {
    if (status === 'removed') return t.host.removed;
    if (status !== 'here' || !link) return t.room.away;
    if (link.kind === 'local') return t.host.links.local;
    const delay = link.roundTripMs === null ? '' : ` · ${Math.round(link.roundTripMs)} ms`;
    return `${t.host.links[link.kind]} · ${t.host.quality[link.quality]}${delay}`;
  }

  function rename(seat: number, name: string): void {
    host.command({ type: 'rename', seat, name });
    renaming = null;
  }

  function askToEndMatch(): void {
    const match = host.view.matchId;
    const run = (): void => {
      if (host.view.matchId === match) host.command({ type: 'end-match' });
      onclose();
    };
    question = { text: t.host.endMatchAsk, action: t.host.endMatch, run };
  }
</script>

<Dialog title={t.host.manage} {onclose}>
  <SeatRequest {host} />
  <WaitingFor {host} offersEnd={false} />
  {#if playing && !room.projector}<HostControls {host} onused={onclose} />{/if}
  {#if levels.length > 0 && room.projector}
    <Toggle
      label={t.host.showLevels}
      checked={revealsLevels}
      onchange={(on) => (revealsLevels = on)}
    />
  {/if}
  <RoomTeams {host} />
  <ul class="panel" aria-label={t.room.players}>
    {#each seats as seat (seat.id)}
      {const effort = $derived(
        seat.progress === undefined ? undefined : hostScreensOf(room.game).effort?.(seat.progress),
      )}
      <li class="row">
        <Avatar name={seat.name} />
        <div class="who">
          <b>
            <bdi translate="no">{seat.name}</bdi>{#if seat.typedName !== seat.name}<span
                class="note"
              >
                &ensp;(<bdi translate="no">{seat.typedName}</bdi>)
              </span>{/if}
          </b><span class="note">{describe(seat)}</span>
          {#if effort}<span class={['effort', { stuck: effort.needsHelp }]}>
              {effort.text}
            </span>{/if}
        </div>
        {#if seat.status === 'removed'}
          <button onclick={() => host.command({ type: 'restore', seat: seat.id })}>
            {t.host.restore}
          </button>
        {:else}
          <button class="quiet" onclick={() => (renaming = seat)}>{t.host.rename}</button>
          {#if !seat.isHost}<button
              class="quiet danger"
              onclick={() => host.command({ type: 'remove', seat: seat.id })}
            >
              {t.host.remove}
            </button>{/if}
        {/if}
        {#if seat.team !== undefined && room.phase !== 'final' && seat.status !== 'removed'}
          <TeamSelect
            label={t.host.teamOf(seat.name)}
            names={Array.from({ length: host.view.teams }, (_, team) => t.common.team(team + 1))}
            team={seat.team}
            onchange={(team) => host.command({ type: 'set-team', seat: seat.id, team })}
          />
        {/if}
        {#if levels.length > 0 && (revealsLevels || !room.projector) && seat.status !== 'removed'}
          <SeatLevel
            {seat}
            {levels}
            onchange={(level) => host.command({ type: 'set-level', seat: seat.id, level })}
          />
        {/if}
      </li>
    {:else}
      <li class="note">{t.host.nobodyYet}</li>
    {/each}
  </ul>
  <Toggle
    label={t.host.lock}
    checked={locked}
    onchange={(locked) => host.command({ type: 'lock', locked })}
  />
  {#if room.round}
    <Invitation {host} />
    {#if !room.projector}<ActivityLog {log} />{/if}
  {/if}
  <div class="row even">
    {#if playing}
      <button onclick={askToEndMatch}>
        {t.host.endMatch}
      </button>
    {/if}
    <CloseRoomButton />
  </div>
</Dialog>

{#if renaming}
  {const { id, name } = $derived(renaming)}
  <Dialog title={t.host.rename} onclose={() => (renaming = null)}>
    <NameForm
      id="rename/{host.view.code}/{id}"
      label={t.host.newName}
      action={t.host.rename}
      initial={name}
      check={(typed) => checkNewName(host.room, id, typed)}
      onname={(newName) => rename(id, newName)}
    />
  </Dialog>
{/if}
<Confirm bind:question />

<style>
  ul {
    padding: 2px 4px 2px 10px;
  }
  li {
    gap: 0;
    padding-block: 4px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li button {
    padding-inline: 0.4em;
    font-size: 0.85rem;
  }
  .who {
    display: grid;
    flex: 1 1 4em;
    padding-left: 0.5em;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .note {
    font-size: 0.8rem;
  }
  .effort {
    font-size: 0.9em;
    font-weight: 700;
  }
  .stuck {
    color: var(--bad);
  }
</style>
