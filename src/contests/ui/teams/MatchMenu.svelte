<script lang="ts">
  import TeamSelect from '../../../ui/controls/TeamSelect.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { awardsIn, giveTo, takeBack, type TeamMatch } from '../../rules/team-match.ts';
  import { t } from '../../words/index.ts';
  import type { TeamLesson } from './lesson.svelte.ts';
  import { namesOf } from './names.ts';

  const { lesson, match, onclose }: { lesson: TeamLesson; match: TeamMatch; onclose: () => void } =
    $props();

  const names = $derived(namesOf(match.teams));
  let question = $state.raw<Question | null>(null);

  function end(): void {
    const run = (): void => {
      // One that never began has no result to show.
      lesson.isShown = match.hasBegun;
      lesson.change((before) => ({ ...before, stage: 'finished' }));
    };
    if (match.hasBegun) question = { text: t.teams.endAsk, action: t.teams.end, run };
    else run();
  }
</script>

<Dialog title={t.teams.menu} {onclose}>
  {#if match.stage !== 'finished'}<button onclick={end}>{t.teams.end}</button>{/if}
  <h3>{t.teams.points}</h3>
  <ul aria-label={t.teams.points}>
    {#each awardsIn(match).reverse() as each (`${each.round} ${each.place}`)}
      <li class="row">
        <p class="grow">
          <b>{t.teams.hand(each.round + 1)}</b>
          <span class="note" translate="no">{each.answer ?? ''}</span>
        </p>
        <TeamSelect
          label={t.teams.whosePoint(each.round + 1)}
          {names}
          team={each.team}
          onchange={(team) => lesson.change((before) => giveTo(before, each, team))}
        />
        <button onclick={() => lesson.change((before) => takeBack(before, each))}>
          {t.teams.takeBack}
        </button>
      </li>
    {:else}
      <li class="note">{t.teams.noPoints}</li>
    {/each}
  </ul>
  {#if match.stage !== 'finished'}
    <p class="note">{t.teams.keys}</p>
    <p class="note">{t.teams.clicker}</p>
  {/if}
</Dialog>
<Confirm bind:question />

<style>
  li {
    padding-block: 4px;
  }
  b {
    display: block;
    overflow-wrap: anywhere;
  }
  li p {
    min-width: 8em;
  }
  li button {
    flex: none;
  }
</style>
