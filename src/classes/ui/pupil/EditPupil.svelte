<script lang="ts">
  import { MAX_NAME_CHARACTERS, parseName } from '../../../core/players/names.ts';
  import { levelOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import { giveLabel, giveLevel, merge, rename } from '../../rules/pupils/changes.ts';
  import { MAX_LABEL } from '../../rules/pupils/roster.ts';
  import type { PupilTerm } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import { nameProblemText } from '../list/name-problem.ts';
  import PickOne from '../manage/PickOne.svelte';
  import Rename from '../manage/Rename.svelte';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import MovePupil from './MovePupil.svelte';

  const { pupil }: { pupil: PupilTerm } = $props();

  const thisClass = useThisClass();
  const others = $derived(thisClass.optionsBesides(pupil.id));
  let isMerging = $state(false);
  let question = $state<Question | null>(null);

  async function renameTo(typed: string): Promise<string | undefined> {
    const named = parseName(typed);
    if ('problem' in named) return nameProblemText(named.problem, MAX_NAME_CHARACTERS);
    if (named.name !== pupil.name) await thisClass.change(rename(pupil.id, named.name));
    return undefined;
  }

  async function labelAs(typed: string): Promise<string | undefined> {
    const named = typed.trim() ? parseName(typed, MAX_LABEL) : { name: '' };
    if ('problem' in named) return nameProblemText(named.problem, MAX_LABEL);
    await thisClass.change(giveLabel(pupil.id, named.name));
    return undefined;
  }

  function mergeInto(id: string): void {
    void thisClass.change(merge(pupil.id, id));
    location.replace(thisClass.pupilHash(id));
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
  {#if pupil.label !== pupil.name}
    <Rename
      label={t.pupil.label}
      action={t.pupil.setLabel}
      owner="{thisClass.id}/{pupil.id}/label"
      name={pupil.entry.label.value}
      rename={labelAs}
    />
  {/if}
  {#if !thisClass.isHidden}<Select
      label={t.term.columns.level}
      options={[{ value: null, text: t.pupil.asLastPlayed }, ...levelOptions()]}
      value={pupil.entry.level.value}
      onchange={(level) => thisClass.change(giveLevel(pupil.id, level))}
    />{/if}
  <div class="row even">
    <MovePupil {pupil} />
    {#if others.length > 0}
      <button onclick={() => (isMerging = true)}>{t.pupil.mergeInto}</button>
    {/if}
    <button class="danger" onclick={askToDelete}>{t.pupil.delete}</button>
  </div>
</section>
{#if isMerging}
  <PickOne
    title={t.pupil.mergeInto}
    note={t.pupil.mergeNote(pupil.label)}
    label={t.pupil.keep}
    action={t.pupil.merge}
    options={others}
    onpick={mergeInto}
    onclose={() => (isMerging = false)}
  />
{/if}
<Confirm bind:question />
