<script lang="ts">
  import { untrack } from 'svelte';
  import { FIRST_DAILY, parseDate } from '../../../../../core/time/calendar.ts';
  import { dateText } from '../../../../../i18n/format.ts';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import { Today } from '../../../../../ui/today.svelte.ts';
  import type { FirstLevel } from '../../../rules/arithmetic/first-levels.ts';
  import {
    dailyId,
    dailyOf,
    dailyRecords,
    dateToOpen,
    type Daily,
  } from '../../../rules/solo/daily.ts';
  import { t } from '../../../words/index.ts';
  import Refusal from '../Refusal.svelte';
  import SoloFrame from '../SoloFrame.svelte';
  import DailyRun from './DailyRun.svelte';
  import { readDays } from './days.ts';

  const { path }: { path: string[] } = $props();
  /** The date in the address, if it has one. */
  const [asked] = untrack(() => path);

  const { records } = useOwnStorage();
  const today = new Today();
  const linked = parseDate(asked ?? '');
  let opened = $state.raw<{ date: string; days: Map<string, Daily>; level?: FirstLevel } | null>(
    null,
  );

  const refusal = $derived.by(() => {
    if (asked === undefined) return '';
    if (!linked) return t.daily.badDate;
    if (linked > today.date) return t.daily.notYet(dateText(linked, { dateStyle: 'long' }));
    return linked < FIRST_DAILY
      ? t.daily.tooEarly(dateText(FIRST_DAILY, { dateStyle: 'long' }))
      : '';
  });

  async function open(chosen?: string): Promise<void> {
    const { days, level } = await readDays(records);
    today.look();
    const date = chosen ?? dateToOpen(days, today.now);
    opened = { date, days, level: (days.get(date) ?? { level }).level };
  }
  void open(linked);

  async function openToday(): Promise<void> {
    const { level } = await readDays(records);
    today.look();
    // A day that has a record is the one that a reload opens.
    void records.save(dailyRecords, dailyId(today.date, level), {
      ...dailyOf(today.date, level).fresh,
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
