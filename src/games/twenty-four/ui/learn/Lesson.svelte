<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../../../core/random.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import Confetti from '../../../../ui/display/Confetti.svelte';
  import { lastStepText } from '../../rules/arithmetic/step-text.ts';
  import { tableAfter } from '../../rules/answer/table.ts';
  import { lesson, LESSON_HANDS, nextLessonHand } from '../../rules/solo/lessons.ts';
  import { taskIn } from '../../rules/solo/solo-hand.ts';
  import { advise } from '../../rules/solver/advice.ts';
  import { slugOf, type Method } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/learn/index.ts';
  import Intro from '../solo/Intro.svelte';
  import { SoloRun } from '../solo/run.svelte.ts';
  import SoloFrame from '../solo/SoloFrame.svelte';
  import SoloHand from '../solo/SoloHand.svelte';

  const { method }: { method: Method } = $props();

  const run = new SoloRun(useOwnStorage().records, lesson, slugOf(untrack(() => method))).open();
  const { hand, dealt, isFinished } = $derived(run.current);
  const { length } = $derived(LESSON_HANDS[method]);
  const name = $derived(t.methods.names[method]);
  const worked = $derived(hand && dealt === 1 && advise(tableAfter(hand.cards, []), taskIn(hand)));
  let justFinished = $state(false);

  function next(): void {
    justFinished = dealt === length;
    run.set(nextLessonHand(run.current, method, secureRandom, run.tick()));
  }
</script>

{#snippet onward()}
  <div class="row even">
    <a class="button" href="#/24/methods">{t.lessons.all}</a>
    <a class="button" href="#/24/practice/{slugOf(method)}">{t.lessons.practise}</a>
  </div>
{/snippet}

<SoloFrame mode="methods" title={hand ? `${name} · ${dealt}/${length}` : undefined}>
  {#if hand}
    <SoloHand
      {run}
      {hand}
      guided={!!worked}
      opening={worked ? { detail: t.lessons.worked(lastStepText(worked.last)) } : null}
      nextLabel={dealt === length ? t.lessons.finish : undefined}
      onnext={next}
    />
  {:else if run.value}
    <Intro
      title={justFinished ? t.lessons.done : name}
      text={t.lessons.tips[method]}
      children={isFinished ? onward : undefined}
      action={isFinished ? t.lessons.again : undefined}
      onstart={next}
    />
    {#if justFinished}<Confetti />{/if}
  {/if}
</SoloFrame>
