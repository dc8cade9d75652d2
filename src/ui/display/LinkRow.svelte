<script lang="ts">
  import Icon from '../controls/Icon.svelte';

  interface Props {
    href: string;
    /** The user's own words. */
    title: string;
    note: string;
    panel?: boolean;
  }
  const { href, title, note, panel = false }: Props = $props();
</script>

<a {href} class={{ panel }}>
  <span class="grow">
    <b><bdi translate="no">{title}</bdi></b>
    <span class="note">{note}</span>
  </span>
  <Icon name="next" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a:not(.panel) {
    min-height: var(--tap);
    padding-block: 4px;
  }
  b {
    display: block;
  }
</style>
