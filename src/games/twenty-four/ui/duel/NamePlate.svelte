<script lang="ts">
  import Avatar from '../../../../ui/display/Avatar.svelte';
  import { scoreOf, termsOf, type Match } from '../../rules/duel/match.ts';
  import type { Side } from '../../rules/duel/players.ts';
  import { t } from '../../words/duel/index.ts';
  import { useNames } from './names.ts';

  const { match, side }: { match: Match; side: Side } = $props();
  const namesOf = useNames();

  const name = $derived(namesOf(match.players)[side]);
  const { level } = $derived(match.players[side]);
  const { pointsToWin } = $derived(termsOf(match));
  const points = $derived(scoreOf(match)[side]);
</script>

<div class="plate">
  <span class="face"><Avatar {name} /></span>
  <div>
    <p><bdi translate="no">{name}</bdi><span>&nbsp;· {t.hand.levels[level]}</span></p>
    <p class="pips" role="img" aria-label={t.duel.score(points, pointsToWin)}>
      {#each { length: pointsToWin }, place}<i class={{ won: place < points }}></i>{/each}
    </p>
  </div>
</div>

<style>
  .plate {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.45em;
  }
  .face {
    display: flex;
    flex: none;
    font-size: 1.25em;
  }
  p {
    display: flex;
    line-height: 1.3;
    white-space: nowrap;
  }
  bdi,
  p span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  bdi {
    flex: none;
    max-width: 100%;
    font-weight: 800;
  }
  p span {
    color: var(--soft);
  }
  .pips {
    gap: 0.3em;
    padding-block: 0.1em;
  }
  i {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    border: 0.11em solid var(--edge);
    border-radius: 50%;
  }
  /* A border, so that it is filled in forced colours too. */
  .won {
    border: 0.43em solid var(--gold);
    background: var(--gold);
  }
</style>
