<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardFan from '../../../../ui/display/CardFan.svelte';
  import Sheet from '../../../../ui/layout/Sheet.svelte';
  import { t } from '../../words/index.ts';

  interface Props {
    title: string;
    text: string;
    /** Shown under the words. Without it there is a picture above them. */
    children?: Snippet;
    /** If not Start. */
    action?: string;
    onstart: () => void;
  }
  const { title, text, children, action, onstart }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="scroll" tabindex="0" aria-label={title}>
  <div class="stack">
    {#if !children}<div class="picture"><CardFan values={[3, 8, 1, 6]} /></div>{/if}
    <h2 class="centre">{title}</h2>
    <p class="centre">{text}</p>
    {@render children?.()}
  </div>
</section>
<Sheet><button class="primary big" onclick={onstart}>{action ?? t.common.start}</button></Sheet>

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
  }
  .stack {
    width: min(100%, 30em);
    margin: auto;
  }
  .picture {
    padding-bottom: 0.3em;
    font-size: min(9vw, 5.4 * var(--dvh));
  }
  h2 {
    font-size: 1.9em;
    font-weight: 900;
  }
  p {
    color: var(--soft);
  }
  @media (max-height: 380px) {
    .picture {
      display: none;
    }
  }
</style>
