<script lang="ts">
  import { parseName } from '../../../core/players/names.ts';
  import { levelOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import { giveLevel, rename } from '../../rules/pupils/changes.ts';
  import { MAX_PUPIL_NAME } from '../../rules/pupils/roster.ts';
  import type { PupilTerm } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import { nameProblemText } from '../list/name-problem.ts';
  import Rename from '../manage/Rename.svelte';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import MergePupil from './MergePupil.svelte';

  const { pupil }: { pupil: PupilTerm } = $props();

  const thisClass = useThisClass();
  const others = $derived(thisClass.term.pupils.filter(({ id }) => id !== pupil.id));
  let isMerging = $state(false);
  let question = $state<Question | null>(null);

  async function renameTo(typed: string): Promise<string | undefined> {
    const named = parseName(typed, MAX_PUPIL_NAME);
    if ('problem' in named) return nameProblemText(named.problem, MAX_PUPIL_NAME);
    if (named.name !== pupil.name) await thisClass.change(rename(pupil.id, named.name));
    return undefined;
  }

  function askToDelete(): void {
    const { id } = pupil;
    question = {
      text: t.pupil.deleteAsk(pupil.label),
      action: t.pupil.delete,
      run: () => void thisClass.erasePerson(id),
    };
  }
</script>

<section class="panel stack">
  <Rename
    label={t.pupil.name}
    owner="{thisClass.id}/{pupil.id}"
    name={pupil.name}
    rename={renameTo}
  />
  <Select
    label={t.term.columns.level}
    options={[{ value: null, text: t.pupil.asLastPlayed }, ...levelOptions()]}
    value={pupil.entry.level.value}
    onchange={(level) => thisClass.change(giveLevel(pupil.id, level))}
  />
  <div class="row even">
    {#if others.length > 0}
      <button onclick={() => (isMerging = true)}>{t.pupil.mergeInto}</button>
    {/if}
    <button class="danger" onclick={askToDelete}>{t.pupil.delete}</button>
  </div>
</section>
{#if isMerging}<MergePupil {pupil} {others} onclose={() => (isMerging = false)} />{/if}
<Confirm bind:question />
