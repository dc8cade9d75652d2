<script lang="ts">
  import { untrack } from 'svelte';
  import ShareButton from '../../../../../ui/controls/ShareButton.svelte';
  import Sheet from '../../../../../ui/layout/Sheet.svelte';
  import '../../../../../ui/layout/sideways.css';
  import { shell } from '../../../../../ui/shell.svelte.ts';
  import { isCards, mayBecomeHand, parseHand } from '../../../rules/hands/hand-list.ts';
  import { cardsOf, handText, isPlayingCard, isRated } from '../../../rules/arithmetic/cards.ts';
  import { handPath, parseHandKey } from '../../../rules/hands/hands.ts';
  import { isSolvable, levelOf } from '../../../rules/solver/levels.ts';
  import { t } from '../../../words/index.ts';
  import DealtCard from '../../cards/DealtCard.svelte';
  import Ways from '../../cards/Ways.svelte';
  import SoloFrame from '../SoloFrame.svelte';
  import CardPicker from './CardPicker.svelte';

  const { path }: { path: string[] } = $props();

  /** A mistake is named once the typing has stopped for this long. */
  const PAUSE_MS = 1_200;

  let typed = $state(untrack(() => handText(parseHandKey(path[0] ?? '') ?? [])));
  /** The text as it was when the player last paused, or said that it was complete. */
  let settled = $state.raw({ text: untrack(() => typed), isComplete: true });

  const parsed = $derived(parseHand(typed));
  const hand = $derived(isCards(parsed) ? parsed : null);
  /** Three cards may be the start of four, so "no solution" waits for a pause. */
  const cards = $derived(
    hand && (cardsOf(hand).length === 4 || settled.text === typed || isSolvable(hand))
      ? hand
      : null,
  );
  /** The cards so far, of a hand that is not whole yet. */
  const picked = $derived(
    hand
      ? cardsOf(hand)
      : typed
          .split(' ')
          .map(Number)
          .filter((card) => Number.isInteger(card) && isPlayingCard(card)),
  );
  const level = $derived(cards && isRated(cards) && levelOf(cards));
  const problem = $derived.by(() => {
    if (isCards(parsed) || typed.trim() === '' || settled.text !== typed) return '';
    if (!settled.isComplete && mayBecomeHand(typed)) return '';
    const say = parsed.cause === 'count' ? t.modes.cardCount : t.modes.rowProblems[parsed.cause];
    return say(parsed.text.slice(0, 20));
  });

  /** A card after a whole hand begins the next. */
  function pick(card: number): void {
    const soFar = hand ? handText(hand) : typed.trim();
    typed = hand && hand.length >= 4 ? String(card) : `${soFar} ${card}`.trim();
  }

  function erase(): void {
    typed = hand ? handText(hand.slice(0, -1)) : typed.replace(/\s*\S*\s*$/, '');
  }

  $effect(() => {
    const text = typed;
    const timer = setTimeout(
      () => settled.text === text || (settled = { text, isComplete: false }),
      PAUSE_MS,
    );
    return () => clearTimeout(timer);
  });

  $effect(() => {
    const hash = cards ? `#/24/solver/${handPath(cards)}` : '#/24/solver';
    untrack(() => shell.replaceHash(hash));
  });
</script>

<SoloFrame mode="solver">
  <div class="with-sheet">
    <div class="answer">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div
        class="scroll"
        tabindex="0"
        role="region"
        aria-label={t.solo.solutions}
        aria-live="polite"
      >
        {#if cards}
          <Ways {cards} large />
        {:else if problem}
          <p class="problem">{problem}</p>
        {:else}
          <div class="picked" aria-hidden="true">
            {#each { length: 4 }, place}
              <span>
                {#if picked[place]}<DealtCard cards={picked} {place} />{/if}
              </span>
            {/each}
          </div>
          <p class="note centre">{t.modes.anyCards}</p>
        {/if}
      </div>
      {#if cards}
        <div class="row even">
          <ShareButton label={t.common.share} hash="#/24/{handPath(cards)}" />
          <a class="button primary" href="#/24/{handPath(cards)}">
            {t.modes.playIt}{level ? ` · ${t.hand.levels[level]}` : ''}
          </a>
        </div>
      {/if}
    </div>
    <Sheet>
      <input
        bind:value={typed}
        onchange={() => (settled = { text: typed, isComplete: true })}
        aria-label={t.modes.fourNumbers}
        placeholder={t.modes.fourNumbers}
        autocomplete="off"
        autocapitalize="characters"
      />
      <CardPicker onpick={pick} onerase={erase} />
    </Sheet>
  </div>
</SoloFrame>

<style>
  .with-sheet {
    --sheet-width: 322px;
    gap: 0.6em;
  }
  .answer {
    gap: 0.6em;
    width: min(100%, 40em);
    margin-inline: auto;
  }
  .scroll {
    position: relative;
    flex: 1;
  }
  .picked {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    height: calc(100% - 3rem);
    font-size: min(7.8vw, 7 * var(--dvh));
  }
  .picked span {
    width: 2.6em;
    height: 3.4em;
    border-radius: 0.26em;
    background: #00201e1f;
    box-shadow: inset 0 0 0 1.5px #ffffff26;
  }
  input {
    font-size: min(1.2em, 5.6vw);
    font-weight: 800;
    text-align: center;
    word-spacing: 0.4em;
  }
  ::placeholder {
    font-weight: 500;
    word-spacing: 0;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .picked {
      font-size: 3.2vw;
    }
  }
</style>
