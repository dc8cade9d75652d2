<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `share` is the second column's width against the first's. */
  const {
    first,
    second,
    share = 1,
  }: { first: Snippet; second: Snippet; share?: number } = $props();
</script>

<!-- Side by side on a `wide` screen that has the room. -->
<div class="columns" style:--second="{share}fr">
  <div>{@render first()}</div>
  <div>{@render second()}</div>
</div>

<style>
  .columns,
  .columns > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
  .columns > div {
    align-content: start;
  }
  @media screen and (min-width: 62rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) minmax(0, var(--second));
      column-gap: 24px;
    }
  }
  @media print {
    .columns,
    .columns > div {
      display: block;
    }
  }
</style>
