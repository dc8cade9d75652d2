<script lang="ts">
  import type { ReportTable } from '../../../games/manifest.ts';
  import { t } from '../../../i18n/host/index.ts';
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import { useRooms } from '../rooms.ts';
  import '../../../ui/table.css';

  const { hosting } = useRooms();

  const { tables }: { tables: ReportTable[] } = $props();

  const isProjected = $derived(hosting.room?.host.view.setup.projector);
  let showsPrivate = $state(false);
</script>

{#if isProjected && tables.some(({ isPrivate }) => isPrivate)}
  <Toggle
    label={t.reports.showPrivate}
    checked={showsPrivate}
    onchange={(on) => (showsPrivate = on)}
  />
{/if}
{#each tables.filter(({ isPrivate }) => !isPrivate || !isProjected || showsPrivate) as { title, columns, rows, spaced } (title)}
  <section class="panel">
    <h2>{title}</h2>
    <table aria-label={title}>
      <thead>
        <tr>
          {#each columns as column, index (index)}<th class={{ text: index === 0 }}>
              {column}
            </th>{/each}
        </tr>
      </thead>
      <tbody translate="no">
        {#each rows as [heading, ...cells], row (row)}
          <tr>
            <th class={['text', { spaced }]} scope="row">
              <bdi translate="no">{heading}</bdi>
            </th>
            {#each cells as cell, index (index)}<td>{cell}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
{/each}

<style>
  section {
    padding: 14px min(16px, 2.5vw) 6px;
  }
  td {
    white-space: nowrap;
  }
  .spaced {
    word-spacing: 0.4em;
  }
</style>
