<script lang="ts" generics="Own extends Run">
  import { untrack } from 'svelte';
  import Tool from '../../../../ui/controls/Tool.svelte';
  import Status from '../../../../ui/display/Status.svelte';
  import type { StatusLine } from '../../../../ui/display/status-line.ts';
  import '../../../../ui/layout/sideways.css';
  import { solutionIn } from '../../rules/answer/judge.ts';
  import type { Answer } from '../../rules/answer/progress.ts';
  import { expressionText } from '../../rules/arithmetic/expression.ts';
  import { addWay, seekAnother, waysFound } from '../../rules/solo/other-ways.ts';
  import type { Run } from '../../rules/solo/runs.ts';
  import { answerHand, giveUp, isDone, type SoloHand } from '../../rules/solo/solo-hand.ts';
  import { HINT_STEPS, isForWork, nextHint, type Hint } from '../../rules/solver/hints.ts';
  import { isSolvable } from '../../rules/solver/levels.ts';
  import { nextTap } from '../../rules/solver/pointing.ts';
  import { sameWayAmong, solutionGroups } from '../../rules/solver/solve.ts';
  import { t } from '../../words/index.ts';
  import Ways from '../cards/Ways.svelte';
  import Win from '../cards/Win.svelte';
  import { CardEntry } from '../hand/entry.svelte.ts';
  import { useEntryMode } from '../hand/entry-mode.svelte.ts';
  import HandEntry from '../hand/HandEntry.svelte';
  import { hintText, lessonText } from '../hand/hint-text.ts';
  import { handStatus } from '../hand/messages.ts';
  import AfterHand from './AfterHand.svelte';
  import { endingOf } from './ending.ts';
  import type { SoloRun } from './run.svelte.ts';

  interface Props {
    run: SoloRun<Own>;
    hand: SoloHand;
    /** A newcomer is led through it, tap by tap. */
    guided?: boolean;
    /** Giving up goes straight to the next hand. */
    skips?: boolean;
    nextLabel?: string;
    onnext: () => void;
    /** Shown until this hand has a verdict of its own. */
    opening?: StatusLine | null;
  }
  const { run, hand, guided = false, skips = false, nextLabel, onnext, opening }: Props = $props();

  const entryMode = useEntryMode();
  const { settings, timed, unrated, halfMarks } = $derived(run.mode);
  const found = $derived(waysFound(hand));
  const latest = $derived(found.at(-1));
  const stage = $derived(!isDone(hand) ? 'playing' : (hand.sequel ?? (latest ? 'won' : 'shown')));
  const isEntering = $derived(stage === 'playing' || stage === 'seeking');

  /** Why the last answer in a search for another way was not one. */
  let refusal = $state.raw<{ key: string; line: StatusLine } | null>(null);
  let repeats = $state(0);
  const key = $derived(`${hand.id} ${run.readings} ${found.length} ${hand.sequel} ${repeats}`);
  const entry = $derived.by(() => {
    void key;
    const kept = untrack(() => hand);
    return new CardEntry(kept.cards, onanswer, { work: kept, limit: kept.level });
  });
  const work = $derived(entry.workSoFar(entryMode.typing));

  /** The hints start again when the hand, the tries or the work change. */
  let asked = $state.raw<{ turn: string; hint: Hint } | null>(null);
  const turn = $derived(`${key} ${hand.progress.length}`);
  const hint = $derived(asked?.turn === turn ? asked.hint : undefined);
  const freshHint = $derived(hint && isForWork(hint, work) ? hint : undefined);
  /** The hints that the next one follows. After a reload, it is the one that had been reached. */
  const taken = $derived(
    freshHint?.step ?? (hint || work.length > 0 ? 0 : Math.max(0, hand.hints - 1)),
  );
  const guide = $derived(
    guided && stage === 'playing' && !entryMode.typing && !freshHint
      ? nextTap(hand.cards, entry, hand.level)
      : undefined,
  );

  const hintCost = $derived.by(() => {
    if (unrated || hand.hints === HINT_STEPS) return '';
    // A hand with no solution says so at its second hint.
    if (taken + 1 >= (isSolvable(hand.cards) ? HINT_STEPS : 2)) return t.solo.costs.miss;
    return halfMarks && hand.hints === 0 ? t.solo.costs.half : '';
  });

  const line = $derived.by((): StatusLine => {
    if (stage === 'seeking') return refusal?.key === key ? refusal.line : { detail: t.ways.seek };
    if (stage !== 'playing') return endingOf(hand, run.mode);
    const detail = hintText(hint, work);
    if (detail) return { detail };
    return (hand.progress.length === 0 && opening) || handStatus(hand.cards, hand.progress, null);
  });

  function askForHint(): void {
    entry.dropHalfStep();
    const next = nextHint(hand.cards, work, taken, hand.level);
    asked = { turn, hint: next };
    run.changeHand((before) => ({ ...before, hints: Math.max(before.hints, next.step) }));
  }

  function onanswer(answer: Answer): void {
    if (stage === 'playing')
      return run.changeHand((before, now) => answerHand(before, settings, answer, now));
    const solution = solutionIn(hand.cards, answer);
    if (!solution) return void (refusal = { key, line: handStatus(hand.cards, [answer], null) });
    const known = sameWayAmong(found, solution, hand.cards);
    if (!known) return run.amendHand((before) => addWay(before, solution));
    run.amendHand((before) => ({ ...before, moves: [], draft: '' }));
    repeats++;
    refusal = { key, line: { detail: t.ways.same(expressionText(known)) } };
  }

  function showWays(): void {
    run.amendHand((before) => ({ ...before, sequel: 'shown' }));
  }

  $effect(() => {
    const { moves, draft } = entry;
    untrack(() => {
      if (JSON.stringify(moves) === JSON.stringify(hand.moves) && draft === hand.draft) return;
      const keep = (before: SoloHand): SoloHand => ({ ...before, moves: [...moves], draft });
      if (stage === 'seeking') run.amendHand(keep);
      else run.changeHand(keep);
    });
  });
