<script lang="ts">
  import { percentText, secondsText } from '../../../../i18n/format.ts';
  import { useStorage } from '../../../../storage/device.ts';
  import BarChart from '../../../../ui/display/BarChart.svelte';
  import Figures from '../../../../ui/display/Figures.svelte';
  import Dialog from '../../../../ui/layout/Dialog.svelte';
  import Wait from '../../../../ui/layout/Wait.svelte';
  import { thisMoment } from '../../../../ui/today.svelte.ts';
  import { attempts } from '../../rules/solo/solo-hand.ts';
  import { byLevel, byWeek, statisticsOf } from '../../rules/solo/statistics.ts';
  import type { Level } from '../../rules/solver/levels.ts';
  import { t } from '../../words/index.ts';
  import Weeks from './Weeks.svelte';
  import '../../../../ui/table.css';

  /** Fewer show no trend. */
  const FEWEST_BARS = 3;

  const { onclose }: { onclose: () => void } = $props();

  const nameOf = (level: Level | null): string =>
    level ? t.hand.levels[level] : t.hand.noSolution;

  const loading = useStorage()
    .records.readAll(attempts)
    .then((read) => {
      const all = [...read.values()];
      return { rows: byLevel(all), overall: statisticsOf(all), weeks: byWeek(all, thisMoment()) };
    });
</script>

<Dialog title={t.common.statistics} {onclose}>
  {#await loading}
    <Wait text={t.common.loading} />
  {:then { rows, overall, weeks }}
    <Figures
      figures={[
        [t.modes.solved, overall.solved],
        [t.modes.accuracy, percentText(overall.solved, overall.played)],
        [t.modes.longestRun, overall.longestRun],
      ]}
    />
    <table aria-label={t.common.statistics}>
      <thead>
        <tr>
          <th class="text">{t.hand.level}</th><th>{t.modes.solved}</th><th>
            {t.modes.accuracy}
          </th><th>
            {t.modes.medianTime}
          </th>
        </tr>
      </thead>
      <tbody>
        {#each rows as { level, solved, played, medianMs } (level)}
          <tr>
            <th class="text" scope="row">{nameOf(level)}</th><td>{solved}</td><td>
              {percentText(solved, played)}
            </td><td>{secondsText(medianMs)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if weeks.length > 0}<h3>{t.modes.byWeek}</h3>
      <Weeks {weeks} />{/if}
    {#each rows.filter(({ trend }) => trend.length >= FEWEST_BARS) as { level, trend } (level)}
      <BarChart title={t.modes.trend(nameOf(level))} values={trend} text={secondsText} />
    {/each}
  {/await}
</Dialog>
