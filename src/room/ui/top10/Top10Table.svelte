<script lang="ts">
  import { percentText, pointsText, secondsText } from '../../../i18n/format.ts';
  import { t } from '../../../i18n/room/index.ts';
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import type { Top10 } from '../../../matches/rules/top10-rows.ts';
  import { rankingNamed } from '../games.ts';
  import '../../../ui/table.css';

  const { top10, onremove }: { top10: Top10; onremove?: (place: number) => void } = $props();
  const text = $derived(t.room.top10);
  const { by } = $derived(top10.ranking);
  const ranking = $derived(rankingNamed(top10.ranking.id));
  const totals = $derived(by === 'total');
</script>

<div class="panel">
  <table aria-label={text.title}>
    <thead>
      <tr>
        <th>#</th>
        <th class="text">{text.name}</th>
        <th>{text.by[by]}</th>
        <th>{ranking?.roundsLabel ?? text.rounds}</th>
        {#if totals}<th>{text.accuracy}</th><th>{text.meanTime}</th>{/if}
        {#if onremove}<td></td>{/if}
      </tr>
    </thead>
    <tbody translate="no">
      {#each top10.rows as { rank, name, result, figures }, index (index)}
        <tr>
          <td><b class={['place', { first: rank === 1 }]}>{rank}</b></td>
          <td class="text name">
            {#if name === null}<span class="note" translate="yes">{text.notHere}</span>
            {:else}<span class="who"><Avatar {name} /><bdi translate="no">{name}</bdi></span>{/if}
          </td>
          <td class="points">
            {by === 'fastest' ? secondsText(result) : pointsText(result)}
          </td>
          <td>{figures?.rounds}</td>
          {#if totals}<td>{figures && percentText(figures.correct, figures.rounds)}</td><td>
              {figures && secondsText(figures.meanMs)}
            </td>{/if}
          {#if onremove}<td class="remove">
              <IconButton
                icon="close"
                label={text.remove(name ?? '')}
                onclick={() => onremove(index)}
              />
            </td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if top10.rows.length === 0}<p class="note centre empty">{text.empty}</p>{/if}
</div>

<style>
  .panel {
    padding: 4px min(12px, 1.2vw);
  }
  table {
    font-size: min(1rem, 3.7vw);
  }

  .empty {
    padding: 2em 1em;
  }
  .place {
    display: inline-block;
    width: 1.4em;
    border-radius: 50%;
    text-align: center;
  }
  .first {
    background: var(--gold);
    color: var(--on-gold);
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.35em;
    line-height: 1.1;
  }
  th,
  td {
    padding-inline: 0.2em;
  }
  thead th {
    font-size: 0.78em;
  }
  td:not(.name) {
    white-space: nowrap;
  }
  .name {
    min-width: 6.2em;
    font-weight: 800;
  }
  .points {
    color: var(--accent);
    font-size: 1.2em;
    font-weight: 900;
  }
  .remove {
    width: var(--tap);
    padding: 0;
    color: var(--soft);
  }
</style>
