<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardFan from '../display/CardFan.svelte';

  const { text, children }: { text: string; children: Snippet } = $props();
</script>

<!-- Why a link does nothing here, and what to do about it. -->
<div class="stack centre">
  <span><CardFan values={[2, 4]} /></span>
  <p role="alert">{text}</p>
  {@render children()}
</div>

<style>
  div {
    width: min(100%, 26em);
    margin: min(8 * var(--dvh), 4em) auto 0;
  }
  span {
    align-self: center;
    font-size: 1.8em;
  }
  p {
    font-size: 1.1em;
    font-weight: 700;
  }
</style>
