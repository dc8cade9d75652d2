<script lang="ts">
  import type { Cell } from '../../../core/results.ts';
  import { manifestOf } from '../../../games/catalogue.ts';
  import { t } from '../../../i18n/host/index.ts';
  import { loaded } from '../../../net/parts.ts';
  import DownloadButton from '../../../ui/controls/DownloadButton.svelte';
  import type { TextFile } from '../../../ui/text-file.ts';
  import { csvText } from '../../../tables/rules/csv.ts';
  import { hostFor, planFor } from '../host/next-match.ts';
  import { useRooms } from '../rooms.ts';
  import { toReplay, type Report } from './report.ts';

  const rooms = useRooms();
  const { hosting } = rooms;

  const { report, className }: { report: Report; className: string | undefined } = $props();

  const { match, results } = $derived(report);
  const { setup, classId } = $derived(match);
  const own = $derived(setup && loaded(manifestOf(setup.game).report));
  const replay = $derived(own?.replay?.(toReplay(report)));
  const midMatch = $derived(['round', 'reveal'].includes(hosting.room?.host.view.room.phase ?? ''));

  function playAgain(once: { game: string; settings: unknown }): void {
    if (match.place === 'screen') planFor(rooms, '#/teams', classId.value, once);
    else hostFor(rooms, classId.value, once);
  }

  function csvFile(rows: Cell[][]): TextFile {
    const date = new Date(match.at).toLocaleDateString('sv');
    return {
      name: `${['twofour', className ?? [], date].flat().join('-')}.csv`,
      type: 'text/csv;charset=utf-8',
      text: csvText(rows),
    };
  }
</script>

{#if own}<DownloadButton label={t.reports.exportCsv} make={() => csvFile(own.csv(results))} />{/if}
{#if setup && replay}<button
    disabled={midMatch}
    onclick={() => playAgain({ game: setup.game, settings: replay.settings })}
  >
    {replay.label}
  </button>{/if}
