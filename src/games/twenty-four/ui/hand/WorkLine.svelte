<script lang="ts">
  import { partsOn } from '../../rules/answer/table.ts';
  import { targetOf } from '../../rules/arithmetic/cards.ts';
  import { equals, fractionText } from '../../rules/arithmetic/fraction.ts';
  import { t } from '../../words/index.ts';
  import Value from '../cards/Value.svelte';
  import type { CardEntry } from './entry.svelte.ts';

  interface Props {
    /** Null while the answer is being typed. */
    entry: CardEntry | null;
    /** What is wrong with a typed answer. */
    problem?: string;
    /** What to tap next, for a newcomer. */
    lesson: string;
  }
  const { entry, problem, lesson }: Props = $props();

  const chosen = $derived(entry?.table[entry.selected ?? -1]);
  const trouble = $derived.by(() => {
    if (!entry) return problem;
    if (entry.refused === 'zero') return t.hand.byZero;
    if (entry.refused)
      return entry.refused === 'sign' ? t.hand.problems.sign : t.hand.refused[entry.refused];
    const [only, ...others] = partsOn(entry.table);
    const isShort = only && others.length === 0 && !equals(only.value, targetOf(entry.cards));
    return isShort ? t.hand.notYet(fractionText(only.value)) : '';
  });
</script>

<p aria-live="polite">
  {#if trouble}
    <span class="trouble">{trouble}</span>
  {:else if lesson}
    <span class="lesson">{lesson}</span>
  {:else if entry?.operator && chosen && partsOn(entry.table).length > 1}
    <b translate="no">
      <Value value={chosen.value} />
      {entry.operator} <span class="blank">?</span>
    </b>
  {/if}
</p>

<style>
  /* Its height is fixed, so that nothing moves under a finger. */
  p {
    display: grid;
    place-content: center;
    height: 2.3em;
    font-size: min(1em, 4.6vw);
    line-height: 1.1;
    text-align: center;
  }
  b {
    font-size: 1.35em;
  }
  .blank {
    color: var(--soft);
    font-weight: 500;
  }
  .trouble {
    color: var(--bad);
    font-weight: 700;
  }
  .lesson {
    padding: 0.15em 0.8em;
    border-radius: 1em;
    background: var(--tint);
    color: var(--gold);
    font-size: 1.05em;
    font-weight: 800;
  }
  @media (orientation: landscape) and (max-height: 540px) {
    p {
      height: 1.5em;
    }
  }
</style>
