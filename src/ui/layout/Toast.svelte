<script lang="ts">
  import { shell } from '../shell.svelte.ts';

  /** The dialog that this one is in. A modal dialog covers all else, so each has its own toast. */
  const { dialog }: { dialog?: HTMLDialogElement } = $props();
</script>

<!-- It lies in the window's foot, which screens and dialogs leave free. -->
<p aria-live="polite">
  {#if shell.flash && shell.dialogs.at(-1) === dialog}
    {#key shell.flash}<span>{shell.flash}</span>{/key}
  {/if}
</p>

<style>
  p {
    position: fixed;
    z-index: 9;
    inset: auto 0 calc(var(--foot) - var(--toast-height));
    pointer-events: none;
  }
  span {
    display: grid;
    place-items: center;
    min-height: var(--toast-height);
    padding-inline: max(8px, env(safe-area-inset-left), env(safe-area-inset-right));
    background: var(--gold);
    color: var(--on-gold);
    font-size: var(--toast-text);
    font-weight: 700;
    line-height: 1.05;
    text-align: center;
  }
  @media print {
    p {
      display: none;
    }
  }
</style>
