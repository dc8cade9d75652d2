<script lang="ts">
  import type { Snippet } from 'svelte';
  import Select from '../../../../ui/controls/Select.svelte';
  import type { Duel } from '../../rules/duel/duel.ts';
  import { LENGTHS, termsOf } from '../../rules/duel/match.ts';
  import { t } from '../../words/duel/index.ts';
  import { rangeOptions } from '../hand/options.ts';
  import type { Sitting } from './sitting.svelte.ts';

  const { sitting, duel, children }: { sitting: Sitting; duel: Duel; children?: Snippet } =
    $props();
  const { pointsToWin, highest } = $derived(termsOf(duel));
</script>

<div>
  <Select
    label={t.duel.length}
    options={LENGTHS.map((value) => ({ value, text: String(value) }))}
    value={pointsToWin}
    onchange={(pointsToWin) => sitting.changeTerms({ pointsToWin })}
  />
  <Select
    label={t.hand.range}
    options={rangeOptions()}
    value={highest}
    onchange={(highest) => sitting.changeTerms({ highest })}
  />
  {@render children?.()}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    gap: 0.5em;
    font-size: min(1em, 4.4vw);
  }
</style>
