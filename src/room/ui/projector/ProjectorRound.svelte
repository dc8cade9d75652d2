<script lang="ts">
  import type { Snippet } from 'svelte';
  import { elapsedMs } from '../../../core/time/clock.ts';
  import { t } from '../../../i18n/room/index.ts';
  import Countdown from '../../../ui/display/Countdown.svelte';
  import { measure } from '../../../ui/layout/measure.ts';
  import type { RoomView } from '../../rules/protocol/protocol.ts';
  import type { HostState } from '../host/host-state.svelte.ts';
  import Interlude from '../layout/Interlude.svelte';
  import WaitingFor from '../manage/WaitingFor.svelte';
  import { hostScreensOf, screensOf } from '../games.ts';
  import LeadIn from '../round/LeadIn.svelte';

  interface Props {
    host: HostState;
    round: NonNullable<RoomView['round']>;
    controls: Snippet;
  }
  const { host, round, controls }: Props = $props();

  const { room, tally } = $derived(host.view);
  const ui = $derived(screensOf(room.game));
  const { Projector } = $derived(hostScreensOf(room.game));
  const solved = $derived(ui.roundWords().solved?.(tally.solved, tally.players));
  const leadIn = $derived(Math.ceil(-elapsedMs(round.clock, host.now) / 1000));
</script>

<div class="deal" {@attach measure}>
  {#if room.paused}
    <div class="curtain"><Interlude icon="pause" text={t.room.paused} /></div>
  {:else if leadIn > 0}
    <div class="curtain"><LeadIn seconds={leadIn} /></div>
  {:else}
    <Projector deal={round.deal} live={tally.live} />
  {/if}
</div>
<WaitingFor {host} offersEnd={false} />
<div class="foot">
  <div class="progress">
    <p class={{ count: solved }}>{solved || ui.summary(room.settings)}</p>
    {#if solved}
      <div class="dots" aria-hidden="true" style:--players={tally.players}>
        {#each { length: tally.players }, place}<i class={{ lit: place < tally.solved }}></i>{/each}
      </div>
    {/if}
  </div>
  <div class="controls">{@render controls()}</div>
  <div class="clock"><Countdown clock={round.clock} now={host.now} ring /></div>
</div>

<style>
  .deal {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    min-height: 0;
    contain: size layout;
  }
  .curtain {
    font-size: min(2.6em, 9 * var(--cqh));
  }
  .foot {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0.6em 1em;
    padding-inline: 0.5vw;
    font-size: max(0.9rem, min(2vw, 3 * var(--dvh)));
  }
  p {
    font-weight: 800;
    line-height: 1.2;
  }
  .count {
    font-size: min(1.7em, 7vw, 6.5 * var(--dvh));
    font-weight: 900;
  }
  .dots {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-top: 0.3em;
    /* Forty fit on one line. */
    font-size: clamp(max(7px, 1.2vw), 56vw / var(--players), 1.2em);
  }
  i {
    width: 1em;
    height: 1em;
    border: max(1px, 0.1em) solid var(--edge);
    border-radius: 50%;
  }
  .lit {
    border: 0.5em solid var(--gold);
    animation: light 0.3s ease-out;
  }
  .controls {
    display: flex;
    font-size: clamp(14px, 1.25vw, 1.4rem);
  }
  .clock {
    grid-area: 1 / 2 / span 2;
    font-size: min(2.9em, 9 * var(--dvh), 8vw);
  }
  @media (orientation: portrait) {
    .clock {
      grid-row: 1;
    }
    .controls {
      display: block;
      grid-column: span 2;
    }
  }
  @keyframes light {
    from {
      transform: scale(1.8);
    }
  }
</style>
