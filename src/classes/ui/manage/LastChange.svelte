<script lang="ts">
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  /** Without `reveals` the page stays put, for a teacher who is working down a list. */
  const { reveals = false }: { reveals?: boolean } = $props();

  const thisClass = useThisClass();

  function reveal(bar: HTMLElement): void {
    if (reveals && thisClass.lastChange) bar.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if thisClass.lastChange && !thisClass.isHidden}
  <div class="felt row" {@attach reveal}>
    <p class="grow" role="status">{thisClass.lastChange.news}</p>
    <button onclick={() => thisClass.undo()}>{t.strangers.undo}</button>
    <IconButton
      icon="close"
      label={t.strangers.dismiss}
      onclick={() => (thisClass.lastChange = undefined)}
    />
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: 2px;
    padding: 8px 2px 12px 14px;
    border-radius: 18px;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  p {
    flex-basis: 8em;
  }
  button {
    flex: none;
  }
  @media print {
    div {
      display: none;
    }
  }
</style>
