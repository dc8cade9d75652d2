<script lang="ts">
  import Confirm, { type Question } from '../../../../ui/layout/Confirm.svelte';
  import type { Match } from '../../rules/duel/match.ts';
  import { SIDES } from '../../rules/duel/players.ts';
  import { t } from '../../words/duel/index.ts';
  import Intermission from './Intermission.svelte';
  import NamePlate from './NamePlate.svelte';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting, match, leaveLabel }: { sitting: Sitting; match: Match; leaveLabel: string } =
    $props();

  let question = $state.raw<Question | null>(null);

  function askToLeave(): void {
    question = { text: t.duel.leaveAsk, action: t.duel.leave, run: () => sitting.leave() };
  }
</script>

<Intermission action={t.duel.resume} onaction={() => sitting.resume()}>
  <div>
    <h2 class="centre">{t.duel.paused}</h2>
    {#each SIDES as side (side)}<NamePlate {match} {side} />{/each}
  </div>
  {#snippet sheet()}<button onclick={askToLeave}>{leaveLabel}</button>{/snippet}
</Intermission>
<Confirm bind:question />

<style>
  div {
    display: grid;
    gap: 0.9em;
    max-width: 100%;
    margin: auto;
    font-size: 1.2em;
  }
  h2 {
    font-size: 1.7em;
    font-weight: 900;
  }
</style>
