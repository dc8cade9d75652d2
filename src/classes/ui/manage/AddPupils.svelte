<script lang="ts">
  import { secureRandom } from '../../../core/random.ts';
  import { useStorage } from '../../../storage/device.ts';
  import { Draft } from '../../../storage/draft.svelte.ts';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { addNames } from '../../rules/pupils/changes.ts';
  import type { ListedPupil } from '../../rules/register/register.ts';
  import { t } from '../../words/term/index.ts';
  import { listProblemText } from '../register/problem-text.ts';
  import PupilsField from '../register/PupilsField.svelte';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();

  const thisClass = useThisClass();
  const draft = new Draft(useStorage().slots, `more-pupils/${thisClass.id}`, '');
  const listed = $derived([...thisClass.opened.people.pupils.values()].map(({ name }) => name));
  let ticked = $state.raw<ListedPupil[]>();
  let problem = $state('');
  $effect(() => {
    if (ticked) problem = '';
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!ticked) return void (problem = listProblemText({ problem: 'unfinished' }));
    if (!draft.text.trim()) return void (problem = t.classList.noName);
    void thisClass.change(addNames(ticked, secureRandom)).then(() => draft.discard());
    shell.say(ticked.length > 0 ? t.term.added(ticked.length) : t.term.noneAdded);
    onclose();
  }
</script>

<Dialog title={t.term.addPupils} {onclose}>
  <form class="stack" {onsubmit} oninput={() => (problem = '')}>
    <PupilsField bind:text={draft.text} {listed} bind:pupils={ticked} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="primary big">{t.term.add}</button>
  </form>
</Dialog>
