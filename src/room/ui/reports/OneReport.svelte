<script lang="ts">
  import { manifestOf } from '../../../games/catalogue.ts';
  import { dateTimeText } from '../../../i18n/format.ts';
  import { t } from '../../../i18n/host/index.ts';
  import { deleteMatch } from '../../../matches/store/edits.ts';
  import { loaded } from '../../../net/parts.ts';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import Wait from '../../../ui/layout/Wait.svelte';
  import { live } from '../../../ui/live.svelte.ts';
  import { reportsHash } from '../hashes.ts';
  import { screensOf } from '../games.ts';
  import { useRooms } from '../rooms.ts';
  import { withClass } from '../round/titles.ts';
  import MoveMatch from './MoveMatch.svelte';
  import { reportOf, teamTables, toReplay } from './report.ts';
  import ReportActions from './ReportActions.svelte';
  import ReportList from './ReportList.svelte';
  import ReportTables from './ReportTables.svelte';

  const rooms = useRooms();
  const { history } = rooms;

  const { id }: { id: string } = $props();

  let question = $state.raw<Question | null>(null);
  const read = live(history, () =>
    Promise.all([
      history.read(id).then((match) => match && reportOf(rooms, id, match)),
      history.classes(),
    ]),
  );
  const [found, classes] = $derived(read.value ?? []);

  function askToDelete(className: string | undefined): void {
    const run = async (): Promise<void> => {
      await deleteMatch(history, id, Date.now());
      location.replace('#/reports');
    };
    const text = className ? t.reports.deleteAskInClass(className) : t.reports.deleteAsk;
    question = { text, action: t.reports.deleteReport, run };
  }
</script>

{#if !classes}
  <Screen title={t.reports.report}><Wait text={t.common.loading} /></Screen>
{:else if found?.match.setup}
  {const { game, settings } = $derived(found.match.setup)}
  {const { match, results, classId } = $derived(found)}
  {const own = $derived(loaded(manifestOf(game).report))}
  {const className = $derived(classes.get(classId)?.name.value)}
  <Screen title={withClass(t.reports.report, className)} back={className && reportsHash(classId)}>
    <p class="felt summary">
      <b>{screensOf(game).summary(settings)}</b>
      {dateTimeText(match.at)} · {(match.place === 'screen'
        ? t.reports.teamCount
        : t.common.playerCount)(match.entrants.length)}
    </p>
    <div class="row even">
      <ReportActions report={found} {className} />
      {#each own.links?.(toReplay(found)) ?? [] as { label, hash } (hash)}<a
          class="button"
          href={hash}
        >
          {label}
        </a>{/each}
    </div>
    <ReportTables tables={[...teamTables(found), ...own.tables(results)]} />
    <MoveMatch {id} {classes} {classId} />
    <div class="row even">
      <a class="button" href="#/reports">{t.reports.allReports}</a>
      <button class="danger" onclick={() => askToDelete(className)}>
        {t.reports.deleteReport}
      </button>
    </div>
  </Screen>
{:else}
  <ReportList />
{/if}
<Confirm bind:question />

<style>
  .summary {
    padding: 16px 20px;
    border-radius: 22px;
  }
  b {
    display: block;
    font-size: 1.25em;
    line-height: 1.25;
  }
</style>
