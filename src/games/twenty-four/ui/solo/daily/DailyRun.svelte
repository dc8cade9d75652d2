<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../../../../core/random.ts';
  import { isPast } from '../../../../../core/time/calendar.ts';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import IconButton from '../../../../../ui/controls/IconButton.svelte';
  import ShareButton from '../../../../../ui/controls/ShareButton.svelte';
  import Dialog from '../../../../../ui/layout/Dialog.svelte';
  import { thisMoment, type Today } from '../../../../../ui/today.svelte.ts';
  import type { FirstLevel } from '../../../rules/arithmetic/first-levels.ts';
  import {
    DAILY_HANDS,
    dailyId,
    dailyOf,
    isFinished,
    nextDailyHand,
    recapOf,
    streak,
    type Daily,
  } from '../../../rules/solo/daily.ts';
  import { t } from '../../../words/index.ts';
  import Recap from '../../learn/Recap.svelte';
  import { SoloRun } from '../run.svelte.ts';
  import SoloFrame from '../SoloFrame.svelte';
  import SoloHand from '../SoloHand.svelte';
  import Calendar from './Calendar.svelte';
  import DayCard from './DayCard.svelte';
  import Marks from './Marks.svelte';
  import { dailyTitle, shareText } from './share-text.ts';

  interface Props {
    date: string;
    level?: FirstLevel;
    /** As they were when the screen opened. */
    days: Map<string, Daily>;
    today: Today;
    /** The screen stays on its date until the player asks for this. */
    ontoday: () => void;
  }
  const { date, level, days: stored, today, ontoday }: Props = $props();

  const { records } = useOwnStorage();
  const run = untrack(() =>
    new SoloRun(records, dailyOf(date, level), dailyId(date, level)).open(),
  );
  const day = $derived(run.current);
  const { hand } = $derived(day);
  const days = $derived(new Map([...stored, [date, day]]));
  const isToday = $derived(date === today.date);
  const isLate = $derived(day.begunLate ?? isPast(date, today.now));
  const finished = $derived(isFinished(day));
  const length = $derived(streak(days, today.now));
  let justFinished = $state(false);
  let showsCalendar = $state(false);

  function next(): void {
    justFinished = finished;
    run.set(nextDailyHand(day, date, { ...thisMoment(), at: run.tick() }, secureRandom));
  }
</script>

{#snippet bar()}<Marks results={day.results} length={DAILY_HANDS} />{/snippet}
{#snippet action()}
  <IconButton icon="calendar" label={t.daily.calendar} onclick={() => (showsCalendar = true)} />
{/snippet}
{#snippet onward()}
  {#if isToday}<a class="button" href="#/2048/daily">{t.daily.tiles}</a>
  {:else}<button onclick={ontoday}>{t.daily.toToday}</button>{/if}
{/snippet}

<SoloFrame
  mode="daily"
  title={dailyTitle(date, level)}
  felt={!!hand}
  bar={hand ? bar : undefined}
  action={hand ? action : undefined}
>
  {#if hand}
    <SoloHand
      {run}
      {hand}
      opening={isLate ? { detail: t.daily.isOver } : null}
      nextLabel={finished ? t.daily.seeResult : undefined}
      onnext={next}
    />
  {:else if run.value}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <section class="scroll" tabindex="0" aria-label={t.solo.modes.daily}>
      <div class="stack">
        <DayCard {date} {day} {today} streak={length} cheers={justFinished} />
        {#if finished}<Recap played={recapOf(day, date)} />{/if}
      </div>
      <Calendar {date} {days} today={today.date} />
    </section>
    <div class="buttons">
      {@render onward()}
      {#if finished}
        <ShareButton
          primary
          label={t.common.share}
          hash="#/24/daily/{date}"
          text={shareText(date, day, isLate ? 0 : length)}
        />
      {:else}
        <button class="primary" onclick={next}>{t.common.start}</button>
      {/if}
    </div>
  {/if}
</SoloFrame>

{#if showsCalendar}
  <Dialog title={t.daily.calendar} onclose={() => (showsCalendar = false)}>
    <Calendar {date} {days} today={today.date} onpick={() => (showsCalendar = false)} />
    {@render onward()}
  </Dialog>
{/if}

<style>
  section {
    position: relative;
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    gap: 0.7em;
    margin-inline: calc(-1 * var(--side));
    padding: 0 max(var(--side), 50% - 15em) 4px;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6em;
    width: min(100%, 30em);
    margin-inline: auto;
    font-size: min(1.05em, 5vw);
  }
  .buttons > :global(:is(a, button)) {
    min-height: max(var(--tap), 3em);
    padding-inline: 0.4em;
  }
  @media (orientation: landscape) and (min-width: 680px) {
    section {
      grid-template: max-content / 1fr 1fr;
      padding-inline: max(var(--side), 50% - 28em);
    }
  }
  @media (orientation: landscape) and (min-height: 700px) {
    section {
      font-size: 1.2em;
      align-content: center;
    }
  }
</style>
