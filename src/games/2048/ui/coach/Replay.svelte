<script lang="ts">
  import { untrack } from 'svelte';
  import { countText, percentText } from '../../../../i18n/format.ts';
  import IconButton from '../../../../ui/controls/IconButton.svelte';
  import { measure } from '../../../../ui/layout/measure.ts';
  import type { Review } from '../../coach/review.ts';
  import { analysisHash } from '../../rules/board-text.ts';
  import { isOver, slide } from '../../rules/slide.ts';
  import { Timeline } from '../../rules/timeline.ts';
  import type { GameStore } from '../../store/game-store.ts';
  import type { SavedGame } from '../../store/records.ts';
  import { hashOfGame, modeOf } from '../../store/mode.ts';
  import { t } from '../../words/index.ts';
  import Board from '../board/Board.svelte';
  import BoardArrow from '../board/BoardArrow.svelte';
  import ShareGame from '../solo/ShareGame.svelte';
  import { reasonText } from './reason-text.ts';
  import SafetyChart from './SafetyChart.svelte';

  interface Props {
    store: GameStore;
    id: string;
    game: SavedGame;
    review: Review;
  }
  const { store, id, game, review }: Props = $props();

  const timeline = untrack(() => new Timeline(game, game.letters.slice(0, game.moves)));
  const last = timeline.position.moves;
  const worst = untrack(() => [...review.mistakes].sort((a, b) => b.cost - a.cost)[0]);
  let at = $state(worst?.at ?? last);
  let busy = $state(false);

  const { position, played } = $derived.by(() => {
    timeline.goTo(at);
    return { position: timeline.position, played: timeline.next };
  });
  const mistake = $derived(review.mistakes.find((each) => each.at === at));
  /** At a mistake: the board after the move that was played, or so many moves down the better line. */
  let detour = $derived<'played' | number>((void at, 0));
  const line = $derived(
    mistake && new Timeline(game, game.letters.slice(0, at) + mistake.line, at),
  );
  const shown = $derived.by(() => {
    if (!mistake || !line) return { board: position.board };
    if (detour === 'played')
      return { board: slide(position.board, mistake.played).board, marked: mistake.reason?.cells };
    line.goTo(at + detour);
    return { board: line.position.board, arrow: line.next };
  });
  /** Or the analysis board would be a hint that costs nothing. */
  const isInPlay = $derived(at === last && !game.over && !game.assisted);
  const where = $derived(at < last ? t.coach.moveOf(at + 1, last) : t.coach.end);
  const percent = (share: number): number => Math.round(100 * share);

  function go(move: number): void {
    at = Math.max(0, Math.min(last, move));
  }

  async function playOn(): Promise<void> {
    busy = true;
    await store.startGame(modeOf(id, game), game.seed, {
      letters: game.letters.slice(0, at),
      assisted: true,
    });
    location.hash = hashOfGame(id);
  }
</script>

