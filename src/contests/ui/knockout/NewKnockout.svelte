<script lang="ts">
  import { MAX_NAME_CHARACTERS } from '../../../core/players/names.ts';
  import { randomText, secureRandom, shuffled } from '../../../core/random.ts';
  import { MAX_TITLE } from '../../../games/twenty-four/ui/classroom/last-paper.ts';
  import { classHash } from '../../../room/ui/hashes.ts';
  import { useStorage } from '../../../storage/device.ts';
  import { Draft } from '../../../storage/draft.svelte.ts';
  import Toggle from '../../../ui/controls/Toggle.svelte';
  import Screen from '../../../ui/layout/Screen.svelte';
  import {
    FEWEST_ENTRANTS,
    knockouts,
    MOST_ENTRANTS,
    type Knockout,
  } from '../../rules/knockout.ts';
  import { readNames } from '../../rules/typed-names.ts';
  import { t } from '../../words/index.ts';
  import { ChosenClass } from '../chosen-class.svelte.ts';
  import ClassField from '../ClassField.svelte';
  import PickEntrants from './PickEntrants.svelte';

  const { records, slots } = useStorage();
  const chosen = new ChosenClass();
  const { list } = $derived(chosen);
  const [title, typed] = [new Draft(slots, 'knockout-title', ''), new Draft(slots, 'knockout', '')];
  const usualTitle = $derived([list?.name, t.knockout.title].filter(Boolean).join(' · '));
  let picker = $state<PickEntrants>();
  let isShuffled = $state(false);
  let problem = $state('');

  function entrants(): Knockout['entrants'] | string {
    if (list) return picker?.seeded().map((pupil) => ({ pupil })) ?? [];
    const read = readNames(typed.text);
    if ('twice' in read) return t.knockout.twice(read.twice);
    if ('tooLong' in read) return t.players.tooLong(MAX_NAME_CHARACTERS);
    return (isShuffled ? shuffled(read.names, secureRandom) : read.names).map((name) => ({ name }));
  }

  function create(): void {
    const found = entrants();
    if (typeof found === 'string') return void (problem = found);
    if (found.length < FEWEST_ENTRANTS || found.length > MOST_ENTRANTS)
      return void (problem = t.knockout.count(found.length, FEWEST_ENTRANTS, MOST_ENTRANTS));
    const id = randomText(12, secureRandom);
    void records.save(knockouts, id, {
      savedAt: Date.now(),
      title: title.text.trim() || usualTitle,
      classId: chosen.id,
      entrants: found,
      results: {},
    });
    for (const draft of [title, typed]) draft.discard();
    location.replace(`#/knockout/${id}`);
  }
</script>

<Screen title={t.knockout.new} back={list ? classHash(list.id) : '#/knockout'}>
  <ClassField {chosen} />
  <label class="field">
    {t.knockout.name}
    <input
      bind:value={title.text}
      placeholder={usualTitle}
      maxlength={MAX_TITLE}
      autocomplete="off"
    />
  </label>
  {#if list}
    {#key list.id}<PickEntrants bind:this={picker} {list} />{/key}
  {:else if list === null}
    <label class="field">
      {t.knockout.entrants}
      <textarea rows="8" bind:value={typed.text} maxlength="20000" spellcheck="false"></textarea>
    </label>
    <p class="note">{t.knockout.typedNote}</p>
    <Toggle label={t.knockout.shuffle} checked={isShuffled} onchange={(on) => (isShuffled = on)} />
  {/if}
  <div class="go stack">
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <button class="primary big" disabled={list === undefined} onclick={create}>
      {t.knockout.create}
    </button>
  </div>
</Screen>

<style>
  /* A class fills more than a screen. On a phone, this would cover too much of it. */
  @media (min-width: 900px) {
    .go {
      position: sticky;
      bottom: var(--foot);
    }
  }
</style>
