<script lang="ts">
  import IconButton from '../../../ui/controls/IconButton.svelte';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const thisClass = useThisClass();
</script>

{#if thisClass.lastChange && !thisClass.isHidden}
  <div class="felt row">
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
    position: sticky;
    bottom: 8px;
    z-index: 2;
    flex: none;
    flex-wrap: nowrap;
    gap: 2px;
    padding: 8px 2px 12px 14px;
    border-radius: 18px;
    font-weight: 700;
    overflow-wrap: anywhere;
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
