<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    open?: boolean;
    children: Snippet;
  }
  let { title, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary>{title}</summary>
  {@render children()}
</details>

<style>
  summary {
    padding-block: 11px;
    color: var(--accent);
    font-weight: 800;
    cursor: pointer;
  }
</style>
