<script lang="ts">
  import { dateText, percentText, secondsText } from '../../../../i18n/format.ts';
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import BarChart from '../../../../ui/display/BarChart.svelte';
  import Figures from '../../../../ui/display/Figures.svelte';
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import Wait from '../../../../ui/layout/Wait.svelte';
  import { thisMoment } from '../../../../ui/today.svelte.ts';
  import { attempts } from '../../rules/solo/solo-hand.ts';
  import {
    byLevel,
    byMethod,
    byWeek,
    statisticsOf,
    type Row,
    type Statistics,
  } from '../../rules/solo/statistics.ts';
  import { slugOf } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/learn/index.ts';
  import MethodTable from '../learn/MethodTable.svelte';
  import '../../../../ui/table.css';

  /** Fewer show no trend. */
  const FEWEST_BARS = 3;

  const { onclose }: { onclose: () => void } = $props();

  const nameOf = (level: Row): string =>
    level ? { ...t.hand.levels, 'other-decks': t.modes.otherDecks }[level] : t.hand.noSolution;

  const loading = useOwnStorage()
    .records.readAll(attempts)
    .then((read) => {
      const all = [...read.values()];
      return {
        rows: byLevel(all),
        methods: byMethod(all),
        overall: statisticsOf(all),
        weeks: byWeek(all, thisMoment()),
      };
    });
</script>

{#snippet headings()}
  <th>{t.modes.solved}</th><th>{t.modes.accuracy}</th><th>{t.modes.medianTime}</th>
{/snippet}
{#snippet cells({ solved, played, medianMs }: Statistics)}
  <td>{solved}</td><td>{percentText(solved, played)}</td><td>{secondsText(medianMs)}</td>
{/snippet}

<Dialog title={t.common.statistics} {onclose}>
  {#await loading}
    <Wait text={t.common.loading} />
  {:then { rows, methods, overall, weeks }}
    <Figures
      figures={[
        [t.modes.solved, overall.solved],
        [t.modes.accuracy, percentText(overall.solved, overall.played)],
        [t.modes.longestRun, overall.longestRun],
      ]}
    />
    <table aria-label={t.common.statistics}>
      <thead><tr><th class="text">{t.hand.level}</th>{@render headings()}</tr></thead>
      <tbody>
        {#each rows as row (row.level)}
          <tr><th class="text" scope="row">{nameOf(row.level)}</th>{@render cells(row)}</tr>
        {/each}
      </tbody>
    </table>
    <MethodTable figures={methods}>
      {#snippet actions(method)}
        <a class="button" href="#/24/methods/{slugOf(method)}" onclick={onclose}>
          {t.figures.lesson}
        </a>
        <a class="button primary" href="#/24/practice/{slugOf(method)}" onclick={onclose}>
          {t.figures.deal}
        </a>
      {/snippet}
    </MethodTable>
    {#if weeks.length > 0}
      <h3>{t.modes.byWeek}</h3>
      {#if weeks.length > 1}
        <BarChart title={t.modes.solvedEachWeek} values={weeks.map(({ solved }) => solved)} />
      {/if}
      <table class="weeks" aria-label={t.modes.byWeek}>
        <thead>
          <tr><th class="text">{t.modes.week}</th><th>{t.hand.level}</th>{@render headings()}</tr>
        </thead>
        <tbody>
          {#each weeks.filter(({ played }) => played > 0).reverse() as week (week.monday)}
            <tr>
              <th class="text" scope="row">
                {dateText(week.monday, { month: 'short', day: 'numeric' })}
              </th>
              <td>{week.level ? t.hand.levels[week.level] : '–'}</td>
              {@render cells(week)}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#each rows.filter(({ trend }) => trend.length >= FEWEST_BARS) as { level, trend } (level)}
      <BarChart title={t.modes.trend(nameOf(level))} values={trend} text={secondsText} />
    {/each}
  {/await}
</Dialog>

<style>
  .weeks {
    font-size: min(1em, 3.9vw);
  }
  .weeks .text {
    min-width: 4em;
  }
</style>
