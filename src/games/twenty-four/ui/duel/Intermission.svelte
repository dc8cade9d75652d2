<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from '../../../../ui/layout/Sheet.svelte';

  interface Props {
    /** The way back to the cards. */
    action: string;
    onaction: () => void;
    /** What the sheet holds above that. */
    sheet: Snippet;
    children: Snippet;
  }
  const { action, onaction, sheet, children }: Props = $props();
</script>

<!-- The table while no cards lie on it. -->
<div class="intermission">
  <div class="table">{@render children()}</div>
  <Sheet>
    {@render sheet()}
    <button class="primary big" onclick={onaction}>{action}</button>
  </Sheet>
</div>

<style>
  .intermission,
  .table {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .intermission {
    font-size: min(1em, 6vmin);
  }
  @media (orientation: landscape) and (max-height: 540px) {
    .intermission {
      display: grid;
      grid-template: minmax(0, 1fr) / 1fr minmax(16em, 0.7fr);
      gap: 12px;
    }
    .intermission > :global(.paper) {
      align-self: end;
      width: 100%;
    }
    .table {
      margin-bottom: calc(-1 * var(--foot));
    }
  }
</style>
