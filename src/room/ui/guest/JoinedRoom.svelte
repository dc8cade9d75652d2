<script lang="ts">
  import { codeText } from '../../../core/codes.ts';
  import { t } from '../../../i18n/room/index.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import { setCompany } from '../../../ui/display/company.ts';
  import Named from '../../../ui/display/Named.svelte';
  import TeamBadge from '../../../ui/display/TeamBadge.svelte';
  import { rescueFocus } from '../../../ui/input/focus.ts';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import type { View } from '../../rules/protocol/protocol.ts';
  import Interlude from '../layout/Interlude.svelte';
  import Stage from '../layout/Stage.svelte';
  import { companyIn, screensOf, teamsIn } from '../games.ts';
  import LevelPicker from '../round/LevelPicker.svelte';
  import type { PlayerState } from '../round/player-state.svelte.ts';
  import PlayerRound from '../round/PlayerRound.svelte';
  import Roster from '../round/Roster.svelte';
  import Standings from '../round/Standings.svelte';
  import { roomTitle, troubleText } from '../round/titles.ts';
  import GuestTop10 from '../top10/GuestTop10.svelte';
  import type { Joining } from './joining.svelte.ts';
  import UpdateButton from './UpdateButton.svelte';

  const { joining, player, view }: { joining: Joining; player: PlayerState; view: View } = $props();

  let showTop10 = $state(false);
  let question = $state.raw<Question | null>(null);
  const { room, you } = $derived(view);
  const roundId = $derived(room.round?.id);
  const reason = $derived(player.ending?.reason);

  const isMissing = $derived(player.trouble === 'missing');
  const endingText = $derived(
    reason &&
      reason !== 'ask-who' &&
      (reason === 'name-taken' ? t.room.nameTaken : t.room.failures[reason]),
  );
  const isAtPodium = $derived(room.phase === 'final' && !player.waiting);

  setCompany(
    () => companyIn(room),
    () => teamsIn(room),
  );

  const phase = $derived(room.phase);
  $effect(() => {
    if (phase) rescueFocus();
  });

  // A new round must not start behind the TOP10.
  $effect(() => {
    if (roundId) showTop10 = false;
  });

  function askToLeave(): void {
    const text = player.awaitedRounds.length > 0 ? t.room.leaveAskUnsent : t.room.leaveAsk;
    question = { text, action: t.room.leave, run: leave };
  }

  function leave(): void {
    joining.leave();
    location.hash = '#/';
  }
</script>

{#snippet wayOut()}
  {#if reason === 'closed' || reason === 'host-gone' || isMissing}
    <p class="note centre">
      {#if reason && player.awaitedRounds.length > 0}{t.room.neverSent}{/if}
      {t.room.askForNewLink}
    </p>
  {/if}
  <div class="row even">
    {#if reason === 'host-gone' || reason === 'replaced'}
      <button onclick={async () => (await joining.resume(player.code)) || joining.leave()}>
        {t.common.retry}
      </button>
    {:else if reason === 'update-guest'}<UpdateButton />{:else if reason === 'no-seat'}
      <button onclick={() => joining.leave()}>{t.common.join}</button>
    {/if}
    <button class={['big', { primary: reason !== 'update-guest' }]} onclick={leave}>
      {t.room.done}
    </button>
  </div>
{/snippet}

<Screen
  title={room.round ? roomTitle(room) : codeText(player.code)}
  kind="game"
  felt
  loadAgain={joining.games.retry}
>
  {#snippet actions()}
    {#if !reason && !isMissing}
      {#if !isAtPodium}
        <IconButton icon="trophy" label={t.room.top10.title} onclick={() => (showTop10 = true)} />
      {/if}
      <button class="quiet leave" onclick={askToLeave}>
        {t.room.leave}
      </button>
    {/if}
  {/snippet}

  {#if endingText && room.played > 0}
    <p class="notice centre" role="alert">{endingText}</p>
    <PlayerRound {player} {view} controls={wayOut} />
  {:else if endingText || isMissing}
    <Stage label={t.room.room} fills sheet={wayOut}>
      <Interlude icon="enter" text={endingText || t.room.missing} alert />
      {#if room.played > 0}<Standings {room} {you} />{/if}
    </Stage>
  {:else if player.waiting}
    <Interlude icon="timeout" text={t.room.waiting[player.waiting]} alert />
  {:else if room.round}
    <PlayerRound {player} {view} ontop10={() => (showTop10 = true)} />
  {:else}
    <Stage label={t.room.room} fills>
      <div class="seat">
        <span class="face"><Avatar name={you.name} /></span>
        {#if !player.trouble}<h2><Named say={t.room.youAre} name={you.name} /></h2>{/if}
        {#if you.team !== undefined}
          <p class="row">
            <span aria-hidden="true"><TeamBadge team={you.team} /></span><b>
              {t.common.team(you.team + 1)}
            </b>
          </p>
        {/if}
        {#if room.className}<p><b><bdi translate="no">{room.className}</bdi></b></p>{/if}
        <p class="note">{screensOf(room.game).summary(room.settings)}</p>
        {#if !player.trouble}<div class="company">
            <Roster connected={room.connected} players={room.standings} you={you.id} />
          </div>{/if}
      </div>
      {#snippet sheet()}
        <LevelPicker {player} {view} />
        <Wait text={player.trouble ? troubleText(player.trouble) : t.room.waitForStart} />
      {/snippet}
    </Stage>
  {/if}
</Screen>

{#if showTop10}
  <Dialog title={t.room.top10.title} onclose={() => (showTop10 = false)}>
    <GuestTop10 {player} />
  </Dialog>
{/if}
<Confirm bind:question />

<style>
  .leave {
    padding-inline: 0.5em;
  }
  .seat {
    display: grid;
    justify-items: center;
    gap: 0.3em;
    margin-block: auto;
    padding-bottom: 1em;
    text-align: center;
  }
  .face {
    display: flex;
    font-size: min(4.5em, 9 * var(--dvh));
  }
  h2 {
    font-size: 1.8em;
    font-weight: 900;
    overflow-wrap: anywhere;
  }
  .company {
    max-width: min(100%, 40em);
    margin-top: 1em;
  }
</style>
