<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from '../../../../ui/layout/Sheet.svelte';
  import '../../../../ui/layout/sideways.css';

  interface Props {
    /** The way back to the cards. */
    action: string;
    onaction: () => void;
    /** What the sheet holds above that. */
    sheet?: Snippet;
    children: Snippet;
  }
  const { action, onaction, sheet, children }: Props = $props();
</script>

<!-- The table while no cards lie on it. -->
<div class="with-sheet">
  <div class="table">{@render children()}</div>
  <Sheet>
    {@render sheet?.()}
    <button class="primary big" onclick={onaction}>{action}</button>
  </Sheet>
</div>

<style>
  .with-sheet {
    font-size: min(1em, 6vmin);
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .table {
      margin-bottom: calc(-1 * var(--foot));
    }
  }
</style>
