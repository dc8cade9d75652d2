<script lang="ts">
  import { t } from '../../../i18n/room/index.ts';
  import type { HostState } from '../host/host-state.svelte.ts';

  const { host }: { host: HostState } = $props();
</script>

<!-- They may be the same children, so nobody loses a seat unasked. -->
{#if host.view.fromLastClass > 0}
  <div class="notice row">
    <p class="grow" aria-live="polite">{t.room.fromLastClass(host.view.fromLastClass)}</p>
    <button onclick={() => host.command({ type: 'clear-last-class' })}>
      {t.room.clearLastClass}
    </button>
  </div>
{/if}

<style>
  div {
    flex: none;
    flex-wrap: nowrap;
    padding-block: 4px;
    font-size: min(1em, 4vw);
  }
  button {
    flex: none;
  }
</style>
