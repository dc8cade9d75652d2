<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- A column that scrolls, on a game's screen, which doesn't. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="scroll" tabindex="0" aria-label={label}>
  <div class="stack">{@render children()}</div>
</section>

<style>
  section {
    position: relative;
    flex: 1;
    margin-inline: calc(-1 * var(--side));
    padding: 4px max(var(--side), 50% - 15em) 12px;
  }
</style>
