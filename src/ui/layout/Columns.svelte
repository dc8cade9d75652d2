<script lang="ts">
  import type { Snippet } from 'svelte';

  const { first, second }: { first: Snippet; second: Snippet } = $props();
</script>

<!-- Side by side on a `wide` screen that has the room. -->
<div class="columns">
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
      grid-template-columns: repeat(2, minmax(0, 1fr));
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
