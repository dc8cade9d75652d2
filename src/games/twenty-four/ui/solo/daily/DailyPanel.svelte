<script lang="ts">
  import { addDays, dailyNumber } from '../../../../../core/time/calendar.ts';
  import { dateText } from '../../../../../i18n/format.ts';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import Icon from '../../../../../ui/controls/Icon.svelte';
  import { Today } from '../../../../../ui/today.svelte.ts';
  import { dateToOpen, dayState, streak, type Daily } from '../../../rules/solo/daily.ts';
  import { t } from '../../../words/index.ts';
  import DayDot from './DayDot.svelte';
  import { readDays } from './days.ts';

  const today = new Today();
  let days = $state.raw(new Map<string, Daily>());
  void readDays(useOwnStorage().records).then((read) => (days = read.days));

  const week = $derived(Array.from({ length: 7 }, (_, index) => addDays(today.date, index - 6)));
  const length = $derived(streak(days, today.now));
</script>

<a class="panel" href="#/24/daily">
  <span class="words">
    <b>{t.daily.numbered(dailyNumber(dateToOpen(days, today.now)))}</b>
    <small>{length > 0 ? t.daily.streak(length) : t.daily.invitation}</small>
  </span>
  <span class="week" aria-hidden="true">
    {#each week as date (date)}
      {const state = $derived(dayState(days.get(date)))}
      <DayDot {state} isToday={date === today.date}>
        {#if state === 'kept'}<Icon name="correct" />{:else}{dateText(date, {
            weekday: 'narrow',
          })}{/if}
      </DayDot>
    {/each}
  </span>
</a>

<style>
  a {
    display: flex;
    flex: 1 1 0;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em;
    padding: min(1em, 1.8 * var(--dvh)) min(1.1em, 4vw);
    color: inherit;
    text-decoration: none;
  }
  .words {
    display: grid;
    flex: 1 1 6.4em;
    line-height: 1.25;
  }
  b {
    font-size: 1.05em;
  }
  small {
    color: var(--soft);
    font-size: 0.85em;
  }
  .week {
    display: flex;
    gap: 0.25em;
    font-size: min(0.8em, 2.8vw);
  }
</style>
