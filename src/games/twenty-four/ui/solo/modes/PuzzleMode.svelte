<script lang="ts">
  import { untrack } from 'svelte';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import type { Cards } from '../../../rules/arithmetic/cards.ts';
  import { handPath, parseHandKey } from '../../../rules/hands/hands.ts';
  import { puzzle } from '../../../rules/solo/puzzle.ts';
  import { isDone } from '../../../rules/solo/solo-hand.ts';
  import { t } from '../../../words/index.ts';
  import Refusal from '../Refusal.svelte';
  import { SoloRun } from '../run.svelte.ts';
  import SoloFrame from '../SoloFrame.svelte';
  import SoloHand from '../SoloHand.svelte';

  const { hand: key }: { hand: string } = $props();

  const cards = untrack(() => parseHandKey(key));
  const { records } = useOwnStorage();
  const run = cards && open(cards);

  function open(dealt: Cards): SoloRun {
    const opened = new SoloRun(records, puzzle, handPath(dealt));
    return opened.open(({ hand }) => {
      const isSpent = hand && isDone(hand) && hand.sequel !== 'seeking';
      if (!hand || (isSpent && opened.readings === 1)) opened.deal(dealt);
    });
  }
</script>

<SoloFrame mode={null} later={run?.rest}>
  {#if !run}
    <Refusal text={t.modes.badLink} hash="#/24/practice" label={t.solo.modes.practice} />
  {:else if run.value?.hand}
    <SoloHand
      {run}
      hand={run.value.hand}
      nextLabel={t.solo.modes.practice}
      onnext={() => (location.hash = '#/24/practice')}
    />
  {/if}
</SoloFrame>
