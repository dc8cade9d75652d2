<script lang="ts">
  import { DAY_MS } from '../../core/time/calendar.ts';
  import { dateTimeText } from '../../i18n/format.ts';
  import { useRooms } from '../../room/ui/rooms.ts';
  import { lastBackup } from '../../storage/backup/notes.ts';
  import { useStorage } from '../../storage/device.ts';
  import { live } from '../../ui/live.svelte.ts';
  import { assignments } from '../rules/homework/assignment.ts';
  import { classbookOf } from '../store/classbook.ts';
  import { t } from '../words/register/index.ts';

  /** Matches, homework and hand-ins. */
  const MUCH = 10;
  const LONG_MS = 30 * DAY_MS;

  const { slots, records } = useStorage();
  const { history } = useRooms();
  const last = lastBackup(slots).read();

  const isDue = live(classbookOf(history), async () => {
    const [matches, homework] = await Promise.all([
      history.reports(MUCH),
      records.readAll(assignments),
    ]);
    const news = [
      ...matches.map(({ at }) => at),
      ...[...homework.values()].flatMap(({ setAt, papers }) => [
        setAt,
        ...Object.values(papers).map(({ receivedAt }) => receivedAt),
      ]),
    ].filter((at) => at > (last ?? 0));
    return news.length >= MUCH || news.some((at) => Date.now() - (last ?? at) > LONG_MS);
  });
</script>

{#if isDue.value}
  <div class="notice row">
    <p class="grow">{last ? t.reminder.since(dateTimeText(last)) : t.reminder.never}</p>
    <a class="button" href="#/settings">{t.common.backUp}</a>
  </div>
{/if}

<style>
  p {
    flex-basis: 14em;
  }
  @media print {
    div {
      display: none;
    }
  }
</style>
