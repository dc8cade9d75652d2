<script lang="ts">
  import { t } from '../../../i18n/room/index.ts';
  import Named from '../../../ui/display/Named.svelte';
  import type { HostState } from '../host/host-state.svelte.ts';
  import { screensOf } from '../games.ts';

  const MOST_NAMES = 3;

  const { host, offersEnd }: { host: HostState; offersEnd: boolean } = $props();

  const { waitingFor, room } = $derived(host.view);
  const named = $derived(waitingFor.slice(0, MOST_NAMES).join(', '));
  const others = $derived(waitingFor.length - MOST_NAMES);
  const say = (names: string): string =>
    t.room.waitingFor(others > 0 ? t.room.andMore(names, others) : names);
</script>

<!-- Why a match stands still, and the way on. -->
{#if room.held || waitingFor.length > 0}
  <div class="notice row" data-interrupts>
    <p class="grow" aria-live="polite">
      {#if waitingFor.length > 0}<span><Named {say} name={named} /></span>{/if}
      {#if room.held}<span>{t.room.held}</span>{/if}
    </p>
    {#if offersEnd && waitingFor.length > 0}
      <button onclick={() => host.command({ type: 'end-round', round: room.round?.id })}>
        {screensOf(room.game).roundWords().end}
      </button>
    {:else if room.held}
      <button onclick={() => host.command({ type: 'go-on' })}>{t.room.goOn}</button>
    {/if}
  </div>
{/if}

<style>
  div {
    flex: none;
    flex-wrap: nowrap;
    padding-block: 4px;
    font-size: min(1em, 4vw);
    line-height: 1.2;
  }
  button {
    flex: none;
  }
</style>
