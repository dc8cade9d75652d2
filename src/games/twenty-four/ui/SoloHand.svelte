<script lang="ts" generics="Own extends Run">
  import { untrack, type Snippet } from 'svelte';
  import { t } from '../../../i18n/text.svelte.ts';
  import Icon from '../../../ui/Icon.svelte';
  import Status, { type StatusLine } from '../../../ui/Status.svelte';
  import { expressionText } from '../rules/expression.ts';
  import { advise, HINT_STEPS } from '../rules/hints.ts';
  import type { Run } from '../rules/runs.ts';
  import { answerHand, giveUp, isDone, type SoloHand } from '../rules/solo-hand.ts';
  import type { Answer } from '../rules/turns.ts';
  import { CardEntry, entryMode } from './entry.svelte.ts';
  import HandEntry from './HandEntry.svelte';
  import { handStatus, lastStepText } from './messages.ts';
  import type { SoloRun } from './run.svelte.ts';
  import Ways from './Ways.svelte';

  /** The next button appears where a finger may still be tapping. */
  const SETTLE_MS = 350;

  interface Props {
    run: SoloRun<Own>;
    hand: SoloHand;
    giveUpLabel?: string;
    nextLabel?: string;
    onnext: () => void;
    /** Shown until this hand has a verdict of its own. */
    opening?: StatusLine | null;
    /** More to do after the hand. */
    children?: Snippet;
  }
  const { run, hand, giveUpLabel, nextLabel, onnext, opening, children }: Props = $props();

  const { settings, timed } = $derived(run.mode);
  const done = $derived(isDone(hand));
  const key = $derived(`${hand.id} ${run.readings}`);
  const entry = $derived.by(() => {
    void key;
    const { cards, moves, draft } = untrack(() => hand);
    return new CardEntry(cards, onanswer, { moves, draft });
  });
  const work = $derived(entryMode.typing ? [] : entry.moves);
  /** Hints start again when the work or the tries change. */
  const situation = $derived(`${key} ${JSON.stringify(work)} ${hand.progress.length}`);
  let asked = $state({ situation: '', steps: 0 });
  let doneAt = 0;

  const line = $derived.by((): StatusLine => {
    if (hand.gaveUp) return { detail: timed ? t.solo.noScore : t.solo.haveALook };
    if (!done && asked.situation === situation) return { detail: hintText(asked.steps) };
    return (
      (!done && hand.progress.length === 0 && opening) ||
      handStatus(hand.cards, hand.progress, hand.outcome)
    );
  });

  function hintText(steps: number): string {
    const advice = advise(hand.cards, work);
    if (!advice) return work.length > 0 ? t.solo.deadEnd : t.hand.hasNone;
    if (steps === HINT_STEPS) return `${expressionText(advice.solution)} = 24`;
    const hint =
      steps === 1
        ? t.solo.aimFor(lastStepText(advice.last))
        : t.solo.nextStep(lastStepText(advice.next));
    return work.length > 0 ? `${t.solo.onTrack} ${hint}` : hint;
  }

  function askForHint(): void {
    const goesOn = asked.situation === situation && advise(hand.cards, work);
    asked = { situation, steps: goesOn ? Math.min(HINT_STEPS, asked.steps + 1) : 1 };
    run.changeHand((before) => ({ ...before, hints: Math.max(before.hints, asked.steps) }));
  }

  function onanswer(answer: Answer): void {
    run.changeHand((before, now) => answerHand(before, settings, answer, now));
  }

  $effect(() => {
    const { moves, draft } = entry;
    untrack(() => {
      if (JSON.stringify(moves) !== JSON.stringify(hand.moves) || draft !== hand.draft)
        run.changeHand((before) => ({ ...before, moves: [...moves], draft }));
    });
  });

  function takeFocus(button: HTMLElement): void {
    doneAt = performance.now();
    button.focus();
  }

  function next(event: MouseEvent): void {
    const isStrayTap =
      (event as PointerEvent).pointerType === 'touch' && performance.now() - doneAt < SETTLE_MS;
    if (!isStrayTap) onnext();
  }
</script>

<Status {line} />
{#if done}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="region" aria-label={t.solo.solutions}>
    <Ways cards={hand.cards} answer={hand.progress.at(-1)} />
  </div>
  <div class="row even">
    {@render children?.()}
    <button class="primary big" onclick={next} {@attach takeFocus}>
      {nextLabel ?? t.solo.nextHand}<Icon name="next" />
    </button>
  </div>
{:else}
  {#key entry}
    <HandEntry cards={hand.cards} {entry} open mayHaveNone={settings.unsolvable} {onanswer}>
      {#if !timed}<button type="button" onclick={askForHint}>
          {#if !settings.unsolvable}<Icon name="hint" />{/if}{t.solo.hint}
        </button>{/if}
      {#if timed || !settings.unsolvable}<button
          type="button"
          onclick={() => run.changeHand(giveUp)}
        >
          {giveUpLabel ?? t.solo.showAnswer}
        </button>{/if}
    </HandEntry>
  {/key}
{/if}

<style>
  .scroll {
    position: relative;
    flex: 1;
  }
</style>
