<script lang="ts">
  import { secureRandom } from '../../../core/random.ts';
  import Named from '../../../ui/display/Named.svelte';
  import { shell } from '../../../ui/shell.svelte.ts';
  import { addAsPupil, link } from '../../rules/pupils/linking.ts';
  import type { Stranger } from '../../rules/pupils/people.ts';
  import { MAX_PUPILS } from '../../rules/pupils/roster.ts';
  import { likelyPupils } from '../../rules/term/likely.ts';
  import type { PupilTerm } from '../../rules/term/term.ts';
  import { t } from '../../words/term/index.ts';
  import { listProblemText } from '../register/problem-text.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import Results from './Results.svelte';

  interface Props {
    stranger: Stranger;
    label: string;
    pupils: readonly PupilTerm[];
    ondelete: () => void;
  }
  const { stranger, label, pupils, ondelete }: Props = $props();

  const thisClass = useThisClass();
  /** Arrow keys change a select at every step, so a choice made by keyboard waits as a button. */
  let isByKeyboard = false;
  let picked = $state<string>();
  const likely = $derived(likelyPupils(stranger, pupils));
  const offered = $derived(
    [...new Set([...likely, picked])].flatMap((id) => pupils.find((each) => each.id === id) ?? []),
  );

  function linkTo(pupil: PupilTerm): void {
    void thisClass.change(link(stranger.results, pupil.id), t.strangers.linked(label, pupil.label));
  }

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    const pupil = pupils.find(({ id }) => id === currentTarget.value);
    if (isByKeyboard) picked = pupil?.id;
    else if (pupil) linkTo(pupil);
  }

  function add(): void {
    if (pupils.length >= MAX_PUPILS) return shell.say(listProblemText({ problem: 'too-many' }));
    void thisClass.change(addAsPupil(stranger.id, secureRandom), t.term.added(1));
  }
</script>

<div class="stranger" role="group" aria-label={label}>
  <b><bdi translate="no">{label}</bdi></b>
  <Results results={stranger.results} few={2} canGive={stranger.results.length > 1} />
  <div class="row">
    {#each offered as pupil (pupil.id)}
      <button class="primary grow" onclick={() => linkTo(pupil)}>
        <span><Named say={t.strangers.linkTo} name={pupil.label} /></span>
      </button>
    {/each}
    {#if pupils.length > 0}
      <select
        aria-label={t.strangers.whoIs(label)}
        onkeydown={() => (isByKeyboard = true)}
        onpointerdown={() => (isByKeyboard = false)}
        onchange={choose}
      >
        <option value="">{likely.length > 0 ? t.strangers.another : t.strangers.choose}</option>
        {#each pupils as pupil (pupil.id)}
          <option value={pupil.id} translate="no">{pupil.label}</option>
        {/each}
      </select>
    {/if}
    <div class="row rest">
      <button class="grow" onclick={add}>{t.strangers.add}</button>
      <button class="danger" onclick={ondelete}>{t.strangers.delete}</button>
    </div>
  </div>
</div>

<style>
  .stranger {
    display: grid;
    gap: 8px;
    padding-top: 10px;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  b {
    font-size: 1.1em;
  }
  select {
    flex: 1 1 10em;
    min-height: var(--tap);
  }
  .rest {
    flex: 1 1 auto;
  }
</style>
