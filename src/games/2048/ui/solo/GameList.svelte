<script lang="ts">
  import type { Snippet } from 'svelte';
  import { dailyNumber } from '../../../../core/time/calendar.ts';
  import { countText, dateTimeText } from '../../../../i18n/format.ts';
  import type { SavedGame } from '../../store/records.ts';
  import { dateOfGame } from '../../store/mode.ts';
  import { t } from '../../words/index.ts';
  import Tile from '../board/Tile.svelte';

  interface Props {
    title: string;
    /** By id, oldest first. */
    games: [string, SavedGame][];
    action: Snippet<[id: string]>;
  }
  const { title, games, action }: Props = $props();

  let count = $state(5);
</script>

{#if games.length > 0}
  <h3>{title}</h3>
  {#each games.slice(-count).reverse() as [id, { score, savedAt, highestTile }] (id)}
    {const date = $derived(dateOfGame(id))}
    <div class="row">
      <Tile value={highestTile} />
      <p>
        <b translate="no">{countText(score)}</b>
        <span class="note">
          {date ? t.dailyTiles.numbered(dailyNumber(date)) : dateTimeText(savedAt)}
        </span>
      </p>
      {@render action(id)}
    </div>
  {/each}
  {#if games.length > count}<button class="quiet" onclick={() => (count += 20)}>
      {t.coach.older}
    </button>{/if}
{/if}

<style>
  p {
    display: grid;
    flex: 1 1 5em;
    line-height: 1.2;
  }
  b {
    font-size: 1.15em;
  }
</style>
