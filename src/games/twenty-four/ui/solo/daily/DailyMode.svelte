<script lang="ts">
  import { untrack } from 'svelte';
  import { FIRST_DAILY, parseDate } from '../../../../../core/time/calendar.ts';
  import { dateText } from '../../../../../i18n/format.ts';
  import { useStorage } from '../../../../../storage/device.ts';
  import { Today } from '../../../../../ui/today.svelte.ts';
  import { dailyOf, dailyRecords, dateToOpen, type Daily } from '../../../rules/solo/daily.ts';
  import { t } from '../../../words/index.ts';
  import Refusal from '../Refusal.svelte';
  import SoloFrame from '../SoloFrame.svelte';
  import DailyRun from './DailyRun.svelte';

  const { path }: { path: string[] } = $props();
  /** The date in the address, if it has one. */
  const [asked] = untrack(() => path);

  const { records } = useStorage();
  const today = new Today();
  const linked = parseDate(asked ?? '');
  let opened = $state.raw<{ date: string; days: Map<string, Daily> } | null>(null);

  const refusal = $derived.by(() => {
    if (asked === undefined) return '';
    if (!linked) return t.daily.badDate;
    if (linked > today.date) return t.daily.notYet(dateText(linked, { dateStyle: 'long' }));
    return linked < FIRST_DAILY
      ? t.daily.tooEarly(dateText(FIRST_DAILY, { dateStyle: 'long' }))
      : '';
  });

  async function open(chosen?: string): Promise<void> {
    const days = await records.readAll(dailyRecords);
    today.look();
    opened = { date: chosen ?? dateToOpen(days, today.now), days };
  }
  void open(linked);

  function openToday(): void {
    today.look();
    // A day that has a record is the one that a reload opens.
    void records.save(dailyRecords, today.date, {
      ...dailyOf(today.date).fresh,
      zone: today.now.zone,
    });
    if (linked) location.hash = '#/24/daily';
    else void open(today.date);
  }
</script>

{#if refusal}
  <SoloFrame mode="daily">
    <Refusal text={refusal} hash="#/24/daily" label={t.daily.toToday} />
  </SoloFrame>
{:else if opened}
  {#key opened}<DailyRun {...opened} {today} ontoday={openToday} />{/key}
{/if}
