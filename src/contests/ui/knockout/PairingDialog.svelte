<script lang="ts">
  import Icon from '../../../ui/controls/Icon.svelte';
  import Named from '../../../ui/display/Named.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { meeting, restingOn, type Knockout, type Pairing } from '../../rules/knockout.ts';
  import { t } from '../../words/index.ts';
  import { roundName } from './round-name.ts';

  interface Props {
    knockout: Knockout;
    pairing: Pairing;
    roundCount: number;
    nameOf: (entrant: number) => string;
    onplay: () => void;
    onsettle: (winner: number | null) => void;
    onclose: () => void;
  }
  const { knockout, pairing, roundCount, nameOf, onplay, onsettle, onclose }: Props = $props();

  const between = $derived(meeting(pairing) ?? []);
  let question = $state.raw<Question | null>(null);

  function settle(winner: number | null): void {
    if (winner === pairing.winner) return onclose();
    const run = (): void => {
      onsettle(winner);
      onclose();
    };
    const later = restingOn(knockout, pairing);
    if (later > 0)
      question = { text: t.knockout.correctAsk(later), action: t.knockout.correct, run };
    else run();
  }
</script>

<Dialog title={roundName(pairing.round, roundCount)} {onclose}>
  <p class="centre pair" translate="no">{between.map(nameOf).join(t.knockout.versus)}</p>
  {#if pairing.winner === undefined}
    <button class="primary big" onclick={onplay}><Icon name="duel" />{t.knockout.play}</button>
    <p class="note centre">{t.knockout.orEnter}</p>
  {/if}
  <div class="row even">
    {#each between as entrant (entrant)}
      <button
        class={{ primary: entrant === pairing.winner }}
        aria-pressed={entrant === pairing.winner}
        onclick={() => settle(entrant)}
      >
        <span><Named say={t.knockout.hasWon} name={nameOf(entrant)} /></span>
      </button>
    {/each}
  </div>
  {#if pairing.winner !== undefined}
    <button class="quiet" onclick={() => settle(null)}>{t.knockout.clear}</button>
  {/if}
</Dialog>
<Confirm bind:question />

<style>
  .pair {
    font-size: 1.6em;
    font-weight: 900;
    line-height: 1.2;
  }
  .pair,
  span {
    overflow-wrap: anywhere;
  }
</style>
