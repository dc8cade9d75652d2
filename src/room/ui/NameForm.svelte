<script lang="ts">
  import { untrack } from 'svelte';
  import type { NameProblem } from '../../core/players/names.ts';
  import { t } from '../../i18n/room/index.ts';
  import { nameProblemText } from '../../players/name-problem.ts';
  import { useStorage } from '../../storage/device.ts';
  import { Draft } from '../../storage/draft.svelte.ts';

  interface Props {
    /** Tells its draft from those of other forms. */
    id: string;
    label: string;
    action: string;
    initial?: string;
    check: (typed: string) => { name: string } | { problem: NameProblem | 'taken' };
    onname: (name: string) => void;
  }
  const { id, label, action, initial = '', check, onname }: Props = $props();

  const { slots } = useStorage();
  const draft = untrack(() => new Draft(slots, id, initial));
  let problem = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    const checked = check(draft.text);
    if ('problem' in checked)
      return void (problem =
        checked.problem === 'taken' ? t.room.nameTaken : nameProblemText(checked.problem));
    draft.discard();
    onname(checked.name);
  }
</script>

<form class="stack" {onsubmit}>
  <label class="field">{label}<input bind:value={draft.text} autocomplete="off" /></label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <button class="primary">{action}</button>
</form>
