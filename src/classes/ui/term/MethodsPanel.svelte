<script lang="ts">
  import { FRIENDLY, type Settings } from '../../../games/twenty-four/rules/hands/settings.ts';
  import type { MethodFigures } from '../../../games/twenty-four/rules/solver/method-figures.ts';
  import { slugOf, type Method } from '../../../games/twenty-four/rules/solver/method-names.ts';
  import MethodTable from '../../../games/twenty-four/ui/learn/MethodTable.svelte';
  import { t } from '../../../games/twenty-four/words/learn/index.ts';
  import { hostFor } from '../../../room/ui/host/next-match.ts';
  import { useThisClass } from './this-class.svelte.ts';

  /** One pupil gets a worksheet, and a whole class a match too. */
  const { figures, isClass = false }: { figures: readonly MethodFigures[]; isClass?: boolean } =
    $props();

  const thisClass = useThisClass();

  function play(level: Method): void {
    const settings: Settings = { ...FRIENDLY, wholeSteps: level !== 'fraction', level };
    hostFor(thisClass.rooms, thisClass.id, { game: '24', settings });
  }
</script>

{#if figures.some(({ played }) => played > 0)}
  <div class="panel stack">
    <h2>{t.solo.modes.methods}</h2>
    <MethodTable {figures}>
      {#snippet actions(method)}
        {#if isClass && !thisClass.isArchived}<button onclick={() => play(method)}>
            {t.figures.deal}
          </button>{/if}
        <a class="button" href="#/worksheet?level={slugOf(method)}">{t.figures.worksheet}</a>
      {/snippet}
    </MethodTable>
  </div>
{/if}

<style>
  @media print {
    div {
      display: contents;
    }
    h2 {
      display: none;
    }
  }
</style>
