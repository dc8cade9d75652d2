<script lang="ts" module>
  import Icon, { type IconName } from '../../../../ui/controls/Icon.svelte';
  import type { Operator } from '../../rules/arithmetic/fraction.ts';
  import { t } from '../../words/index.ts';

  const SIGNS: Record<Operator, IconName> = {
    '+': 'plus',
    '−': 'minus',
    '×': 'close',
    '÷': 'divide',
  };
</script>

<script lang="ts">
  interface Props {
    signs: readonly Operator[];
    open: boolean;
    typing: boolean;
    chosen: Operator | null;
    /** The key that a hint points at. */
    pointed: Operator | 'erase' | undefined;
    onsign: (sign: Operator) => void;
    /** Writes at the caret. With no text, it deletes. */
    write: (text: string) => void;
  }
  const { signs, open, typing, chosen, pointed, onsign, write }: Props = $props();
</script>

<div class={['keys', { typing }]} data-fast translate="no" style:--signs={signs.length}>
  {#each signs as sign (sign)}
    <button
      type="button"
      disabled={!open}
      aria-label={t.hand.operators[sign]}
      aria-pressed={typing ? undefined : chosen === sign}
      data-pointed={pointed === sign || undefined}
      onclick={() => onsign(sign)}
    >
      <Icon name={SIGNS[sign]} />
    </button>
  {/each}
  {#if typing}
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
