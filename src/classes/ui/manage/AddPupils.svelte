<script lang="ts">
  import { secureRandom } from '../../../core/random.ts';
  import { useStorage } from '../../../storage/device.ts';
  import { Draft } from '../../../storage/draft.svelte.ts';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { addNames } from '../../rules/pupils/changes.ts';
  import { MAX_PUPILS } from '../../rules/pupils/roster.ts';
  import { parseNames } from '../../rules/register/names.ts';
  import { t } from '../../words/term/index.ts';
  import { listProblemText } from '../register/problem-text.ts';
  import PupilsField from '../register/PupilsField.svelte';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();

  const thisClass = useThisClass();
  const draft = new Draft(useStorage().slots, `more-pupils/${thisClass.id}`, '');
  let problem = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const listed = parseNames(draft.text);
    if ('problem' in listed) return void (problem = listProblemText(listed));
    if (listed.names.length === 0) return void (problem = t.classList.noName);
    const { roster, people } = thisClass.opened;
    const change = addNames(listed.names.map((name) => ({ name })), secureRandom);
    const added = Object.keys(change(roster, people, 0).pupils).filter(
      (id) => !(id in roster.pupils) && !people.pupils.has(id),
    ).length;
    if (people.pupils.size + added > MAX_PUPILS)
      return void (problem = listProblemText({ problem: 'too-many' }));
    void thisClass.change(change).then(() => draft.discard());
    shell.say(added > 0 ? t.term.added(added) : t.term.noneAdded);
    onclose();
  }
</script>

<Dialog title={t.term.addPupils} {onclose}>
  <form class="stack" {onsubmit} oninput={() => (problem = '')}>
    <PupilsField bind:text={draft.text} />
    <p class="note">{t.term.addNote}</p>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="primary big">{t.term.add}</button>
  </form>
</Dialog>
