<script lang="ts">
  import { USUAL_LEVEL } from '../../../games/twenty-four/rules/hands/round.ts';
  import { levelOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import Choice from '../../../ui/controls/Choice.svelte';
  import LanguageButton from '../../../ui/controls/LanguageButton.svelte';
  import CardFan from '../../../ui/display/CardFan.svelte';
  import Named from '../../../ui/display/Named.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import { thisMoment } from '../../../ui/today.svelte.ts';
  import { isLate } from '../../rules/homework/task.ts';
  import { t } from '../../words/homework/index.ts';
  import type { Turns } from './turns.svelte.ts';
  import NameForm from './NameForm.svelte';
  import { dueText, taskText } from './task-text.ts';

  const { turns }: { turns: Turns } = $props();

  const { task } = $derived(turns.link);
  const hasLevels = $derived(task.source === 'own-levels');
  const given = $derived(hasLevels ? turns.givenLevel : undefined);
  let picked = $state(USUAL_LEVEL);
</script>

<Screen title={t.homework.title}>
  {#snippet actions()}<LanguageButton />{/snippet}
  <div class="stack sheet">
    <div class="felt">
      <div class="grow">
        <h2 translate="no">{task.className}</h2>
        <p>{taskText({ ...task, due: null }, 'pupil')}</p>
        {#if task.due}<p>{t.homework.due(dueText(task.due))}</p>{/if}
      </div>
      <span><CardFan values={[2, 4]} /></span>
    </div>
    {#if task.due && isLate(task, thisMoment())}
      <p class="notice">{t.homework.wasDue(dueText(task.due))}</p>
    {/if}
    <NameForm
      id={task.id}
      initial={turns.suggestedName}
      action={t.common.start}
      onname={(name) => turns.start(name, given ?? picked)}
    >
      {#if hasLevels && !given}
        <Choice
          label={t.homework.yourLevel}
          options={levelOptions()}
          value={picked}
          onchange={(level) => (picked = level)}
        />
      {/if}
    </NameForm>
    <p class="note centre">{t.homework.ownPace}</p>
    {#each turns.attempts ?? [] as [id, { name }] (id)}
      <button onclick={() => turns.turnTo(id)}>
        <span><Named say={t.homework.goOnAs} {name} /></span>
      </button>
    {/each}
  </div>
</Screen>

<style>
  .sheet {
    width: min(100%, 28em);
    margin-inline: auto;
  }
  .felt {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 1.2em;
    border-radius: 1.5em;
  }
  .felt span {
    flex: none;
    font-size: 1.4em;
  }
  h2 {
    font-size: 1.7em;
    font-weight: 900;
    overflow-wrap: anywhere;
  }
</style>
