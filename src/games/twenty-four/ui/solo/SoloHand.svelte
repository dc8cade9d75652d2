<script lang="ts" generics="Own extends Run">
  import { untrack } from 'svelte';
  import Tool from '../../../../ui/controls/Tool.svelte';
  import Status from '../../../../ui/display/Status.svelte';
  import type { StatusLine } from '../../../../ui/display/status-line.ts';
  import '../../../../ui/layout/sideways.css';
  import { isDone, markOf, taskIn, type SoloHand } from '../../rules/solo/solo-hand.ts';
  import type { Answer } from '../../rules/answer/tries.ts';
  import type { Run } from '../../rules/solo/runs.ts';
  import { t } from '../../words/index.ts';
  import { CardEntry } from '../hand/entry.svelte.ts';
  import { useEntryMode } from '../hand/entry-mode.svelte.ts';
  import { goalText } from '../hand/goal.ts';
  import HandEntry from '../hand/HandEntry.svelte';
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
  const { settings, timed } = $derived(run.mode);
  const rest = $derived(run.rest.value);
  const help = $derived(
    rest && new rest.Help(() => ({ run, hand, entry, guided, typing: entryMode.typing })),
  );

  const isWon = $derived(markOf(hand) !== 'missed' && hand.progress.at(-1) !== null);
  const stage = $derived(!isDone(hand) ? 'playing' : (hand.sequel ?? (isWon ? 'won' : 'shown')));
  const isEntering = $derived(stage === 'playing' || stage === 'seeking');

  const search = $derived(stage === 'seeking' && `${hand.otherWays?.length} ${help?.repeats ?? 0}`);
  const key = $derived(`${hand.id} ${run.readings} ${search}`);
  const entry: CardEntry = $derived.by(() => {
    void key;
    const kept = untrack(() => hand);
    return new CardEntry(kept.cards, onanswer, { work: kept, limit: kept.level });
  });

  const line = $derived.by((): StatusLine => {
    if (stage !== 'playing') return help?.line ?? { detail: '' };
    const plain =
      hand.progress.length === 0 ? opening : rest?.handStatus(hand.cards, hand.progress, null);
    return help?.line ?? plain ?? { detail: goalText(taskIn(hand)) };
  });

  function onanswer(answer: Answer): void {
    if (stage === 'playing') run.answer(answer);
    else run.rest.use(() => help?.offerWay(answer));
  }

  // A reload may have come between the last tap and the judge's arrival.
  untrack(() => stage === 'playing' && entry.submitIfDone());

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
    {#if rest && help && stage === 'won'}
      {const latest = $derived(help.found.at(-1))}
      {#if latest}{#key help.found.length}<rest.Win solution={latest} />{/key}{/if}
    {/if}
    <Status {line} large={stage === 'won'} />
    {#if rest && stage === 'shown'}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="scroll" tabindex="0" role="region" aria-label={t.solo.solutions}>
        <rest.Ways
          limit={hand.level}
          large
          cards={hand.cards}
          answers={[hand.progress.at(-1), ...(hand.otherWays ?? [])]}
        />
      </div>
    {/if}
    <HandEntry
      {entry}
      open
      isPutAway={!isEntering}
      mayHaveNone={settings.unsolvable && stage !== 'seeking'}
      check={(typed, told) => run.rest.use(({ checkDraft }) => checkDraft(typed, told))}
      pointer={help?.pointer}
      work={help?.work}
      lesson={help ? help.lesson : guided ? '' : undefined}
    >
      {#if stage === 'seeking'}
        <Tool icon="eye" label={t.ways.show} onclick={showWays} />
        <Tool icon="skip" label={nextLabel ?? t.solo.nextHand} onclick={() => onnext()} />
      {:else}
        {#if !timed}<Tool
            icon="hint"
            label={t.solo.hint}
            note={help?.hintCost ?? ''}
            onclick={() => run.rest.use(() => isDone(hand) || help?.askForHint())}
          />{/if}
        {#if timed || !settings.unsolvable}<Tool
            icon={skips ? 'skip' : 'eye'}
            label={skips ? t.solo.skip : t.solo.showAnswer}
            note={timed ? undefined : t.solo.costs.miss}
            onclick={() => run.giveUp()}
          />{/if}
      {/if}
    </HandEntry>
  </div>
  {#if rest && help && !isEntering}
    <rest.AfterHand
      ways={stage === 'won' ? help.wayCount : 0}
      found={stage === 'won' ? help.found.length : 0}
      nextLabel={nextLabel ?? t.solo.nextHand}
      onseek={() => help.seek()}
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