</script>

<div class="with-sheet">
  <div class={{ won: stage === 'won' }}>
    {#if stage === 'won' && latest}{#key found.length}<Win solution={latest} />{/key}{/if}
    <Status {line} large={stage === 'won'} />
    {#if stage === 'shown'}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="scroll" tabindex="0" role="region" aria-label={t.solo.solutions}>
        <Ways
          limit={hand.level}
          large
          cards={hand.cards}
          answers={[hand.progress.at(-1), ...(hand.otherWays ?? [])]}
        />
      </div>
    {:else if isEntering}
      {#key entry}
        <HandEntry
          {entry}
          open
          mayHaveNone={settings.unsolvable && stage === 'playing'}
          pointer={freshHint?.pointer ?? guide}
          lesson={guide && lessonText(guide, entry.table)}
        >
          {#if stage === 'seeking'}
            <Tool icon="eye" label={t.ways.show} onclick={showWays} />
            <Tool icon="skip" label={nextLabel ?? t.solo.nextHand} onclick={() => onnext()} />
          {:else}
            {#if !timed}<Tool
                icon="hint"
                label={t.solo.hint}
                note={hintCost}
                onclick={askForHint}
              />{/if}
            {#if timed || !settings.unsolvable}<Tool
                icon={skips ? 'skip' : 'eye'}
                label={skips ? t.solo.skip : t.solo.showAnswer}
                note={timed ? undefined : t.solo.costs.miss}
                onclick={() => run.changeHand(giveUp)}
              />{/if}
          {/if}
        </HandEntry>
      {/key}
    {/if}
  </div>
  {#if !isEntering}
    <AfterHand
      ways={stage === 'won' ? solutionGroups(hand.cards, hand.level).length : 0}
      found={stage === 'won' ? found.length : 0}
      nextLabel={nextLabel ?? t.solo.nextHand}
      onseek={() => run.amendHand(seekAnother)}
      onshow={showWays}
      {onnext}
    />
  {/if}
</div>

<style>
  .won {
    padding-bottom: max(0.4em, 12 * var(--dvh) - 4em);
  }
  .scroll > :global(*) {
    margin-block: auto;
  }
  .scroll {
    position: relative;
    display: grid;
    flex: 1;
    width: min(100%, 40em);
    margin: 0.4em auto 0;
    padding-bottom: 0.6em;
  }
</style>
