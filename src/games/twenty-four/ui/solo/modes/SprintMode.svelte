<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../../../../core/random.ts';
  import { isOverdue } from '../../../../../core/time/clock.ts';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import Confetti from '../../../../../ui/display/Confetti.svelte';
  import Countdown from '../../../../../ui/display/Countdown.svelte';
  import Status from '../../../../../ui/display/Status.svelte';
  import type { StatusLine } from '../../../../../ui/display/status-line.ts';
  import { challenges, idOf, playedChallenge } from '../../../rules/challenge/challenge.ts';
  import { challengeHash, challengePayload } from '../../../rules/challenge/link.ts';
  import { isDone } from '../../../rules/solo/solo-hand.ts';
  import {
    isNewBest,
    nextSprintHand,
    recapOf,
    sprint,
    startSprint,
  } from '../../../rules/solo/sprint.ts';
  import { plainestWay } from '../../../rules/solver/plainest.ts';
  import { t } from '../../../words/learn/index.ts';
  import { handStatus } from '../../hand/messages.ts';
  import Recap from '../../learn/Recap.svelte';
  import Intro from '../Intro.svelte';
  import { useLastMode } from '../last-mode.ts';
  import { SoloRun } from '../run.svelte.ts';
  import SoloFrame from '../SoloFrame.svelte';
  import SoloHand from '../SoloHand.svelte';
  import SprintBests from './SprintBests.svelte';

  const { records } = useOwnStorage();
  const run = new SoloRun(records, sprint, 'run').open();
  useLastMode().write('sprint');
  const { current, hand, best } = $derived(run.current);
  const running = $derived(current !== null && !isOverdue(current.clock, run.now));

  let opening = $state.raw<StatusLine | null>(null);

  function next(): void {
    if (!hand) return;
    const { cards, progress, outcome } = hand;
    opening = outcome
      ? handStatus(cards, progress, outcome)
      : { detail: t.modes.skipped(cards.join(' '), plainestWay({ cards }) ?? '') };
    run.set(nextSprintHand(run.current, secureRandom, run.tick()));
  }

  function start(): void {
    opening = null;
    run.set(startSprint(run.current, secureRandom, run.tick()));
  }

  const recap = $derived(running ? [] : recapOf(run.current));

  function challenge(): void {
    // Not the hand that time ran out on, or any friend would win by finishing it.
    const played = playedChallenge(current?.id ?? '', current?.played ?? [], Date.now());
    void records.save(challenges, idOf(played), played);
    location.hash = challengeHash(challengePayload(played));
  }

  /** A best is cheered when it is made, and not again on each visit. */
  let hasRun = $state(false);
  const record = $derived(hasRun && isNewBest(run.current));

  $effect.pre(() => {
    if (running) hasRun = true;
    if (running && hand && isDone(hand)) untrack(next);
  });
</script>

{#snippet bar()}
  <span>{t.modes.solved} <b translate="no">{current?.solved ?? 0}</b></span>
  {#if current}<Countdown clock={current.clock} now={run.now} />{/if}
{/snippet}
{#snippet results()}
  {#if recap.length > 0}
    {#if current?.solved}<button onclick={challenge}>{t.challenge.invite}</button>{/if}
    <Recap played={recap} />
  {/if}
  {#if best.length > 0}<SprintBests {best} latest={current?.id} />{/if}
{/snippet}

<SoloFrame mode="sprint" bar={running ? bar : undefined}>
  {#if running && hand}
    <SoloHand {run} {hand} {opening} skips onnext={next} />
  {:else if run.value}
    {#if current}<Status
        line={{
          verdict: 'timeout',
          detail: `${t.modes.sprintResult(current.solved)} ${current.solved === 0 ? t.modes.notListed : ''}`,
        }}
      />{/if}
    <Intro
      title={record ? t.common.newBest : t.solo.modes.sprint}
      text={t.modes.sprintRules}
      children={best.length + recap.length > 0 ? results : undefined}
      onstart={start}
    />
    {#if record}<Confetti />{/if}
  {/if}
</SoloFrame>
