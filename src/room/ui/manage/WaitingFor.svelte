<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import Named from '../../../ui/display/Named.svelte';
  import type { HostState } from '../host/host-state.svelte.ts';
  import { screensOf } from '../games.ts';
  import HostNotice from './HostNotice.svelte';

  const MOST_NAMES = 3;

  const { host, offersEnd }: { host: HostState; offersEnd: boolean } = $props();

  const { waitingFor, room } = $derived(host.view);
  const named = $derived(waitingFor.slice(0, MOST_NAMES).join(', '));
  const others = $derived(waitingFor.length - MOST_NAMES);
  const say = (names: string): string =>
    t.host.waitingFor(others > 0 ? t.host.andMore(names, others) : names);
</script>

<!-- Why a match stands still, and the way on. -->
{#if room.held || waitingFor.length > 0}
  <HostNotice>
    {#if waitingFor.length > 0}<span><Named {say} name={named} /></span>{/if}
    {#if room.held}<span>{t.host.held}</span>{/if}
    {#snippet button()}
      {#if offersEnd && waitingFor.length > 0}
        <button onclick={() => host.command({ type: 'end-round', round: room.round?.id })}>
          {screensOf(room.game).roundWords().end}
        </button>
      {:else if room.held}
        <button onclick={() => host.command({ type: 'go-on' })}>{t.host.goOn}</button>
      {/if}
    {/snippet}
  </HostNotice>
{/if}
