<script lang="ts">
  import { t } from '../../../i18n/text.svelte.ts';
  import { watchStorage } from '../../../storage/news.ts';
  import Icon from '../../../ui/Icon.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { isGameKey } from '../../../ui/keys.ts';
  import { lazy } from '../../../ui/lazy.svelte.ts';
  import Screen from '../../../ui/Screen.svelte';
  import { StrayTaps } from '../../../ui/stray-tap.ts';
  import { announcement } from './announce.ts';
  import Board from './Board.svelte';
  import { directionOfKey, swipes } from './input.ts';
  import { Solo2048 } from './solo.svelte.ts';

  /** A win stays up for this many more moves, so that fast play neither stops nor misses it. */
  const WIN_MOVES = 12;

  const solo = new Solo2048();
  solo.open();

  const dialogs = lazy(() => import('./Dialogs.svelte'));
  let dialog = $state<'variant' | 'statistics' | null>(null);
  let winSeenIn = $state('');
  const { shown, shelf, variant } = $derived(solo);
  const won = $derived(!!shown && shown.position.wonAt !== null);
  const justWon = $derived(
    won &&
      shown!.position.moves - shown!.position.wonAt! < WIN_MOVES &&
      winSeenIn !== shelf.current,
  );

  $effect(() =>
    watchStorage((news) => {
      const recovered = news.type === 'saving' && news.works && solo.isStandIn;
      if (recovered || (news.type === 'changed' && news.key.startsWith('2048'))) solo.refresh();
    }),
  );

  const strayTaps = new StrayTaps();

  /** A second tap would undo a move in the game that came back, and make it assisted. */
  function undo(): void {
    if (shown?.position.moves === 0) strayTaps.changed();
    solo.undo();
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = directionOfKey(event);
    if (direction) solo.move(direction);
    else if (!isGameKey(event)) return;
    // A held key stops at the start of this game, short of the one before it.
    else if (event.code === 'KeyZ' && (!event.repeat || shown?.position.moves)) solo.undo();
    else if (event.code === 'KeyY') solo.redo();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => document.hidden || solo.refresh()} />

<Screen title="2048" kind="game">
  {#snippet actions()}
    <button class="quiet" onclick={() => (dialog = 'variant')}>
      <Icon name="settings" />{variant.size}×{variant.size}{variant.rules === 'console'
        ? ` ${t.tiles.ruleSets.console}`
        : ''}
    </button>
    <IconButton icon="chart" label={t.common.statistics} onclick={() => (dialog = 'statistics')} />
  {/snippet}
  {#if shown}
    {const { game, position, motion } = $derived(shown)}
    <div class="area" {@attach swipes((direction) => solo.move(direction))}>
      <dl>
        <div>
          <dt>{t.common.score}</dt>
          <dd>{position.score}</dd>
        </div>
        <div>
          <dt>{game.assisted ? t.tiles.bestAssisted : t.tiles.best}</dt>
          <dd>{game.assisted ? shelf.bestAssisted : shelf.best}</dd>
        </div>
      </dl>
      <div class="frame"><Board board={position.board} {motion} /></div>
      <div class={['news', { won: justWon || (won && game.over), over: game.over }]}>
        <p role="status">
          {#if justWon || game.over}
            <b>{won ? t.tiles.won : t.tiles.over}</b>
            {game.over ? t.tiles.noMoves : t.tiles.made2048}
          {:else if position.moves === 0}{game.previous ? t.tiles.undoNew : t.tiles.howTo}{/if}
        </p>
        {#if justWon && !game.over}<button onclick={() => (winSeenIn = shelf.current)}>
            {t.tiles.keepGoing}
          </button>{/if}
      </div>
      <div class="buttons">
        <button disabled={!solo.canUndo} onclick={strayTaps.guard(undo)}>
          <Icon name="undo" />{t.common.undo}
        </button>
        <button
          disabled={!solo.canRedo}
          aria-label={t.tiles.redo}
          title={t.tiles.redo}
          onclick={() => solo.redo()}
        >
          <Icon name="redo" />
        </button>
        <button class={{ primary: game.over }} onclick={() => solo.newGame()}>
          {t.tiles.newGame}
        </button>
      </div>
      <p class="unseen" aria-live="polite">{announcement(shown)}</p>
    </div>
  {/if}
</Screen>

{#if dialog && dialogs.current}<dialogs.current.default
    {solo}
    which={dialog}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  /* The margins give the swipe area the screen's full width. */
  .area {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: auto minmax(0, min(100vw - 24px, 32.5rem)) minmax(56px, 1fr) auto / 100%;
    gap: 8px;
    min-height: 0;
    margin-inline: -12px;
    padding-inline: 12px;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  button {
    touch-action: none;
  }
  .buttons button:disabled {
    pointer-events: none;
  }
  dl,
  .buttons {
    display: flex;
    gap: 8px;
  }
  dl div {
    flex: 1;
    padding: 5px 12px;
    border-radius: var(--radius);
    background: var(--well);
    text-align: center;
  }
  dt {
    color: var(--soft);
    font-size: 0.8rem;
    white-space: nowrap;
  }
  dd {
    font-size: min(1.5rem, 7vw);
    font-weight: 800;
    line-height: 1.15;
    height: 1.15em;
    contain: strict;
  }
  .frame {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .news {
    display: flex;
    align-items: center;
    align-self: center;
    justify-content: center;
    gap: 12px;
    padding: 5px 12px;
    border-radius: var(--radius);
    color: var(--soft);
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
  }
  .news b {
    display: block;
    font-size: 1.25rem;
  }
  .news button {
    flex: none;
  }
  .over {
    background: var(--warn-tint);
    color: var(--ink);
  }
  .won {
    background: var(--accent);
    color: var(--on-accent);
  }
  .won button {
    color: var(--ink);
  }
  .buttons button {
    flex: 1 1 auto;
    min-height: 48px;
    padding-inline: 0.5em;
    font-size: min(1rem, 6vw);
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .area {
      grid-template: auto 1fr auto / 1fr minmax(17rem, 0.9fr);
    }
    .frame {
      grid-area: 1 / 1 / 4;
    }
  }
</style>
