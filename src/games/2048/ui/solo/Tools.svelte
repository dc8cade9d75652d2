<script lang="ts">
  import Tool from '../../../../ui/controls/Tool.svelte';
  import { t } from '../../words/index.ts';
  import type { Solo2048 } from './solo.svelte.ts';

  interface Props {
    solo: Solo2048;
    /** Left out where there is no coach. */
    onhint?: () => void;
    /** A new game has been asked for. */
    onnew: () => void;
  }
  const { solo, onhint, onnew }: Props = $props();
  const { assisted, over } = $derived(solo.current.game);
  const cost = $props.id();

  function newGame(): void {
    solo.newGame();
    onnew();
  }
</script>

<div class={['tools', { over }]}>
  <p id={cost}>{assisted ? t.tiles.isAssisted : onhint ? t.tiles.helpCosts : t.tiles.undoCosts}</p>
  <div>
    <Tool
      icon="undo"
      label={t.common.undo}
      fast
      describedBy={cost}
      disabled={!solo.canUndo}
      onclick={() => solo.undo()}
    />
    <Tool
      icon="redo"
      label={t.tiles.redo}
      fast
      disabled={!solo.canRedo}
      onclick={() => solo.redo()}
    />
    {#if onhint}
      <Tool icon="hint" label={t.tiles.hint} describedBy={cost} disabled={over} onclick={onhint} />
    {/if}
    <Tool icon="plus" label={t.tiles.newGame} onclick={newGame} />
  </div>
</div>

<style>
  .tools div {
    display: flex;
  }
  p {
    margin-bottom: 0.25em;
    color: var(--soft);
    font-size: 0.74em;
    line-height: 1.2;
    text-align: center;
  }
  .tools :global(button) {
    padding-bottom: 0.3em;
  }
  /* A swipe can start on one. */
  .tools :global(button:disabled) {
    pointer-events: none;
  }
  .over :global(button:last-child) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
