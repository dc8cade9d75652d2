<script lang="ts">
  import { secondsText } from '../../../i18n/format.ts';
  import Avatar from '../../../ui/display/Avatar.svelte';
  import type { PupilTerm } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import { dayText } from '../term/dates.ts';
  import { levelText, periodText } from '../term/figures.ts';
  import Badge from '../term/Badge.svelte';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const { pupil }: { pupil: PupilTerm } = $props();

  const thisClass = useThisClass();
  const period = $derived(periodText(thisClass.opened.roster.termStart.value));
  const tiles = $derived([
    [t.term.attended, pupil.lessons, `/ ${pupil.lessonsHeld}`],
    [t.term.handsSolved, pupil.solved, `/ ${pupil.played}`],
    [t.term.typicalTime, secondsText(pupil.typicalMs)],
    [t.term.columns.level, levelText(pupil.level) ?? '–'],
  ]);
</script>

<header>
  <span class="face"><Avatar name={pupil.label} /></span>
  <div class="grow">
    <h2><bdi translate="no">{pupil.label}</bdi></h2>
    <p class="note">
      <bdi translate="no">{thisClass.name}</bdi> · {pupil.entry.left.value
        ? t.pupil.leftOn(dayText(pupil.entry.left.savedAt))
        : period}
    </p>
  </div>
  {#if !thisClass.isHidden}<p class="row marks">
      {#if pupil.needsHelp}<Badge kind="help" />{/if}
      {#if pupil.trend}<Badge kind={pupil.trend} />{:else}
        <span class="note">{t.term.noTrend}</span>
      {/if}
    </p>{/if}
</header>
<dl>
  {#each tiles as [label, value, whole] (label)}
    <div>
      <dt class="note">{label}</dt>
      <dd translate="no">
        {#if thisClass.isHidden}•••{:else}{value}
          {#if whole}<small>{whole}</small>{/if}{/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 12px;
    overflow-wrap: anywhere;
  }
  .face {
    display: flex;
    font-size: 2em;
    print-color-adjust: exact;
  }
  .grow {
    flex-basis: 11em;
  }
  h2 {
    font-size: 1.6em;
    font-weight: 900;
  }
  .marks {
    font-size: 1.1em;
  }
  .marks .note {
    font-size: 0.8em;
  }
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 8px;
  }
  dl div {
    display: grid;
    align-content: space-between;
    padding: 10px 6px;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: 0 2px 0 var(--lip);
    text-align: center;
  }
  dd {
    color: var(--accent);
    font-size: min(1.6em, 8vw);
    font-weight: 900;
    line-height: 1.2;
  }
  small {
    color: var(--soft);
    font-size: 0.6em;
    font-weight: 500;
    white-space: nowrap;
  }
  @media (min-width: 600px), print {
    dl {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  @media print {
    dl div {
      border-color: var(--line);
    }
  }
</style>
