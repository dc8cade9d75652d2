<script lang="ts">
  import { untrack } from 'svelte';
  import { isOverdue } from '../../../core/time/clock.ts';
  import type { Answer } from '../../../games/twenty-four/rules/answer/tries.ts';
  import { solutionText } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
  import { LEVELS } from '../../../games/twenty-four/rules/hands/level-names.ts';
  import { mayHaveNone } from '../../../games/twenty-four/rules/hands/limits.ts';
  import { handAt } from '../../../games/twenty-four/rules/hands/round.ts';
  import Hand from '../../../games/twenty-four/ui/cards/Hand.svelte';
  import Ways from '../../../games/twenty-four/ui/cards/Ways.svelte';
  import { useEntryMode } from '../../../games/twenty-four/ui/hand/entry-mode.svelte.ts';
  import { CardEntry } from '../../../games/twenty-four/ui/hand/entry.svelte.ts';
  import HandEntry from '../../../games/twenty-four/ui/hand/HandEntry.svelte';
  import {
    checkDraft,
    taskStatus,
    wrongText,
  } from '../../../games/twenty-four/ui/hand/messages.ts';
  import { t as game } from '../../../games/twenty-four/words/index.ts';
  import Interlude from '../../../room/ui/layout/Interlude.svelte';
  import Status from '../../../ui/display/Status.svelte';
  import type { StatusLine } from '../../../ui/display/status-line.ts';
  import TeamBadge from '../../../ui/display/TeamBadge.svelte';
  import {
    call,
    levelOf,
    roundOf,
    shownLevel,
    shownTask,
    verdictOn,
    withClearTable,
    type TeamMatch,
  } from '../../rules/team-match.ts';
  import { t } from '../../words/index.ts';
  import type { TeamLesson } from './lesson.svelte.ts';
  import { namesOf } from './names.ts';

  interface Props {
    lesson: TeamLesson;
    match: TeamMatch;
    /** The pupil who has just been drawn. */
    picked: { name: string; team: number } | undefined;
    oncall: () => void;
  }
  const { lesson, match, picked, oncall }: Props = $props();

  const entryMode = useEntryMode();
  const { stage, settings, teams } = $derived(match);
  const { deal, clock, awards } = $derived(roundOf(match));
  const level = $derived(shownLevel(match));
  const task = $derived(shownTask(match));
  const { cards, limit } = $derived(task);
  const levels = $derived(
    LEVELS.filter((each) => teams.some((_, team) => levelOf(match, team) === each)),
  );
  const verdict = $derived(verdictOn(match));
  const isTimeUp = $derived(isOverdue(clock, lesson.now));

  const key = $derived(
    `${match.id} ${match.rounds.length} ${awards.length} ${level} ${lesson.readings}`,
  );
  const entry = $derived.by(() => {
    void key;
    return untrack(
      () => new CardEntry(cards, oncalled, { work: match.table, limit, onslip: oncalled }),
    );
  });

  const line = $derived.by((): StatusLine => {
    const { called = '' } = match.table;
    if (!verdict) return isTimeUp ? { verdict: 'timeout', detail: '' } : taskStatus(task, [], null);
    if (!verdict.isRight) return { verdict: 'wrong', detail: wrongText(cards, called) };
    const said = called === null ? game.hand.hasNone : solutionText(cards, called);
    const same =
      verdict.sameAs === undefined ? '' : t.teams.sameWay(namesOf(teams)[verdict.sameAs] ?? '');
    return {
      verdict: 'correct',
      detail: same || `${said} · ${verdict.isNewWay ? t.teams.newWay : t.teams.whose}`,
    };
  });

  function oncalled(answer: Answer): void {
    oncall();
    keepWork();
    lesson.change((before) => call(before, answer));
    // The number keys then give the point.
    if (verdict?.isRight) entryMode.typing = false;
  }

  /** A verdict is about the work as it was, so any change takes it away. */
  function keepWork(): void {
    const work = { moves: [...entry.moves], draft: entry.draft };
    const { moves, draft } = match.table;
    if (JSON.stringify(work) === JSON.stringify({ moves, draft })) return;
    lesson.change((before) => ({ ...before, table: { ...withClearTable(before).table, ...work } }));
  }

  $effect(() => {
    void [entry.moves, entry.draft];
    untrack(keepWork);
  });

  $effect(() => {
    if (entry) untrack(() => (entryMode.typing = entry.draft !== '' && !verdict?.isRight));
  });

  export function type(): void {
    entryMode.typing = true;
  }
</script>

<div class="news">
  {#if picked}
    <p class="picked" role="status">
      <TeamBadge team={picked.team} /><bdi translate="no">{picked.name}</bdi>
    </p>
  {:else}
    <Status {line} />
  {/if}
</div>
{#if levels.length > 1 && stage !== 'paused'}
  <div class="row levels" role="group" aria-label={game.hand.level}>
    {#each levels as each (each)}
      <button
        aria-pressed={each === level}
        onclick={() => lesson.change((before) => withClearTable(before, each))}
      >
        {#each teams.keys() as team (team)}{#if levelOf(match, team) === each}<TeamBadge
              {team}
            />{/if}{/each}
        <Hand cards={handAt(deal, each).cards} />
      </button>
    {/each}
  </div>
{/if}
{#if stage === 'paused'}
  <Interlude icon="pause" text={t.teams.paused} />
{:else if stage === 'revealed'}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="scroll" tabindex="0" role="region" aria-label={game.solo.solutions}>
    <Ways {cards} {limit} wholeSteps={settings.wholeSteps} large />
  </div>
{/if}
<HandEntry
  {entry}
  open
  check={checkDraft}
  hearsKeys={false}
  isPutAway={stage !== 'playing'}
  mayHaveNone={mayHaveNone(settings)}
  lesson=""
/>

<style>
  .news {
    display: grid;
    flex: none;
    place-items: center;
    height: 2.9em;
  }
  .picked {
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 100%;
    padding: 0.1em 0.7em 0.1em 0.3em;
    border-radius: 0.6em;
    background: var(--gold);
    color: var(--on-gold);
    font-size: min(1.5em, 6vw);
    font-weight: 900;
    line-height: 1;
  }
  .levels {
    justify-content: center;
  }
  .levels button {
    gap: 0.25em;
    padding: 0.3em 0.5em;
  }
  [aria-pressed='true'] {
    box-shadow: 0 0 0 3px var(--gold);
  }
  .scroll {
    position: relative;
    display: grid;
    flex: 1;
  }
  .scroll > :global(*) {
    margin-block: auto;
  }
  @media (max-height: 600px) {
    .news {
      height: 2.8em;
      font-size: 0.82em;
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .news,
    .levels,
    .scroll {
      font-size: 1.55em;
    }
  }
</style>
