<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../../i18n/host/index.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import { setCompany } from '../../../ui/display/company.ts';
  import { rescueFocus } from '../../../ui/input/focus.ts';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { classOf } from '../../rules/state.ts';
  import UpdateButton from '../guest/UpdateButton.svelte';
  import Stage from '../layout/Stage.svelte';
  import ActivityLog from '../manage/ActivityLog.svelte';
  import CloseRoomButton from '../manage/CloseRoomButton.svelte';
  import ManageRoom from '../manage/ManageRoom.svelte';
  import SeatRequest from '../manage/SeatRequest.svelte';
  import HostNotice from '../manage/HostNotice.svelte';
  import WaitingFor from '../manage/WaitingFor.svelte';
  import Projector from '../projector/Projector.svelte';
  import ProjectorScreen from '../projector/ProjectorScreen.svelte';
  import { companyIn, screensOf, teamsIn } from '../games.ts';
  import { useRooms } from '../rooms.ts';
  import LevelPicker from '../round/LevelPicker.svelte';
  import PlayerRound from '../round/PlayerRound.svelte';
  import Roster from '../round/Roster.svelte';
  import { roomTitle } from '../round/titles.ts';
  import Top10Panel from '../top10/Top10Panel.svelte';
  import ClassPicker from './ClassPicker.svelte';
  import HostControls from './HostControls.svelte';
  import type { OpenRoom } from './hosting.svelte.ts';
  import Invitation from './Invitation.svelte';
  import MatchReport from './MatchReport.svelte';
  import SetupFields from './SetupFields.svelte';
  import { screenMaySleep } from './wake-lock.svelte.ts';

  const { choices } = useRooms();

  const { host, player }: OpenRoom = $props();

  let dialog = $state<'top10' | 'manage' | 'setup' | null>(null);

  const { room, seats, log, setup } = $derived(host.view);
  const players = $derived(
    seats
      .filter(({ status }) => status === 'here' || status === 'away')
      .map((seat) => ({ ...seat, away: seat.status === 'away' })),
  );
  const failure = $derived(host.network.state === 'failing' && host.network.failure);
  const networkNote = $derived(
    failure && (failure === 'no-server' ? t.host.hostOffline : t.room.failures[failure]),
  );

  setCompany(
    () => companyIn(room),
    () => teamsIn(room),
  );

  const openTop10 = (): void => void (dialog = 'top10');

  let choicesBefore = choices.value;

  function openSetup(): void {
    choicesBefore = choices.value;
    choices.adopt(host.view.usualSetup, host.view.aliases !== null);
    dialog = 'setup';
  }

  function cancelSetup(): void {
    choices.change(choicesBefore);
    dialog = null;
  }

  function applySetup(): void {
    host.command({
      type: 'configure',
      setup: { ...choices.setup, projector: setup.projector },
      aliases: choices.aliases,
    });
    dialog = null;
  }

  const phase = $derived(room.phase);
  $effect(() => {
    if (phase) rescueFocus();
  });

  // A new round must not start behind the TOP10.
  const roundId = $derived(room.round?.id);
  $effect(() => {
    if (roundId && untrack(() => dialog) === 'top10') dialog = null;
  });
</script>

{#snippet controls()}
  {#if room.phase === 'lobby' || room.phase === 'final'}
    {#if room.phase === 'lobby'}
      <p class="note centre">{screensOf(setup.game).summary(setup.settings)}</p>
    {/if}
    <div class="row even next">
      <button onclick={openSetup}>{t.host.changeSetup}</button>
      <button class="primary big" onclick={() => host.command({ type: 'start' })}>
        {room.phase === 'lobby' ? t.common.start : t.host.rematch}
      </button>
    </div>
  {:else}
    <HostControls {host} />
  {/if}
{/snippet}

{#snippet extras()}<MatchReport {host} />{/snippet}

<!-- A dialog would hide it, so Manage room has its own. -->
{#snippet request()}{#if dialog !== 'manage'}<SeatRequest {host} />{/if}{/snippet}

{#snippet actions()}
  {#if room.phase !== 'final'}
    <IconButton icon="trophy" label={t.room.top10.title} onclick={openTop10} />
  {/if}
  <IconButton icon="people" label={t.host.manage} onclick={() => (dialog = 'manage')} />
  {#if room.phase === 'lobby'}<CloseRoomButton iconOnly />{/if}
{/snippet}

{#snippet notices()}
  {#if networkNote && (setup.projector || room.phase !== 'round')}
    <p class="notice centre" role="alert">{networkNote}</p>
  {/if}
  {#if host.view.isOutdated && (room.phase === 'lobby' || room.phase === 'final')}
    <HostNotice>{t.host.hostOutdated}{#snippet button()}<UpdateButton />{/snippet}</HostNotice>
  {/if}
  {#if room.phase === 'lobby' && screenMaySleep()}
    <p class="note centre sleep">{t.host.maySleep}</p>
  {/if}
  <!-- They may be the same children, so nobody loses a seat unasked. -->
  {#if host.view.fromLastClass > 0}
    <HostNotice>
      {t.host.fromLastClass(host.view.fromLastClass)}
      {#snippet button()}
        <button onclick={() => host.command({ type: 'clear-last-class' })}>
          {t.host.clearLastClass}
        </button>
      {/snippet}
    </HostNotice>
  {/if}
  {#if setup.projector || room.phase === 'lobby'}{@render request()}{/if}
{/snippet}

{#if setup.projector}
  <ProjectorScreen {host} {actions}>
    {@render notices()}
    <Projector {host} {players} {controls} {extras} ontop10={openTop10} />
  </ProjectorScreen>
{:else}
  <Screen title={roomTitle(room)} kind="game" felt {actions}>
    {@render notices()}
    {#if room.phase === 'lobby'}
      <Stage label={t.room.room} sheet={controls}>
        {#if player?.view}<LevelPicker {player} view={player.view} />{/if}
        <Invitation {host} />
        {#snippet second()}
          <div class="company">
            <Roster connected={room.connected} {players} you={player?.view?.you.id} />
            <ActivityLog {log} />
          </div>
        {/snippet}
      </Stage>
    {:else if player?.view?.room.round}
      <PlayerRound {player} view={player.view} {controls} {request} {extras} ontop10={openTop10} />
      {#if dialog !== 'manage' && !room.paused}<WaitingFor {host} offersEnd />{/if}
    {/if}
  </Screen>
{/if}

{#if dialog === 'top10'}
  <Dialog title={t.room.top10.title} onclose={() => (dialog = null)}>
    {#if room.className}<h3><bdi translate="no">{room.className}</bdi></h3>{/if}
    <Top10Panel {setup} classId={classOf(host.room)} room={host.room} />
  </Dialog>
{:else if dialog === 'manage'}
  <ManageRoom {host} onclose={() => (dialog = null)} />
{:else if dialog === 'setup'}
  <Dialog title={t.host.changeSetup} onclose={cancelSetup}>
    <ClassPicker />
    <SetupFields />
    <button class="primary big" onclick={applySetup}>{t.room.done}</button>
  </Dialog>
{/if}

<style>
  .next {
    font-size: min(1em, 5vw);
  }
  .next button {
    flex-basis: 5em;
    align-self: stretch;
    min-width: min-content;
    padding-inline: 0.5em;
  }
  .sleep {
    flex: none;
    font-size: min(0.85em, 3.8vw);
    line-height: 1.2;
  }
  .company {
    display: grid;
    gap: 1em;
    margin-block: auto;
    text-align: center;
  }
</style>
