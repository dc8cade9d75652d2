<script lang="ts">
  import { untrack } from 'svelte';
  import { dailyNumber } from '../../../../core/time/calendar.ts';
  import { countText } from '../../../../i18n/format.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import TitleButton from '../../../../ui/controls/TitleButton.svelte';
  import Screen from '../../../../ui/layout/Screen.svelte';
  import { USUAL_VARIANT } from '../../rules/position.ts';
  import { GameStore } from '../../store/game-store.ts';
  import { bestFor, type Best } from '../../store/records.ts';
  import { t } from '../../words/index.ts';
  import { announcement } from '../board/announce.ts';
  import { commandOfKey, directionOfKey } from '../board/input.ts';
  import { SLIDE_MS } from '../board/painter.ts';
  import PlayArea from '../board/PlayArea.svelte';
  import Coach from '../coach/Coach.svelte';
  import Celebration from './Celebration.svelte';
  import { Daily2048 } from './daily.svelte.ts';
  import GameMenu from './GameMenu.svelte';
  import GameStatus from './GameStatus.svelte';
  import { holdsBest } from './result.ts';
  import { Solo2048, type Shown } from './solo.svelte.ts';
  import Statistics from './Statistics.svelte';
  import Tools from './Tools.svelte';

  /** The figures around the board, which lag behind it by a slide. */
  type Figures = Shown & { record: Best };

  const COACH_DELAY_MS = 400;

  const { path }: { path: string[] } = $props();
  const [which = '', askedDate = ''] = untrack(() => path);

  const store = new GameStore(useOwnStorage());
  const daily = which === 'daily' ? new Daily2048(store, askedDate) : undefined;
  const solo = daily?.solo ?? new Solo2048(store, store.lastVariant.read() ?? USUAL_VARIANT);
  if (!daily) solo.open(solo.mode);

  /** What the player has asked of the coach. It lasts until they do anything else. */
  let asked = $state<'hint' | 'watch' | null>(null);
  let dialog = $state<'menu' | 'statistics' | null>(null);
  let wantsCoach = $state(false);
  let area = $state<{ focusBoard(): void }>();

  const { shown, record, mode } = $derived(solo);
  const coached = $derived(mode.size === 4);
  const name = $derived.by(() => {
    const { size, rules, date } = mode;
    if (date) return t.dailyTiles.numbered(dailyNumber(date));
    return `${size}×${size}${rules === 'console' ? ` ${t.tiles.ruleSets.console}` : ''}`;
  });

  $effect(() => store.watch(() => solo.refresh()));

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
<svelte:document onvisibilitychange={() => document.hidden || solo.refresh()} />

<Screen title={daily ? `2048 · ${name}` : '2048'} kind="game">
  {#snippet heading()}
    <TitleButton label={t.tiles.menu} title="2048 · {name}" onclick={() => (dialog = 'menu')} />
  {/snippet}
  {#snippet actions()}
    <IconButton icon="chart" label={t.common.statistics} onclick={() => (dialog = 'statistics')} />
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
      <Celebration {solo} />
      {#if coached && wantsCoach}<Coach {solo} bind:asked />{/if}
      {#if !asked}<GameStatus {solo} {daily} onleave={() => area?.focusBoard()} />{/if}
      <Tools
        {solo}
        onhint={coached ? () => ask('hint') : undefined}
        onnew={() => area?.focusBoard()}
      />
    </PlayArea>
  {/if}
</Screen>

{#if shown && dialog === 'menu'}
  <GameMenu {solo} {daily} onwatch={() => ask('watch')} onclose={() => (dialog = null)} />
{:else if shown && dialog === 'statistics'}
  <Statistics {solo} onclose={() => (dialog = null)} />
{/if}
