<script lang="ts">
  import { classHash } from '../../../room/ui/hashes.ts';
  import { useRooms } from '../../../room/ui/rooms.ts';
  import { useStorage } from '../../../storage/device.ts';
  import { Draft } from '../../../storage/draft.svelte.ts';
  import Dialog from '../../../ui/layout/Dialog.svelte';
  import type { ListedPupil } from '../../rules/register/register.ts';
  import { parseClassName } from '../../rules/term/class-name.ts';
  import { classbookOf } from '../../store/classbook.ts';
  import { t } from '../../words/term/index.ts';
  import { listProblemText } from '../register/problem-text.ts';
  import PupilsField from '../register/PupilsField.svelte';
  import { nameProblemText } from './name-problem.ts';

  const { onclose }: { onclose: () => void } = $props();

  const { history } = useRooms();
  const { slots } = useStorage();
  const name = new Draft(slots, 'class-name', '');
  const pupils = new Draft(slots, 'class-pupils', '');
  let ticked = $state.raw<ListedPupil[]>();
  let problem = $state('');
  $effect(() => {
    if (ticked) problem = '';
  });
  let isCreating = false;

  /** Gives what stands in the way, if anything does. */
  async function create(): Promise<string> {
    const named = parseClassName(name.text, await history.classes());
    if ('problem' in named) return nameProblemText(named.problem);
    if (!ticked) return listProblemText({ problem: 'unfinished' });
    const id = await classbookOf(history).create(named.name, ticked, Date.now());
    name.discard();
    pupils.discard();
    location.hash = classHash(id);
    return '';
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isCreating) return;
    isCreating = true;
    problem = await create();
    isCreating = !problem;
  }
</script>

<Dialog title={t.classList.newClass} {onclose}>
  <form class="stack" {onsubmit} oninput={() => (problem = '')}>
    <label class="field">
      {t.classList.name}
      <input bind:value={name.text} placeholder={t.classList.example} autocomplete="off" />
    </label>
    <PupilsField bind:text={pupils.text} listed={[]} bind:pupils={ticked} />
    {#if !pupils.text.trim()}<p class="note">{t.classList.mayBeEmpty}</p>{/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="primary big">{t.classList.create}</button>
  </form>
</Dialog>
