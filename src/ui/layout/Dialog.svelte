<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { required } from '../../core/failures.ts';
  import { t } from '../../i18n/common/index.ts';
  import IconButton from '../controls/IconButton.svelte';
  import { isSettling } from '../input/guard.ts';
  import { shell } from '../shell.svelte.ts';
  import Toast from './Toast.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  let dialog = $state<HTMLDialogElement>();
  /** A click also comes from a drag that began inside, such as one that selects text. */
  let pressedBackdrop = false;

  onMount(() => {
    const own = required(dialog, 'dialog');
    const opener = document.activeElement as HTMLElement | null;
    own.showModal();
    shell.dialogs = [...shell.dialogs, own];
    return () => {
      shell.dialogs = shell.dialogs.filter((open) => open !== own);
      opener?.focus();
    };
  });
</script>

<dialog
  bind:this={dialog}
  class="paper"
  aria-label={title}
  {onclose}
  onpointerdown={({ target }) => (pressedBackdrop = target === dialog && !isSettling())}
  onpointerup={({ target }) => (pressedBackdrop &&= target === dialog)}
  onclick={({ target }) => target === dialog && pressedBackdrop && onclose()}
>
  <div class="stack">
    <div class="top">
      <h2 class="grow">{title}</h2>
      <IconButton icon="close" label={t.common.close} onclick={onclose} />
    </div>
    {@render children()}
  </div>
  {#if dialog}<Toast {dialog} />{/if}
</dialog>

<style>
  dialog {
    bottom: var(--foot);
    width: min(32rem, 100% - 8px);
    max-width: none;
    max-height: calc(100 * var(--dvh) - var(--foot) - 8px);
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 24px;
    box-shadow: 0 12px 48px #0005;
    font-size: 1rem;
    font-weight: 500;
    text-align: start;
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #14120f99;
  }
  .stack {
    padding: 8px 16px 16px;
  }
  .top {
    display: flex;
    align-items: center;
    margin-right: -8px;
    overflow-wrap: anywhere;
  }
</style>
