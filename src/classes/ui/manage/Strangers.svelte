<script lang="ts">
  import Confirm, { type Question } from '../../../ui/layout/Confirm.svelte';
  import { labelsOf } from '../../rules/pupils/labels.ts';
  import { t } from '../../words/term/index.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import StrangerRow from './StrangerRow.svelte';

  const FIRST_FEW = 3;

  const thisClass = useThisClass();
  // The newest come first: the teacher still remembers who they were.
  const strangers = $derived([...thisClass.opened.people.strangers.values()].reverse());
  const labels = $derived(labelsOf(strangers));
  const pupils = $derived(thisClass.everyone);
  let showsAll = $state(false);
  let question = $state<Question | null>(null);

  function askToDelete(id: string, label: string): void {
    question = {
      text: t.pupil.deleteAsk(label),
      action: t.strangers.delete,
      run: () => void thisClass.erasePerson(id),
    };
  }
</script>

<section class="panel stack" aria-label={t.strangers.title}>
  <div>
    <h2>{t.strangers.title}</h2>
    <p class="note">{t.strangers.note}</p>
  </div>
  {#each showsAll ? strangers : strangers.slice(0, FIRST_FEW) as stranger (stranger.id)}
    {const label = $derived(labels.get(stranger.id) ?? stranger.name)}
    <StrangerRow {stranger} {label} {pupils} ondelete={() => askToDelete(stranger.id, label)} />
  {/each}
  {#if !showsAll && strangers.length > FIRST_FEW}
    <button onclick={() => (showsAll = true)}>{t.strangers.showAll(strangers.length)}</button>
  {/if}
</section>
<Confirm bind:question />
