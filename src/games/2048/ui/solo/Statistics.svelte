<script lang="ts">
  import { countText } from '../../../../i18n/format.ts';
  import BarChart from '../../../../ui/display/BarChart.svelte';
  import Figures from '../../../../ui/display/Figures.svelte';
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import Wait from '../../../../ui/layout/Wait.svelte';
  import { dailyBests } from '../../store/daily.ts';
  import { isUnplayed } from '../../store/records.ts';
  import { t } from '../../words/index.ts';
  import Tile from '../board/Tile.svelte';
  import Accuracy from '../coach/Accuracy.svelte';
  import GameList from './GameList.svelte';
  import type { Solo2048 } from './solo.svelte.ts';

  const { solo, onclose }: { solo: Solo2048; onclose: () => void } = $props();
  const { store, mode } = $derived(solo);
  const { size, rules, date } = $derived(mode);
  const subject = $derived(
    date ? t.dailyTiles.name : `${size}×${size} · ${t.tiles.ruleSets[rules]}`,
  );

  function resume(id: string): void {
    solo.resume(id);
    onclose();
  }
</script>

<Dialog title="{t.common.statistics} · {subject}" {onclose}>
  {#await Promise.all([store.gamesOf(mode), date ? dailyBests(store) : null])}
    <Wait text={t.common.loading} />
  {:then [all, ofAnyDate]}
    {const { best, bestAssisted } = $derived(ofAnyDate ?? solo.record)}
    {const games = $derived(all.filter(([, game]) => !isUnplayed(game)))}
    {const tiles = $derived(games.map(([, { highestTile }]) => highestTile).sort((a, b) => b - a))}
    <Figures
      figures={[
        [t.tiles.played, games.length],
        [t.tiles.best, countText(best)],
        [t.tiles.bestAssisted, countText(bestAssisted)],
      ]}
    />
    {#if games.length > 0}
      <h3>{t.tiles.highest}</h3>
      <ul class="row">
        {#each [...new Set(tiles)].slice(0, 5) as tile (tile)}
          <li><Tile value={tile} /> ×{tiles.filter((other) => other === tile).length}</li>
        {/each}
      </ul>
      <BarChart
        title={t.tiles.recent}
        values={games.slice(-20).map(([, { score }]) => score)}
        text={countText}
      />
    {/if}
    <GameList
      title={t.tiles.unfinished}
      games={games.filter(([id, { over }]) => !over && id !== solo.record.current)}
    >
      {#snippet action(id)}<button onclick={() => resume(id)}>{t.tiles.resume}</button>{/snippet}
    </GameList>
    <GameList title={t.coach.finished} games={games.filter(([, { over }]) => over)}>
      {#snippet action(id)}
        {#if size === 4}
          <a class="button" href="#/review/{id}">{t.tiles.review}</a>
        {:else}
          <button onclick={() => resume(id)}>{t.tiles.show}</button>
        {/if}
      {/snippet}
    </GameList>
    <!-- Last, so that it moves no button as it arrives. -->
    <Accuracy
      games={games.filter(([id, { over }]) => over || id !== solo.record.current)}
      records={store.records}
    />
  {/await}
</Dialog>

<style>
  li {
    display: grid;
    justify-items: center;
    gap: 2px;
    font-weight: 800;
  }
</style>
