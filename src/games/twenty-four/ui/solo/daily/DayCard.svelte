<script lang="ts">
  import { dateText, waitText } from '../../../../../i18n/format.ts';
  import Confetti from '../../../../../ui/display/Confetti.svelte';
  import type { Today } from '../../../../../ui/today.svelte.ts';
  import {
    DAILY_HANDS,
    isFinished,
    marksOf,
    wasLate,
    type Daily,
  } from '../../../rules/solo/daily.ts';
  import { t } from '../../../words/index.ts';
  import Marks from './Marks.svelte';

  interface Props {
    date: string;
    day: Daily;
    today: Today;
    streak: number;
    /** The day has just been finished. */
    cheers: boolean;
  }
  const { date, day, today, streak, cheers }: Props = $props();

  const isToday = $derived(date === today.date);
  const finished = $derived(isFinished(day));
  const dayName = $derived(dateText(date, { month: 'long', day: 'numeric' }));
  const notes = $derived.by(() => {
    const run = streak > 0 && t.daily.streak(streak);
    const rules = day.level ? t.daily.rulesAt(t.hand.levels[day.level]) : t.daily.rules;
    if (!finished) return isToday ? [run || rules] : [t.daily.isOver];
    if (isToday) return [run, t.daily.nextIn(waitText(today.msLeft))];
    return [dayName, wasLate(day) ? t.daily.states.late : run];
  });
</script>

<div class="felt">
  {#if cheers && marksOf(day) > 0}<span><Confetti /></span>{/if}
  <h2 class={{ finished }}>
    {finished ? t.daily.score(marksOf(day), DAILY_HANDS) : isToday ? t.daily.title : dayName}
  </h2>
  <Marks results={day.results} length={DAILY_HANDS} large />
  <p>{notes.filter(Boolean).join(' · ')}</p>
</div>

<style>
  div {
    position: relative;
    display: grid;
    align-content: center;
    gap: min(0.7em, 1.4 * var(--dvh));
    padding: min(1.1em, 2.2 * var(--dvh)) 1em;
    border-radius: 1.5em;
    text-align: center;
  }
  span {
    display: contents;
  }
  /* Scraps at rest would lie on the words, and the gold marks are the still version. */
  @media (prefers-reduced-motion: reduce) {
    span {
      display: none;
    }
  }
  h2 {
    font-size: min(1.6em, 8vw);
    font-weight: 900;
  }
  .finished {
    font-size: min(2.8em, 6 * var(--dvh) + 4px);
    line-height: 1;
  }
  p {
    line-height: 1.2;
  }
</style>