<div class="replay">
  <div class="frame" {@attach measure}>
    <Board board={shown.board} marked={shown.marked} motion={null} />
    {#if shown.arrow}<BoardArrow direction={shown.arrow} />{/if}
  </div>
  <div class="steer panel">
    <div class="step" data-fast>
      <IconButton icon="back" label={t.coach.earlier} onclick={() => go(at - 1)} />
      <p class="grow centre" role="status">
        <span class="note">{where}</span>
        <span>
          {#if played}{t.coach.played(t.coach.directions[played])}{:else}{t.common.score}
            {countText(position.score)}{/if}
          {#if mistake}· <b>{t.coach.better(t.coach.directions[mistake.better])}</b>{/if}
        </span>
      </p>
      <IconButton icon="next" label={t.coach.later} onclick={() => go(at + 1)} />
    </div>
    <p class="note caption">
      <span>{t.coach.safety}</span> <b>{percent(review.safety[at] ?? 0)}%</b>
    </p>
    <SafetyChart {review} {at} onpick={go} />
    <input
      type="range"
      max={last}
      bind:value={at}
      aria-label={t.coach.move}
      aria-valuetext={where}
    />
  </div>
  <section>
    <div class="note caption">
      <h2>{review.mistakes.length > 0 ? t.coach.costliest : t.coach.noMistakes}</h2>
      {#if review.accuracy !== null}<p>
          {t.coach.accuracy} <b>{percentText(review.accuracy, 1)}</b>
        </p>{/if}
    </div>
    <ul>
      {#each review.mistakes as { at: move, cost } (move)}
        <li>
          <button aria-pressed={move === at} onclick={() => go(move)}>
            <span><span class="unseen">{t.coach.move}</span> {move + 1}</span>
            <small>−{percent(cost)}%</small>
          </button>
        </li>
      {/each}
    </ul>
    {#if mistake}
      {const { length } = $derived(mistake.line)}
      {const step = $derived(detour === 'played' ? 0 : detour)}
      <div class="why">
        {#if mistake.reason}<p>{reasonText(mistake.reason)}</p>{/if}
        <button
          aria-pressed={detour === 'played'}
          onclick={() => (detour = detour === 'played' ? 0 : 'played')}
        >
          {t.coach.yourMove}
        </button>
        <button data-fast onclick={() => (detour = (step + 1) % (length + 1))}>
          {t.coach.betterLine} <span translate="no">{step}/{length}</span>
        </button>
      </div>
    {/if}
  </section>
  <div class="next">
    <button class="primary big" disabled={busy || isOver(position.board)} onclick={playOn}>
      {t.coach.playOn}
    </button>
    <p class="note centre">{t.coach.playOnNote}</p>
    <div class="row even">
      {#if !isInPlay}<a class="button" href={analysisHash(position.board, game.rules)}>
          {t.coach.analyse}
        </a>{/if}
      {#if review.mistakes.length > 0}<a class="button" href="#/2048/drill">{t.coach.drill}</a>{/if}
      {#if game.score > 0}<ShareGame {id} {game} />{/if}
    </div>
    <p class="note">{t.coach.figures}</p>
  </div>
</div>

<style>
  .replay {
    display: grid;
    grid-template-columns: 100%;
    gap: 8px 24px;
  }
  .frame {
    position: relative;
    display: grid;
    place-items: center;
    justify-self: center;
    width: clamp(170px, calc(100 * var(--dvh)) - 400px, min(100%, 36rem));
    aspect-ratio: 1;
    contain: size layout;
  }
  .steer {
    padding: 4px 12px 0;
  }
  .step {
    display: flex;
    align-items: center;
    margin-inline: -8px;
  }
  .step p {
    display: grid;
    font-size: min(0.95rem, 4vw);
    white-space: nowrap;
  }
  .caption {
    display: flex;
    justify-content: space-between;
    margin-top: 4px;
    font-size: min(0.8rem, 5vw);
  }
  .step .note {
    font-size: 0.9em;
  }
  b {
    color: var(--accent);
  }
  input {
    display: block;
    width: 100%;
    height: var(--tap);
  }

  h2 {
    margin-bottom: 4px;
    font-size: inherit;
  }
  .why {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 8px;
    font-size: min(0.9rem, 4vw);
  }
  .why p {
    width: 100%;
    font-weight: 700;
  }
  .why button {
    flex: 1 1 auto;
    padding-inline: 0.5em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  li {
    flex: 1 1 0;
    min-width: min-content;
  }
  li button {
    flex-direction: column;
    gap: 0;
    width: 100%;
    padding-inline: 2px;
    white-space: nowrap;
  }
  small {
    color: var(--bad);
    font-size: 0.75rem;
  }
  [aria-pressed='true'] {
    border-color: var(--bad);
    background: var(--bad-tint);
    box-shadow: inset 0 0 0 1px var(--bad);
  }
  .next {
    display: grid;
    gap: 8px;
  }
  /* Wider than a page, so that the board is as large as in play. */
  @media (orientation: landscape) and (min-width: 560px) {
    .replay {
      --board: min(100 * var(--dvh) - 100px, 100vw - 380px, 54vw);
      grid-template-columns: var(--board) minmax(0, 28rem);
      align-content: center;
      align-self: center;
      justify-content: center;
      width: calc(100vw - 48px);
      margin-block: auto;
    }
    .frame {
      grid-row: span 3;
      width: 100%;
    }
    .steer {
      display: grid;
      align-content: center;
    }
    .next {
      align-content: end;
    }
  }
</style>
