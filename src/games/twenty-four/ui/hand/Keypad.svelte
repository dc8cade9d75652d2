<script lang="ts">
  import Icon, { type IconName } from '../../../../ui/controls/Icon.svelte';
  import { signsAt } from '../../rules/arithmetic/first-levels.ts';
  import type { Operator } from '../../rules/arithmetic/fraction.ts';
  import { t } from '../../words/index.ts';
  import type { CardEntry } from './entry.svelte.ts';

  const SIGNS: Record<Operator, IconName> = {
    '+': 'plus',
    '−': 'minus',
    '×': 'close',
    '÷': 'divide',
  };

  interface Props {
    entry: CardEntry;
    open: boolean;
    /** The key that a hint points at. */
    pointed?: Operator | 'erase';
    onsign: (sign: Operator) => void;
    /** Given while the answer is typed. It writes at the caret, and with no text it deletes. */
    write?: (text: string) => void;
  }
  const { entry, open, pointed, onsign, write }: Props = $props();

  const signs = $derived(signsAt(entry.limit));
</script>

<div class={['keys', { typing: write }]} data-fast translate="no" style:--signs={signs.length}>
  {#each signs as sign (sign)}
    <button
      type="button"
      disabled={!open}
      aria-label={t.hand.operators[sign]}
      aria-pressed={write ? undefined : entry.operator === sign}
      data-pointed={pointed === sign || undefined}
      onclick={() => (write ?? onsign)(sign)}
    >
      <Icon name={SIGNS[sign]} />
    </button>
  {/each}
  {#if write}
    {#each ['(', ')'] as const as bracket (bracket)}
      <button
        type="button"
        disabled={!open}
        aria-label={t.hand.brackets[bracket]}
        onclick={() => write(bracket)}
      >
        {bracket}
      </button>
    {/each}
    <button
      type="button"
      disabled={!open}
      aria-label={t.hand.erase}
      data-pointed={pointed === 'erase' || undefined}
      onclick={() => write('')}
    >
      <Icon name="erase" />
    </button>
    <button class="primary" disabled={!open} aria-label={t.hand.submit}>
      <Icon name="correct" />
    </button>
  {/if}
</div>

<style>
  .keys {
    display: grid;
    grid-template-columns: repeat(var(--signs), 1fr);
    gap: max(6px, min(0.5em, 2.4vw));
  }
  button {
    position: relative;
    height: max(var(--tap), 8 * var(--dvh));
    padding: 0;
    border-radius: 0.7em;
    box-shadow: none;
    font-size: max(22px, 3 * var(--dvh));
  }
  .typing {
    grid-template-columns: repeat(calc(var(--signs) / 2 + 2), 1fr);
  }
  .typing button {
    height: max(var(--tap), 6.4 * var(--dvh));
  }
  button:not(.primary) {
    background: #ffffff26;
  }
  .keys:not(.typing) button :global(svg) {
    stroke-width: 3.2;
  }
  button[aria-pressed='true'] {
    background: var(--gold);
    color: var(--on-gold);
  }
  @media (orientation: landscape) and (max-height: 540px) {
    button {
      height: max(var(--tap), 14 * var(--dvh));
    }
    .typing {
      grid-template-columns: repeat(calc(var(--signs) + 4), 1fr);
    }
  }
</style>
