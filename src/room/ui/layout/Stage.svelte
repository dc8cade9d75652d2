<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import Sheet from '../../../ui/layout/Sheet.svelte';

  interface Props {
    /** Names what scrolls, for a screen reader. */
    label: string;
    /** Sideways, the share of the width that the first column takes. */
    share?: number;
    /** Upright, the first part takes the height that is spare. */
    fills?: boolean;
    children: Snippet;
    second?: Snippet;
    sheet?: Snippet;
  }
  const { label, share = 0.5, fills = false, children, second, sheet }: Props = $props();

  const sideways = new MediaQuery('(orientation: landscape) and (min-width: 480px)');
  const short = new MediaQuery('(max-height: 540px)');
  const columns = $derived(sideways.current && (!!second || (!!sheet && short.current)));
</script>

<!-- A room's table between rounds: one column that scrolls above its sheet, or sideways two. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class={['stage', { columns, fills }]} style:--share="{100 * share}%">
  <div class="view scroll" role="region" aria-label={label} tabindex={columns ? undefined : 0}>
    <div class="first" tabindex={columns ? 0 : undefined}>{@render children()}</div>
    {#if second}<div class="second" tabindex={columns ? 0 : undefined}>{@render second()}</div>{/if}
  </div>
  {#if sheet}<div class="foot"><Sheet>{@render sheet()}</Sheet></div>{/if}
</div>

<style>
  .stage,
  .view,
  .first,
  .second,
  .foot {
    position: relative;
    display: flex;
    flex-direction: column;
  }
  .stage,
  .view {
    flex: 1;
    min-height: 0;
  }
  .view {
    outline-offset: -3px;
    font-size: max(1em, min(2vw, 3 * var(--dvh)));
  }
  .first,
  .second {
    flex: none;
    gap: 0.7em;
    outline-offset: -3px;
  }
  .second {
    padding-block: 0.8em;
  }
  .fills .first {
    flex: 1 0 auto;
  }
  .fills .second {
    padding-top: 0;
  }
  .foot {
    flex: none;
    justify-content: flex-end;
  }
  .foot > :global(*) {
    max-height: calc(100 * var(--dvh) - 52px);
    overflow: auto;
  }
  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, var(--share)) minmax(15em, 1fr);
    column-gap: min(1.5em, 2vw);
  }
  .columns .view {
    display: contents;
  }
  .columns .first,
  .columns .second {
    min-height: 0;
    overflow: auto;
  }
  .columns .first {
    grid-row: span 2;
  }
  .columns.fills .first {
    margin-bottom: calc(-1 * var(--foot));
  }
  .columns .second {
    padding-top: 0;
  }
  .columns .foot {
    grid-area: 2 / 2;
  }
  .columns .foot > :global(*) {
    width: 100%;
  }
</style>
