<script lang="ts">
  import { countText, waitText } from '../../../../i18n/format.ts';
  import Icon from '../../../../ui/controls/Icon.svelte';
  import { makeChallengeHash } from '../../rules/challenge.ts';
  import { t } from '../../words/index.ts';
  import type { Daily2048 } from './daily.svelte.ts';
  import { holdsBest, isWon } from './result.ts';
  import ShareGame from './ShareGame.svelte';
  import type { Solo2048 } from './solo.svelte.ts';

  interface Props {
    solo: Solo2048;
    daily: Daily2048 | undefined;
    /** A button here has been pressed, and is about to go. */
    onleave: () => void;
  }
  const { solo, daily, onleave }: Props = $props();

  const { record } = $derived(solo);
  const { game, position } = $derived(solo.current);
  const milestone = $derived(game.over ? undefined : solo.cheer?.milestone);
  const won = $derived(isWon(game, position));
  const isOldDaily = $derived(daily?.isToday === false);
  const newBest = $derived(
    game.assisted
      ? t.tiles.newBestAssisted
      : daily && !game.passedBest
        ? t.dailyTiles.daysBest
        : t.common.newBest,
  );

  function ending(): string {
    if (game.target === undefined) return t.tiles.noMoves;
    return won ? t.tiles.challengeWon : t.tiles.short(game.target + 1 - game.score);
  }

  const thenLeave = (action: () => void) => (): void => {
    action();
    onleave();
  };
</script>

<div class={['status', { cheers: milestone }]}>
  {#if milestone}<span class="medal">
      <Icon name={milestone === '2048' ? 'star' : 'trophy'} />
    </span>{/if}
  <p role="status">
    {#if game.over}
      <span class="unseen">{won ? t.tiles.won : t.tiles.over}</span>
      {ending()}
      {#if holdsBest(game, record)}<mark>{newBest}</mark>{/if}
    {:else if milestone === '2048'}
      {#if won}<b>{t.tiles.won}</b>{/if}
      {t.tiles.made2048}
    {:else if milestone === 'challenge'}
      <b>{t.tiles.won}</b>
      {t.tiles.challengeWon}
    {:else if milestone === 'best'}
      <b>{newBest}</b>
      {t.tiles.passed(countText(game.passedBest ?? 0))}
    {:else if isOldDaily}
      {t.dailyTiles.newDay}
    {:else if position.moves === 0 && !game.previous}
      {#if daily}<b>{t.dailyTiles.same}</b>{/if}
      {t.tiles.howTo}
    {/if}
  </p>
  {#if milestone === '2048'}
    <button class="paper" onclick={thenLeave(() => (solo.cheer = null))}>
      {t.tiles.keepGoing}
    </button>
  {:else if !milestone}
    <div class="actions">
      {#if isOldDaily}
        <button onclick={thenLeave(() => daily?.openToday())}>{t.dailyTiles.today}</button>
      {:else if game.over && game.target !== undefined && !won}
        <a class="button" href={makeChallengeHash({ ...game, target: game.target })}>
          {t.common.retry}
        </a>
      {:else if game.over && game.size === 4}
        <a class="button" href="#/review/{record.current}">{t.tiles.review}</a>
      {:else if position.moves === 0 && game.previous}
        {const previous = $derived(game.previous)}
        <button onclick={thenLeave(() => solo.resume(previous))}>{t.tiles.bringBack}</button>
      {/if}
      {#if game.over}<ShareGame id={record.current} {game} best={record.best} />{/if}
    </div>
    {#if game.over && daily?.isToday}
      <p class="next">{t.dailyTiles.nextIn(waitText(daily.today.msLeft))}</p>
    {/if}
  {/if}
</div>

<style>
  .status {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: status;
    place-self: center stretch;
    align-items: center;
    gap: max(2px, 1.4 * var(--dvh) - 6px);
    color: var(--soft);
    font-size: 0.9em;
    line-height: 1.2;
    text-align: center;
  }
  /* Confetti may lie still behind it. */
  p {
    max-width: 21em;
    border-radius: 0.5em;
    background: var(--paper);
  }
  b {
    display: block;
    color: var(--ink);
  }
  mark {
    padding: 0 0.5em;
    border-radius: 0.5em;
    background: var(--gold);
    color: var(--on-gold);
    font-weight: 800;
    white-space: nowrap;
  }
  .actions {
    display: flex;
    justify-content: center;
    gap: 0.5em;
    color: var(--ink);
  }
  .actions > :global(:is(a, button)) {
    min-width: min-content;
    min-height: max(var(--tap), 2.8em);
    padding-inline: 0.9em;
  }
  .cheers {
    --ink: var(--on-gold);
    --paper: transparent;
    flex-direction: row;
    justify-self: center;
    gap: 0.7em;
    padding: 0.4em 0.8em;
    border: 1px solid transparent;
    border-radius: 1.2em;
    background: var(--gold);
    box-shadow: 0 3px 0 var(--gold-edge);
    color: var(--on-gold);
    text-align: start;
    animation: pop 0.35s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .cheers b {
    font-size: 1.35em;
    font-weight: 900;
  }
  .cheers button {
    flex: none;
    padding-inline: 0.7em;
    box-shadow: none;
  }
  .medal {
    flex: none;
    font-size: 1.6em;
  }
  @media (max-height: 700px) and (orientation: portrait) {
    .next {
      display: none;
    }
  }
  @keyframes pop {
    from {
      transform: scale(0.6);
    }
  }
</style>
