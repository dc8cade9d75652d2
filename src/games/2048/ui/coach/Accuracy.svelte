<script lang="ts">
  import { reportFailure } from '../../../../core/failures.ts';
  import { percentText } from '../../../../i18n/format.ts';
  import type { Records } from '../../../../storage/folder.ts';
  import BarChart from '../../../../ui/display/BarChart.svelte';
  import type { SavedGame } from '../../store/records.ts';
  import { t } from '../../words/index.ts';
  import { CoachLink } from './coach-link.ts';
  import Unreachable from './Unreachable.svelte';
  import { verdictsOn } from './verdicts.ts';
  import Working from './Working.svelte';

  const { games, records }: { games: [string, SavedGame][]; records: Records } = $props();

  const coach = new CoachLink();
  let share = $state<number>();
  let verdicts = $state.raw<Awaited<ReturnType<typeof verdictsOn>> | 'failed'>();

  function load(): void {
    verdicts = undefined;
    verdictsOn(games, { records, coach }, (done) => (share = done)).then(
      (found) => (verdicts = found),
      (error: unknown) => {
        reportFailure('reviewing games', error);
        verdicts = 'failed';
      },
    );
  }
  load();
</script>

{#if verdicts === 'failed'}
  <Unreachable onretry={load} />
{:else if verdicts}
  {const own = $derived(
    verdicts.flatMap(({ accuracy, game }) => (game.assisted ? [] : (accuracy ?? []))),
  )}
  {#if own.length > 0}
    <BarChart title={t.coach.accuracies} values={own} text={(value) => percentText(value, 1)} />
  {/if}
  {#if verdicts.some(({ mistakes }) => mistakes.length > 0)}
    <a class="button" href="#/2048/drill">{t.coach.drill}</a>
  {/if}
{:else if share !== undefined}
  <Working text={t.coach.reviewing} {share} />
{/if}
