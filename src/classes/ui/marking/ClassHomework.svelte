<script lang="ts">
  import Icon from '../../../ui/controls/Icon.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { progressOf } from '../../rules/homework/progress.ts';
  import type { Task } from '../../rules/homework/task.ts';
  import { t } from '../../words/homework/index.ts';
  import { dotted, taskText } from '../homework/task-text.ts';
  import { dayText } from '../term/dates.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import HomeworkLink from './HomeworkLink.svelte';
  import OneHomework from './OneHomework.svelte';
  import PasteHandIns from './PasteHandIns.svelte';
  import SetHomework from './SetHomework.svelte';

  const FIRST_SHOWN = 3;

  const thisClass = useThisClass();
  let dialog = $state<'set' | 'paste' | null>(null);
  let created = $state.raw<Task>();
  let chosenId = $state<string>();
  let showsAll = $state(false);
  const { sets, handIns } = $derived(thisClass.opened.homework);
  const shown = $derived(sets.slice(showsAll ? 0 : -FIRST_SHOWN).reverse());
  const chosen = $derived(sets.find(({ id }) => id === chosenId));

  function tallyOf(id: string, setAt: number): string {
    const { done, notYet } = progressOf({ id, setAt }, handIns, thisClass.opened.people);
    const late = done.filter(({ counted }) => counted.marked.isLate).length;
    const listed = done.filter(({ isStranger }) => !isStranger).length;
    return dotted(
      t.marking.doneOf(listed, listed + notYet.length),
      listed < done.length && t.marking.strangerCount(done.length - listed),
      late > 0 && t.marking.lateCount(late),
    );
  }

  function close(): void {
    dialog = null;
    created = undefined;
  }
</script>

<section class="panel stack">
  <h2>{t.homework.title}</h2>
  {#if sets.length === 0}<p class="note">{t.setting.none}</p>{:else}
    <ul>
      {#each shown as { id, setAt, task } (id)}
        <li>
          <button class="quiet" onclick={() => (chosenId = id)}>
            <span class="grow">
              <span class="line">
                {dayText(setAt)} <span class="tally">{tallyOf(id, setAt)}</span>
              </span>
              <span class="note">{taskText(task, 'teacher')}</span>
            </span>
            <Icon name="next" />
          </button>
        </li>
      {/each}
    </ul>
    {#if shown.length < sets.length}
      <button class="quiet" onclick={() => (showsAll = true)}>
        {t.setting.showAll(sets.length)}
      </button>
    {/if}
  {/if}
  <div class="row even">
    <button class="primary" onclick={() => (dialog = 'set')}>{t.setting.set}</button>
    {#if sets.length > 0}<button onclick={() => (dialog = 'paste')}>{t.marking.paste}</button>{/if}
  </div>
</section>

{#if dialog === 'set'}
  <Dialog title={t.homework.title} onclose={close}>
    {#if created}
      <HomeworkLink task={created} />
    {:else}
      <SetHomework oncreate={(task) => (created = task)} />
    {/if}
  </Dialog>
{:else if dialog === 'paste'}
  <PasteHandIns onclose={close} />
{:else if chosen}
  <OneHomework assignment={chosen} onclose={() => (chosenId = undefined)} />
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }
  li button {
    width: 100%;
    padding: 8px 0;
    line-height: 1.3;
    text-align: start;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 1em;
  }
  .tally {
    color: var(--accent);
  }
  li .note {
    font-weight: 500;
  }
  @media print {
    section {
      display: none;
    }
  }
</style>
