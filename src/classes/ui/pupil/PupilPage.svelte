<script lang="ts">
  import { classHash } from '../../../room/ui/hashes.ts';
  import Columns from '../../../ui/layout/Columns.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { detailOf } from '../../rules/term/pupil-detail.ts';
  import type { PupilTerm } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import LastChange from '../manage/LastChange.svelte';
  import Results from '../manage/Results.svelte';
  import { dayOf } from '../term/dates.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import HowCounted from '../term/HowCounted.svelte';
  import MethodsPanel from '../term/MethodsPanel.svelte';
  import PrivateSwitch from '../term/PrivateSwitch.svelte';
  import EditPupil from './EditPupil.svelte';
  import HomeworkDone from './HomeworkDone.svelte';
  import KnownAs from './KnownAs.svelte';
  import MissedHands from './MissedHands.svelte';
  import PupilBanner from './PupilBanner.svelte';
  import TermChart from './TermChart.svelte';

  const { pupil }: { pupil: PupilTerm } = $props();

  const thisClass = useThisClass();
  const { points, methods, missed, homework } = $derived(
    detailOf(thisClass.opened, pupil.id, dayOf),
  );
</script>

<Screen title={pupil.label} back={classHash(thisClass.id)} wide>
  <Columns>
    {#snippet first()}<article class="stack">
        <PupilBanner {pupil} />
        {#if thisClass.isProjected}
          <div class="tools panel stack">
            <p class="note">{t.pupil.whyHidden}</p>
            <PrivateSwitch />
          </div>
        {/if}
        {#if !thisClass.isHidden}
          {#if points.length > 0}<TermChart {points} />{:else}
            <p class="panel note centre">{t.pupil.noPlay}</p>
          {/if}
          <MethodsPanel figures={methods} />
          {#if homework.length > 0}<HomeworkDone {homework} />{/if}
          {#if missed.length > 0}<MissedHands {missed} />{/if}
          <p class="note footnote">{t.pupil.footnote}</p>
        {/if}
      </article>{/snippet}{#snippet second()}
      <div class="tools stack">
        {#if !thisClass.isHidden}
          <button class="primary big" onclick={() => print()}>{t.pupil.print}</button>
          {#if pupil.results.length > 0}
            <section class="panel" aria-label={t.pupil.results}>
              <h2>{t.pupil.results}</h2>
              <Results results={pupil.results} few={5} canGive />
            </section>
          {/if}
          <KnownAs {pupil} />
        {/if}
        <LastChange reveals />
        <EditPupil {pupil} />
        <HowCounted />
      </div>{/snippet}
  </Columns>
</Screen>

<style>
  .stack {
    gap: 16px;
  }
  .footnote {
    display: none;
  }
  @media print {
    .tools {
      display: none;
    }
    .footnote {
      display: block;
    }
    article {
      --ink: #000;
      --soft: #444;
      --card: #fff;
      --well: #eee;
      --line: #bbb;
      --lip: transparent;
      --edge: #666;
      --accent: #0e6b65;
      --tint: #dcece5;
      --bad: #a63220;
      --bad-tint: #f9e1d9;
      color: var(--ink);
      font-size: 11.5pt;
    }
    article :global(section.panel) {
      padding: 12px 0 0;
      border-top-color: var(--line);
      border-radius: 0;
      break-inside: avoid;
    }
  }
</style>
