<script lang="ts">
  import { untrack } from 'svelte';
  import { useStorage } from '../../../storage/device.ts';
  import { Draft } from '../../../storage/draft.svelte.ts';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { t } from '../../words/term/index.ts';

  interface Props {
    label: string;
    action?: string;
    /** Whose name it is. */
    owner: string;
    name: string;
    /** Gives what stands in the way, if anything does. */
    rename: (typed: string) => Promise<string | undefined>;
  }
  const { label, action, owner, name, rename }: Props = $props();

  const { slots } = useStorage();
  const draft = untrack(() => new Draft(slots, `rename/${owner}`, name));
  let problem = $state<string>();

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = await rename(draft.text);
    if (problem) return;
    draft.discard();
    shell.say(t.classSettings.renamed);
  }
</script>

<form class="row" {onsubmit} oninput={() => (problem = undefined)}>
  <label class="field">{label}<input bind:value={draft.text} autocomplete="off" /></label>
  <button>{action ?? t.classSettings.rename}</button>
</form>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  form {
    align-items: end;
  }
  label {
    flex: 1 1 8em;
  }
  button {
    min-height: 48px;
  }
</style>
