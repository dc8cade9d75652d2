<script lang="ts">
  import { useOwnStorage } from '../../../../players/players.svelte.ts';
  import Icon from '../../../../ui/controls/Icon.svelte';
  import { lesson, type Lesson } from '../../rules/solo/lessons.ts';
  import { METHODS, slugOf } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/learn/index.ts';
  import Column from '../solo/Column.svelte';

  let lessons = $state.raw(new Map<string, Lesson>());
  void useOwnStorage()
    .records.readAll(lesson.records)
    .then((read) => (lessons = read));
</script>

<Column label={t.lessons.all}>
  <p class="note">{t.lessons.intro}</p>
  {#each METHODS as method (method)}
    {const isFinished = $derived(lessons.get(slugOf(method))?.isFinished)}
    <a class="button" href="#/24/methods/{slugOf(method)}">
      <span class="grow">{t.methods.names[method]}<small>{t.methods.goals[method]}</small></span>
      <Icon name={isFinished ? 'correct' : 'next'} />
      {#if isFinished}<span class="unseen">{t.lessons.finished}</span>{/if}
    </a>
  {/each}
</Column>

<style>
  a {
    position: relative;
    padding-block: 0.55em;
    font-size: 1.1em;
  }
  a > :global(svg) {
    color: var(--accent);
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 0.8em;
    font-weight: 500;
  }
</style>
