<script lang="ts">
  import { t } from '../../../i18n/host/index.ts';
  import Named from '../../../ui/display/Named.svelte';
  import type { LogEntry } from '../../rules/state.ts';

  const { log }: { log: readonly LogEntry[] } = $props();
</script>

<section>
  <h3>{t.host.activity}</h3>
  <ul class="note" aria-label={t.host.activity}>
    {#each log as { id, event, name } (id)}<li><Named say={t.host.log[event]} {name} /></li>{/each}
  </ul>
</section>

<style>
  h3 {
    color: var(--soft);
    font-size: 0.85em;
  }
</style>
