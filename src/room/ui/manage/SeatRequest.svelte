<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import Named from '../../../ui/display/Named.svelte';
  import type { HostState } from '../host/host-state.svelte.ts';

  const { host }: { host: HostState } = $props();
</script>

<!-- One at a time. The next is a new notice, so that a second tap can't answer it. -->
{#each host.view.claims.slice(0, 1) as { connection, name, inUse } (connection)}
  <section class="paper" aria-label={t.host.seatRequest} data-interrupts>
    <Avatar {name} />
    <p role="alert">
      <Named say={t.host.claim} {name} />
      {#if inUse}<b>{t.host.claimInUse}</b>{/if}
    </p>
    <button onclick={() => host.settleClaim(connection, false)}>{t.host.refuse}</button>
    <button class="primary" onclick={() => host.settleClaim(connection, true)}>
      {t.host.give}
    </button>
  </section>
{/each}

<style>
  section {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.35em;
    padding: 3px 3px 5px 0.5em;
    border: 1px solid transparent;
    border-radius: 19px;
    box-shadow: 0 0.2em 0.8em #00201e40;
    font-size: min(1em, 3.7vw);
    line-height: 1.15;
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
  button {
    max-width: 23vw;
    padding: 0 0.4em;
  }
</style>
