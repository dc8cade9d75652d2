<script lang="ts">
  import { countText } from '../../../i18n/format.ts';
  import { t as room } from '../../../i18n/host/index.ts';
  import { reportsHash, top10Hash } from '../../../room/ui/hashes.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import { t } from '../../words/term/index.ts';
  import Restore from '../manage/Restore.svelte';
  import { useThisClass } from './this-class.svelte.ts';
  import { periodText } from './figures.ts';
  import StartLesson from './StartLesson.svelte';

  const thisClass = useThisClass();
  const { opened, term } = $derived(thisClass);
  let isStarting = $state(false);
  const totals = $derived([
    [t.term.pupils, term.pupils.length],
    [t.term.columns.lessons, term.lessons],
    [t.term.handsSolved, term.solved],
  ] as const);
</script>

<section class="felt stack">
  <p class="note centre">{periodText(opened.roster.termStart.value)}</p>
  <dl>
    {#each totals as [label, count] (label)}
      <div>
        <dt class="note">{label}</dt>
        <dd translate="no">{countText(count)}</dd>
      </div>
    {/each}
  </dl>
  <div class="row even">
    {#if thisClass.isArchived}
      <div class="main stack"><Restore /></div>
    {:else}
      <button class="primary main" onclick={() => (isStarting = true)}>
        <Icon name="play" />{t.term.startLesson}
      </button>
    {/if}
    <a class="button" href={top10Hash(thisClass.id)}><Icon name="trophy" />TOP10</a>
    <a class="button" href={reportsHash(thisClass.id)}>
      <Icon name="chart" />{room.reports.reports}
    </a>
  </div>
</section>
{#if isStarting}<StartLesson onclose={() => (isStarting = false)} />{/if}

<style>
  section {
    gap: 6px;
    padding: 14px 14px 16px;
    border: 1px solid transparent;
    border-radius: 22px;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 4px 12px;
    margin-bottom: 10px;
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dd {
    font-size: min(2.4em, 10vw);
    font-weight: 900;
    line-height: 1.1;
  }
  .row {
    gap: 10px 8px;
  }
  .main {
    flex: 2 1 19em;
  }
  .button {
    padding-inline: 0.6em;
  }
</style>
