<script lang="ts">
  import { solvedCount, type MarkedHandIn } from '../../rules/homework/assignment.ts';
  import { t } from '../../words/homework/index.ts';

  const { name, marked, isStranger }: { name: string; marked: MarkedHandIn; isStranger: boolean } =
    $props();
</script>

<span class="line">
  <span class="grow">
    <b translate="no">{name}</b>
    {#if marked.isLate}<small>{t.marking.late}</small>{/if}
    {#if isStranger}<small>{t.marking.stranger}</small>{/if}
  </span>
  <b class="score" translate="no">{solvedCount(marked)}/{marked.solvedMs.length}</b>
</span>

<style>
  .line {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 8px;
    overflow-wrap: anywhere;
  }
  small {
    display: inline-block;
    padding: 0 8px;
    border-radius: 10px;
    background: var(--warn-tint);
  }
  .score {
    flex: none;
  }
</style>
