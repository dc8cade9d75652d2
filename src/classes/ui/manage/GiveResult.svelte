<script lang="ts">
  import { give } from '../../rules/pupils/linking.ts';
  import type { Result } from '../../rules/pupils/results.ts';
  import { t } from '../../words/term/index.ts';
  import { resultText } from '../term/figures.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';
  import PickOne from './PickOne.svelte';

  const NOBODY = 'nobody';

  const { result }: { result: Result } = $props();

  const thisClass = useThisClass();
  const { opened } = $derived(thisClass);
  const owner = $derived(opened.people.personOf(result.player, result.within)?.id ?? '');
  const options = $derived([
    ...thisClass.optionsBesides(owner),
    ...(opened.people.pupils.has(owner) ? [{ value: NOBODY, text: t.strangers.unsure }] : []),
  ]);
  let isGiving = $state(false);

  function giveTo(id: string): void {
    const pupil = opened.people.pupils.get(id);
    const news = pupil ? t.strangers.given(pupil.label) : t.strangers.waitsAgain;
    void thisClass.change(give(result, pupil?.id ?? null), news);
  }
</script>

<button class="quiet" onclick={() => (isGiving = true)}>{t.strangers.giveTo}</button>
{#if isGiving}
  <PickOne
    title={t.strangers.giveTitle}
    note={[result.player.name, ...resultText(opened, result)].join(' · ')}
    label={t.strangers.pupil}
    action={t.strangers.give}
    {options}
    onpick={giveTo}
    onclose={() => (isGiving = false)}
  />
{/if}

<style>
  button {
    padding-inline: 0.5em;
    color: var(--accent);
  }
</style>
