<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children, button }: { children: Snippet; button: Snippet } = $props();
</script>

<!-- Something that the host has to know, with the way on beside it. -->
<div class="notice row" data-interrupts>
  <p class="grow" aria-live="polite">{@render children()}</p>
  {@render button()}
</div>

<style>
  div {
    flex: none;
    flex-wrap: nowrap;
    padding-block: 4px;
    font-size: min(1em, 4vw);
    line-height: 1.2;
  }
  div > :global(button) {
    flex: none;
  }
</style>
