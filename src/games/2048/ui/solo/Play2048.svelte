<script lang="ts">
  import { untrack } from 'svelte';
  import { countText } from '../../../../i18n/format.ts';
  import { Later } from '../../../../net/later.svelte.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import TitleButton from '../../../../ui/controls/TitleButton.svelte';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { GameStore } from '../../store/game-store.ts';
  import { bestFor, type Best } from '../../store/records.ts';
  import { t } from '../../words/index.ts';
  import { announcement } from '../board/announce.ts';
  import { commandOfKey, directionOfKey } from '../board/input.ts';
  import { SLIDE_MS } from '../board/painter.ts';
  import PlayArea from '../board/PlayArea.svelte';
  import type { Daily2048 } from './daily.svelte.ts';
  import { SOLO_REST } from './rest-part.ts';
  import { holdsBest } from './result.ts';
  import { Solo2048, type Shown } from './solo.svelte.ts';

  /** The figures around the board, which lag behind it by a slide. */
  type Figures = Shown & { record: Best };

  const COACH_DELAY_MS = 400;

  const { daily }: { daily?: Daily2048; path?: string[] } = $props();

  const solo = untrack(() => daily?.solo) ?? Solo2048.ownGame(new GameStore(useOwnStorage()));
  const later = new Later(SOLO_REST);
  const rest = $derived(later.value);

  /** What the player has asked of the coach. It lasts until they do anything else. */
  let asked = $state<'hint' | 'watch' | null>(null);
  let dialog = $state<'menu' | 'statistics' | null>(null);
  let wantsCoach = $state(false);
  let area = $state<{ focusBoard(): void }>();

  const { shown, record, mode } = $derived(solo);
  const coached = $derived(mode.size === 4);
  const name = $derived(
    daily?.name ??
      `${mode.size}×${mode.size}${mode.rules === 'console' ? ` ${t.tiles.ruleSets.console}` : ''}`,
  );

  $effect(() => solo.store.watch(() => solo.refresh()));

  // By the first hint the coach's worker is warm, and the first screen never waits for it.
  $effect(() => {
    if (!coached) return;
    const timer = setTimeout(() => (wantsCoach = true), COACH_DELAY_MS);
    return () => clearTimeout(timer);
  });

  function ask(what: typeof asked): void {
    dialog = null;
    if (!coached || shown?.game.over) return;
    wantsCoach = true;
    asked = what;
  }

  // The scores and the announcement change when the tiles land, so that the slide starts sooner.
  let drawn = $state.raw<Figures | null>(null);
  $effect(() => {
    const now = shown && { ...shown, record };
    setTimeout(() => (drawn = now), SLIDE_MS);
  });

  /** What stands beside the score. */
  function scoreToBeat({ game, record }: Figures): { label: string; value: string; gold: boolean } {
    const { target, assisted, score } = game;
    if (target === undefined) {
      const label = assisted ? t.tiles.bestAssisted : t.tiles.best;
      const gold = !!game.passedBest && holdsBest(game, record);
      return { label, value: countText(bestFor(game, record)), gold };
    }
    const beaten = assisted ? t.tiles.beatenAssisted : t.tiles.beaten;
    const gold = score > target;
    return { label: gold ? beaten : t.tiles.toBeat, value: countText(target), gold };
  }

  function onkeydown(event: KeyboardEvent): void {
    const direction = directionOfKey(event);
    const command = commandOfKey(event);
    if (direction) solo.move(direction);
    else if (command === 'hint') ask('hint');
    else if (command) solo[command]();
    else return;
    event.preventDefault();
    // Or Space, or Enter, would press the last button again.
    if (document.activeElement instanceof HTMLButtonElement) area?.focusBoard();
  }
</script>

<svelte:window {onkeydown} />
<svelte:document onvisibilitychange={() => document.hidden || solo.comeBack()} />

<Screen title={daily ? `2048 · ${name}` : '2048'} kind="game" loadAgain={later.retry}>
  {#snippet heading()}
    {#if rest}<TitleButton
        label={t.tiles.menu}
        title="2048 · {name}"
        onclick={() => (dialog = 'menu')}
      />{/if}
  {/snippet}
  {#snippet actions()}
    {#if rest}<IconButton
        icon="chart"
        label={t.common.statistics}
        onclick={() => (dialog = 'statistics')}
      />{/if}
  {/snippet}
  {#if shown}
    {const { position, motion } = $derived(shown)}
    {const figures = $derived(motion && drawn ? drawn : { ...shown, record })}
    <PlayArea
      bind:this={area}
      {position}
      {motion}
      announcement={asked ? '' : announcement(figures)}
      onswipe={(direction) => solo.move(direction)}
      scores={{
        score: countText(figures.position.score),
        motion: figures.motion,
        beside: scoreToBeat(figures),
      }}
    >
      {#if rest}
        <rest.Celebration {solo} />
        {#if coached && wantsCoach}<rest.Coach {solo} bind:asked />{/if}
        {#if !asked}<rest.GameStatus {solo} {daily} onleave={() => area?.focusBoard()} />{/if}
      {/if}
      <div class="tools">
        {#if rest}<rest.Tools
            {solo}
            onhint={coached ? () => ask('hint') : undefined}
            onnew={() => area?.focusBoard()}
          />{/if}
      </div>
    </PlayArea>
  {/if}
</Screen>

{#if rest && shown && dialog === 'menu'}
  <rest.GameMenu {solo} {daily} onwatch={() => ask('watch')} onclose={() => (dialog = null)} />
{:else if rest && shown && dialog === 'statistics'}
  <rest.Statistics {solo} onclose={() => (dialog = null)} />
{/if}

<style>
  /* The place for a line of small print and a row of tools, kept so that nothing moves as they arrive. */
  .tools {
    position: relative;
    display: grid;
    grid-area: tools;
    align-content: end;
    height: calc(1.08em + max(var(--tap), 3.5 * min(0.85em, 4vw, 4 * var(--dvh)) + 2px));
  }
</style>
