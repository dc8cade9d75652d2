<script lang="ts">
  import type { Snippet } from 'svelte';
  import { required } from '../../../core/failures.ts';
  import { elapsedMs } from '../../../core/time/clock.ts';
  import { manifestOf } from '../../../games/catalogue.ts';
  import { pointsText } from '../../../i18n/format.ts';
  import { t } from '../../../i18n/room/index.ts';
  import { Later } from '../../../net/later.svelte.ts';
  import Countdown from '../../../ui/display/Countdown.svelte';
  import Status from '../../../ui/display/Status.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import PartFailed from '../../../ui/layout/PartFailed.svelte';
  import { RESULTS } from '../../routes.ts';
  import type { View } from '../../rules/protocol/protocol.ts';
  import Interlude from '../layout/Interlude.svelte';
  import Stage from '../layout/Stage.svelte';
  import { addsUp, screensOf } from '../games.ts';
  import LeadIn from './LeadIn.svelte';
  import LevelPicker from './LevelPicker.svelte';
  import OwnRounds from './OwnRounds.svelte';
  import type { PlayerState } from './player-state.svelte.ts';
  import Standings from './Standings.svelte';
  import { lateNews, statusLine } from './status-line.ts';
  import { troubleText } from './titles.ts';

  interface Props {
    player: PlayerState;
    view: View;
    /** What to do next, between rounds and in a pause. */
    controls?: Snippet;
    /** What the host has to answer. It lies over the status line, where it moves nothing and takes no tap. */
    request?: Snippet;
    /** Under the final standings. */
    extras?: Snippet;
    ontop10?: () => void;
  }
  const { player, view, controls, request, extras, ontop10 }: Props = $props();

  /** A class arrives all at once, so a guest fetches the podium and the recap only once play has begun. */
  const results = new Later(RESULTS);
  const { room, you, tally } = $derived(view);
  const recapPart = $derived(manifestOf(room.game).recap);
  const recap = $derived(recapPart && new Later(recapPart));
  $effect(() => void recap);
  const round = $derived(required(room.round, 'round'));
  const ui = $derived(screensOf(room.game));
  const over = $derived(room.phase === 'final' || player.ending !== null);
  const leadIn = $derived(Math.ceil(-elapsedMs(round.clock, player.now) / 1000));
  const trouble = $derived(player.trouble && troubleText(player.trouble));

  /** A latecomer is asked for their level before they touch a hand. */
  const mayChangeHands = $derived(
    !!you.level?.isLate &&
      you.level.mayChoose &&
      you.turn?.acted === 0 &&
      player.pending.length === 0,
  );
  let keepsUsualLevel = $state(false);
  const loadAgain = $derived(results.retry ?? recap?.retry);
  const words = $derived(ui.roundWords());
  const line = $derived(statusLine(player, view, round));
  const lastWord = $derived(
    player.awaitedRounds.length > 0 && trouble
      ? t.room.unsent
      : (trouble ?? lateNews(player, view, round)),
  );
</script>

{#snippet standings()}
  {#if !over}<LevelPicker {player} {view} />{/if}
  {#if room.projector}<OwnRounds {room} {you} showsScore={over} />{/if}
  <Standings {room} {you} />
{/snippet}

{#snippet afterwards()}
  <LevelPicker {player} {view} />
  {#if recap?.value && you.recap?.length}
    {const { ticket } = $derived(player.session.guest)}
    <recap.value turns={you.recap} player={ticket.members ? undefined : ticket.player} />
  {/if}
  {@render extras?.()}
{/snippet}

{#snippet reveal()}
  <ui.Reveal
    settings={room.settings}
    deal={round.deal}
    reveal={round.reveal}
    progress={you.turn?.progress ?? null}
  />
{/snippet}

{#if !over}
  <div class="bar">
    {#if addsUp(room)}<span class="score">
        {t.common.score} <b translate="no">{pointsText(you.points)}</b>
      </span>{/if}
    <Countdown
      clock={round.clock}
      now={player.now}
      quiet={room.phase !== 'round' || !!you.turn?.outcome}
    />
    {#if room.phase === 'round' && words.done}<span class="note">
        {words.done(tally.done, tally.players)}
      </span>{/if}
  </div>
  <div class="status">
    <!-- While the player is at work it covers the status line, so that the cards stay where they are. -->
    <div class={{ covering: player.running }}>{@render request?.()}</div>
    <Status {line} />
  </div>
{:else if !player.ending && lastWord}
  <p class="notice centre" role="alert">{lastWord}</p>
{:else if room.phase !== 'final'}
  <p class="note centre">{t.room.unfinished}</p>
{:else if room.skipped.includes(round.number) && round.number === round.of}
  <p class="note centre">{t.room.skipped}</p>
{/if}
{#if room.phase === 'final' && loadAgain}<PartFailed onretry={loadAgain} />{/if}
{#if over}{@render request?.()}{/if}

{#if room.phase === 'round' && !over}
  {#if room.paused}
    <Stage label={t.room.room} fills sheet={controls}>
      <Interlude icon="pause" text={t.room.paused} />
    </Stage>
  {:else if leadIn > 0}
    <LeadIn seconds={leadIn} />
  {/if}
  {#if mayChangeHands && !keepsUsualLevel}
    <Dialog title={t.room.yourLevel} onclose={() => (keepsUsualLevel = true)}>
      <LevelPicker {player} {view} labelled={false} />
    </Dialog>
  {/if}
  {#if you.turn}
    <!-- Kept while hidden, so that a pause loses no half-made answer. -->
    <div
      class={[
        'play',
        { hidden: room.paused || leadIn > 0 || (mayChangeHands && player.wantedLevel) },
      ]}
    >
      {#key round.id}
        <ui.Play
          settings={room.settings}
          deal={round.deal}
          progress={you.turn.progress}
          pending={player.pending}
          live={tally.live}
          open={player.open}
          running={player.running}
          act={(action, urgent) => player.session.act(action, urgent)}
          draft={player.draftOf(round.id)}
          keepDraft={(text) => player.session.keepDraft(round.id, text)}
        />
      {/key}
    </div>
  {/if}
{:else if room.phase === 'final' && results.value}
  <results.value {room} {tally} {you} {ontop10} extras={afterwards} {controls} />
{:else}
  <Stage
    label={t.room.results}
    second={!over && round.reveal !== null ? reveal : undefined}
    sheet={controls}
  >
    {@render standings()}
  </Stage>
{/if}

<style>
  .bar,
  .status {
    flex: none;
    align-self: center;
    width: min(100%, 40em);
  }
  .bar {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    min-height: 22px;
    white-space: nowrap;
    font-size: min(1em, 5vw);
  }
  .score {
    flex: none;
    padding-inline: 0.6em;
    border-radius: 1em;
    background: var(--tint);
  }
  .score b {
    color: var(--accent);
  }
  .bar .note {
    font-size: 0.8em;
  }
  .status {
    position: relative;
  }
  .covering {
    position: absolute;
    z-index: 1;
    inset: auto 0 0;
  }
  .play {
    display: contents;
  }
  .hidden {
    display: none;
  }
</style>
