<script lang="ts">
  import { manifestOf } from '../../../games/catalogue.ts';
  import { t } from '../../../i18n/host/index.ts';
  import { loaded } from '../../../net/parts.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import type { Command } from '../../rules/host/commands.ts';
  import { screensOf } from '../games.ts';
  import type { HostState } from './host-state.svelte.ts';

  const { host, onused }: { host: HostState; onused?: () => void } = $props();

  let question = $state.raw<Question | null>(null);
  const { room, tally } = $derived(host.view);
  const words = $derived(screensOf(room.game).roundWords());
  const { fixedLength } = $derived(loaded(manifestOf(room.game).rules).plan(room.settings));
  const timed = $derived(room.round?.clock.limitMs !== null);

  const round = $derived(room.round?.id);
  const moment = $derived(`${round} ${room.phase}`);

  // A question is about the round as it stood.
  $effect(() => {
    if (moment) question = null;
  });

  function order(command: Command): void {
    host.command(command);
    onused?.();
  }

  function endRound(): void {
    const command = { type: 'end-round', round } as const;
    const run = (): void => order(command);
    if (words.endAsk) question = { text: words.endAsk, action: words.end, run };
    else run();
  }

  function skip(): void {
    const command = { type: 'skip', round } as const;
    const run = (): void => order(command);
    if (tally.done === 0 && !host.view.mayLackAnswers) run();
    else question = { text: t.host.skipAsk, action: t.host.skip, run };
  }
</script>

<div class="row even">
  {#if timed || room.phase === 'round'}
    <button
      class={{ primary: room.paused }}
      onclick={() => order({ type: 'pause', paused: !room.paused })}
    >
      <Icon name={room.paused ? 'play' : 'pause'} />{room.paused ? t.host.resume : t.host.pause}
    </button>
  {/if}
  {#if room.phase === 'round'}
    {#if !fixedLength}
      {#if timed}<button onclick={() => order({ type: 'add-time', ms: 15_000, round })}>
          {t.host.addTime}
        </button>{/if}
      <button onclick={skip}>{t.host.skip}</button>
    {/if}
    <button onclick={endRound}>{words.end}</button>
  {:else}
    <button class="primary" onclick={() => order({ type: 'next', round })}>
      {room.round?.number === room.round?.of ? t.room.results : t.host.next}<Icon name="next" />
    </button>
  {/if}
</div>
<Confirm bind:question />

<style>
  button {
    min-height: max(var(--tap), 2.2em);
    padding-inline: 0.7em;
  }
</style>
