<script lang="ts">
  import { secureRandom } from '../../../../../core/random.ts';
  import { pointsText } from '../../../../../i18n/format.ts';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import { deviceName, useStorage } from '../../../../../storage/device.ts';
  import Countdown from '../../../../../ui/display/Countdown.svelte';
  import Confirm, { type Question } from '../../../../../ui/layout/Confirm.svelte';
  import { dealCards } from '../../../rules/hands/deal.ts';
  import { classicOn, classicScore, resetClassic } from '../../../rules/solo/classic.ts';
  import { isDone } from '../../../rules/solo/solo-hand.ts';
  import { t } from '../../../words/index.ts';
  import Intro from '../Intro.svelte';
  import { useLastMode } from '../last-mode.ts';
  import { SoloRun } from '../run.svelte.ts';
  import SoloFrame from '../SoloFrame.svelte';
  import SoloHand from '../SoloHand.svelte';

  const run = new SoloRun(
    useOwnStorage().records,
    classicOn(deviceName(useStorage())),
    'run',
  ).open();
  useLastMode().write('classic');
  const { hand } = $derived(run.current);
  let question = $state.raw<Question | null>(null);

  function next(): void {
    run.deal(dealCards(run.mode.settings, hand ? [hand.cards] : [], secureRandom));
  }
</script>

<SoloFrame mode="classic">
  {#snippet bar()}
    <span>{t.common.score} <b translate="no">{pointsText(classicScore(run.current))}</b></span>
    {#if hand}<Countdown clock={hand.clock} now={run.now} quiet={isDone(hand)} />{/if}
  {/snippet}
  {#snippet options(close)}
    <button
      onclick={() => {
        close();
        question = {
          text: t.modes.resetAsk,
          action: t.modes.reset,
          run: () => run.set(resetClassic(run.current)),
        };
      }}
      disabled={!!hand && !isDone(hand)}
    >
      {t.modes.reset}
    </button>
  {/snippet}
  {#if hand}<SoloHand {run} {hand} onnext={next} />
  {:else if run.value}
    <Intro title={t.solo.modes.classic} text={t.modes.classicRules} onstart={next} />
  {/if}
</SoloFrame>
<Confirm bind:question />
