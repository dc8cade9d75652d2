<script lang="ts">
  import { usePlayers } from '../../../../players/players.svelte.ts';
  import { bySide, type Pair, type Player } from '../../rules/duel/players.ts';
  import { headToHead, type DuelResult } from '../../rules/duel/results.ts';
  import { t } from '../../words/duel/index.ts';
  import { useNames } from './names.ts';

  const { results, players }: { results: Record<string, DuelResult>; players: Pair<Player> } =
    $props();
  const namesOf = useNames();

  const known = usePlayers();
  const names = $derived(namesOf(players));
  const ids = $derived(bySide((side) => known.idsOf(players[side])));
  const wins = $derived(headToHead(Object.values(results), ids));
</script>

{#if wins[0] + wins[1] > 0}
  <p class="centre">
    <span class="note">{t.duel.matchesWon}</span>
    <b translate="no">
      <bdi>{names[0]}</bdi>
      <span class="wins">{wins[0]} – {wins[1]}</span>
      <bdi>{names[1]}</bdi>
    </b>
  </p>
{/if}

<style>
  p {
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  b {
    display: inline-block;
    margin-left: 0.3em;
  }
  .wins {
    margin-inline: 0.2em;
    color: var(--accent);
    font-weight: 900;
    white-space: nowrap;
  }
</style>
