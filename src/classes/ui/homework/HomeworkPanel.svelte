<script lang="ts">
  import { useStorage } from '../../../storage/device.ts';
  import Icon from '../../../ui/controls/Icon.svelte';
  import { homeworkHash } from '../../rules/homework/task-link.ts';
  import { toDoAmong } from '../../rules/homework/to-do.ts';
  import { t } from '../../words/homework/index.ts';
  import { pickTurn } from './kept-turn.ts';
  import { liveAttempts } from './live-attempts.ts';
  import { dotted, dueText } from './task-text.ts';

  const attempts = liveAttempts(useStorage());
  const toDo = $derived(attempts.value ? toDoAmong(attempts.value, Date.now()) : []);
</script>

{#each toDo as { id, attempt, task, step } (id)}
  <a class="panel" href={homeworkHash(attempt.link)} onclick={() => pickTurn(id)}>
    <Icon name="classes" />
    <span class="grow">
      <b>{step === 'send' ? t.homework.sendAs(attempt.name) : t.homework.goOnAs(attempt.name)}</b>
      <small class="note">
        {dotted(
          task.className,
          step === 'finish'
            ? t.homework.handOf(attempt.results.length + 1, task.deals.length)
            : t.homework.standings[attempt.standing],
          task.due && t.homework.due(dueText(task.due)),
        )}
      </small>
    </span>
    <Icon name="next" />
  </a>
{/each}

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.7em;
    padding: min(1em, 1.8 * var(--dvh)) min(1.1em, 4vw);
    color: var(--accent);
    text-decoration: none;
  }
  span {
    display: grid;
    color: var(--ink);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
