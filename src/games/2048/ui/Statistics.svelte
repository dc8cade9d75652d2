<script lang="ts">
  import { dateTimeText } from '../../../i18n/format.ts';
  import { t } from '../../../i18n/text.svelte.ts';
  import BarChart from '../../../ui/BarChart.svelte';
  import Figures from '../../../ui/Figures.svelte';
  import Wait from '../../../ui/Wait.svelte';
  import type { SavedGame } from '../rules/records.ts';
  import { tileColours } from './colours.ts';
  import { gamesOf } from './game-store.ts';
  import type { Solo2048 } from './solo.svelte.ts';

  const { solo, onclose }: { solo: Solo2048; onclose: () => void } = $props();

  function resume(id: string): void {
    solo.resume(id);
    onclose();
  }
</script>

{#snippet summary({ score, savedAt }: SavedGame)}
  <span class="grow">
    <strong>{score}</strong> <span class="note">{dateTimeText(savedAt)}</span>
  </span>
{/snippet}

{#await gamesOf(solo.variant)}
  <Wait text={t.common.loading} />
{:then all}
  {const games = $derived(all.filter(([, { moves }]) => moves > 0))}
  {const tiles = $derived(games.map(([, { highestTile }]) => highestTile).sort((a, b) => b - a))}
  {const unfinished = $derived(
    games
      .filter(([id, { over }]) => !over && id !== solo.shelf.current)
      .slice(-5)
      .reverse(),
  )}
  {const finished = $derived(
    games
      .filter(([, { over, size }]) => over && size === 4)
      .slice(-5)
      .reverse(),
  )}
  <Figures
    figures={[
      [t.tiles.played, games.length],
      [t.tiles.best, solo.shelf.best],
      [t.tiles.bestAssisted, solo.shelf.bestAssisted],
    ]}
  />
  {#if games.length > 0}
    <h3>{t.tiles.highest}</h3>
    <ul class="row">
      {#each [...new Set(tiles)].slice(0, 5) as tile (tile)}
        <li>
          <b style={tileColours(tile)}>{tile}</b> ×{tiles.filter((other) => other === tile).length}
        </li>
      {/each}
    </ul>
    <BarChart title={t.tiles.recent} values={games.slice(-20).map(([, { score }]) => score)} />
  {/if}
  {#if finished.length > 0}
    <h3>{t.coach.finished}</h3>
    {#each finished as [id, game] (id)}
      <div class="row">
        {@render summary(game)}<a class="button" href="#/review/{id}">{t.tiles.review}</a>
      </div>
    {/each}
  {/if}
  {#if unfinished.length > 0}
    <h3>{t.tiles.unfinished}</h3>
    {#each unfinished as [id, game] (id)}
      <div class="row">
        {@render summary(game)}
        <button onclick={() => resume(id)}>{t.tiles.resume}</button>
      </div>
    {/each}
  {/if}
{/await}

<style>
  b {
    display: inline-block;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
</style>
