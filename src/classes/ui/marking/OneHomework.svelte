<script lang="ts">
  import { useStorage } from '../../../storage/device.ts';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { withChosen, withoutPapers, type Assignment } from '../../rules/homework/assignment.ts';
  import { progressOf } from '../../rules/homework/progress.ts';
  import { deleteAssignments, saveAssignment } from '../../store/homework.ts';
  import { t } from '../../words/homework/index.ts';
  import { dotted, taskText } from '../homework/task-text.ts';
  import LastChange from '../manage/LastChange.svelte';
  import { dayText } from '../term/dates.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import PrivateSwitch from '../term/PrivateSwitch.svelte';
  import HomeworkLink from './HomeworkLink.svelte';
  import HandInDetails from './HandInDetails.svelte';

  const { assignment, onclose }: { assignment: Assignment; onclose: () => void } = $props();

  const { records } = useStorage();
  const thisClass = useThisClass();
  const { opened } = $derived(thisClass);
  const { task } = $derived(assignment);
  const { done, notYet } = $derived(
    progressOf({ ...assignment, id: task.id }, opened.homework.handIns, opened.people),
  );
  let showsLink = $state(false);
  let question = $state<Question | null>(null);

  function askToRemove(label: string, attempt: string): void {
    question = {
      text: t.marking.removeAsk(label),
      action: t.marking.remove,
      run: () => void saveAssignment(records, withoutPapers(assignment, [attempt])),
    };
  }

  function askToDelete(): void {
    question = {
      text: t.setting.deleteAsk,
      action: t.setting.delete,
      run: () => void deleteAssignments(records, [assignment], Date.now()),
    };
  }
</script>

<Dialog title={dotted(t.homework.title, dayText(assignment.setAt))} {onclose}>
  <p class="note">{taskText(task, 'teacher')}</p>
  <PrivateSwitch />
  {#if notYet.length > 0 && !thisClass.isHidden}
    <h3>{t.marking.notYet(notYet.length)}</h3>
    <ul class="row" aria-label={t.marking.notYet(notYet.length)}>
      {#each notYet as { id, label } (id)}<li class="name" translate="no">{label}</li>{/each}
    </ul>
  {/if}
  {#if done.length > 0 && !thisClass.isHidden}
    <h3>{t.marking.done(done.length)}</h3>
    <ul aria-label={t.marking.done(done.length)}>
      {#each done as each (each.person)}
        <li>
          {#each each.all as handIn (handIn.within)}
            <HandInDetails
              {task}
              done={each}
              {handIn}
              oncount={() =>
                saveAssignment(records, withChosen(assignment, handIn.within, Date.now()))}
              onremove={() => askToRemove(each.label, handIn.within)}
            />
          {/each}
        </li>
      {/each}
    </ul>
  {/if}
  <LastChange reveals />
  <button onclick={() => (showsLink = true)}>{t.setting.showLink}</button>
  <button class="quiet danger" onclick={askToDelete}>{t.setting.delete}</button>
</Dialog>

{#if showsLink}
  <Dialog title={t.homework.title} onclose={() => (showsLink = false)}>
    <HomeworkLink {task} />
  </Dialog>
{/if}
<Confirm bind:question />

<style>
  .name {
    padding: 2px 10px;
    border-radius: 12px;
    background: var(--warn-tint);
    overflow-wrap: anywhere;
  }
</style>
