<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { parseJson } from '../../../../core/schema.ts';
  import Tool from '../../../../ui/controls/Tool.svelte';
  import type { PlayProps } from '../../../screens.ts';
  import { solutionIn, waysAmong } from '../../rules/answer/judge.ts';
  import { answersIn, hintsIn, levelIn, otherWaysIn } from '../../rules/answer/progress.ts';
  import type { Answer } from '../../rules/answer/tries.ts';
  import { WorkSchema } from '../../rules/answer/table.ts';
  import { targetText } from '../../rules/arithmetic/cards.ts';
  import { expressionText } from '../../rules/arithmetic/expression.ts';
  import type { TwentyFour } from '../../rules/data.ts';
  import { mayHaveNone } from '../../rules/hands/limits.ts';
  import { allowsOtherWays } from '../../rules/hands/settings.ts';
  import { taskOf } from '../../rules/hands/round.ts';
  import { isForWork } from '../../rules/solver/hints.ts';
  import { sameWayAmong, solutionGroups } from '../../rules/solver/solve.ts';
  import { t } from '../../words/index.ts';
  import Win from '../cards/Win.svelte';
  import { CardEntry } from '../hand/entry.svelte.ts';
  import { useEntryMode } from '../hand/entry-mode.svelte.ts';
  import HandEntry from '../hand/HandEntry.svelte';
  import { hintText, workSoFar } from '../hand/hint-text.ts';
  import { checkDraft, wrongText } from '../hand/messages.ts';

  const DraftSchema = v.object({
    ...WorkSchema.entries,
    seeking: v.optional(v.boolean()),
    level: v.optional(v.string()),
  });

  const {
    settings,
    deal,
    progress,
    pending,
    open,
    running,
    act,
    draft,
    keepDraft,
  }: PlayProps<TwentyFour> = $props();

  const entryMode = useEntryMode();
  const level = untrack(() => levelIn(progress));
  const { cards, limit } = untrack(() => taskOf(settings, deal, level));
  const stored = untrack(() => parseJson(DraftSchema, draft));
  const kept = stored?.level === level ? stored : undefined;

  /** Only what the host has judged is in `progress`. */
  const solution = $derived(solutionIn(cards, answersIn(progress).at(-1)));
  const sent = $derived(pending.flatMap((action) => ('way' in action ? action.way : [])));
  const found = $derived(
    solution ? [solution, ...waysAmong(cards, [...otherWaysIn(progress), ...sent])] : [],
  );
  const latest = $derived(found.at(-1));
  const ways = $derived(
    solution && allowsOtherWays(settings) ? solutionGroups(cards, limit).length : 0,
  );

  let seeking = $state(kept?.seeking ?? false);
  /** Why the last answer in a search for another way was not one. */
  let refusal = $state('');
  let entry = $state.raw(newEntry(kept));
  const ready = $derived(seeking ? running : open && !pending.some((action) => 'answer' in action));

  const work = $derived(workSoFar(entry, entryMode.typing || settings.typedOnly));
  const hint = $derived(seeking ? undefined : hintsIn(progress).at(-1));
  const freshHint = $derived(hint && isForWork(hint, work) ? hint : undefined);
  const lesson = $derived.by(() => {
    if (seeking)
      return entry.selected === null ? refusal || t.ways.seek(targetText(cards)) : undefined;
    return hintText(cards, hint, work);
  });

  function newEntry(work?: v.InferOutput<typeof WorkSchema>): CardEntry {
    const onslip = (slip: string): void => {
      if (ready && !seeking) act({ slip });
    };
    return new CardEntry(cards, onanswer, { work, limit, onslip });
  }

  function onanswer(answer: Answer): void {
    if (!ready) return;
    if (!seeking) return act({ answer });
    const way = solutionIn(cards, answer);
    if (!way) return void (refusal = wrongText(cards, answer));
    const known = sameWayAmong(found, way, cards);
    if (known) return seek(t.ways.same(expressionText(known)));
    act({ way: expressionText(way) });
    seeking = false;
  }

  function askForHint(): void {
    entry.dropHalfStep();
    act({ hintFor: [...work] });
  }

  function seek(why = ''): void {
    [seeking, refusal, entry] = [true, why, newEntry()];
  }

  $effect(() => {
    const text = JSON.stringify({ moves: entry.moves, draft: entry.draft, seeking, level });
    untrack(() => keepDraft(text));
  });
</script>

{#if latest && !seeking}
  {#key found.length}<Win solution={latest} />{/key}
  {#if ways > 0}
    <div class="more">
      <b aria-live="polite">{t.ways.found(found.length, ways)}</b>
      {#if found.length < ways}<button class="primary big" onclick={() => seek()}>
          {t.ways.findAnother}
        </button>{/if}
    </div>
  {/if}
{:else}
  {#key entry}
    <HandEntry
      {entry}
      {work}
      open={ready}
      mayHaveNone={mayHaveNone(settings) && !seeking}
      check={checkDraft}
      typedOnly={settings.typedOnly}
      pointer={freshHint?.pointer}
      {lesson}
    >
      {#if settings.hints && !seeking}
        <Tool
          icon="hint"
          label={t.solo.hint}
          disabled={!ready || (freshHint && freshHint.kind !== 'aim')}
          onclick={askForHint}
        />
      {/if}
    </HandEntry>
  {/key}
{/if}

<style>
  .more {
    display: grid;
    gap: 0.5em;
    width: min(100%, 24em);
    margin-inline: auto;
    text-align: center;
  }
</style>
