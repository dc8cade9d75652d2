<script lang="ts">
  import { secureRandom } from '../../../core/random.ts';
  import { parseValue } from '../../../core/schema.ts';
  import { USUAL_LEVEL } from '../../../games/twenty-four/rules/hands/round.ts';
  import { firstLevel, LEVELS } from '../../../games/twenty-four/rules/hands/level-names.ts';
  import { UNTIMED } from '../../../games/twenty-four/rules/hands/settings.ts';
  import Hand from '../../../games/twenty-four/ui/cards/Hand.svelte';
  import OwnHands from '../../../games/twenty-four/ui/classroom/OwnHands.svelte';
  import { methodOptions, rangeOptions } from '../../../games/twenty-four/ui/hand/options.ts';
  import { t as game } from '../../../games/twenty-four/words/host/index.ts';
  import { useStorage } from '../../../storage/device.ts';
  import { t as tables } from '../../../tables/words/index.ts';
  import Select from '../../../ui/controls/Select.svelte';
  import { newAssignment } from '../../rules/homework/assignment.ts';
  import { missedMost } from '../../rules/homework/missed.ts';
  import {
    DueSchema,
    kindNamed,
    makeTask,
    MAX_HANDS,
    ChoicesSchema,
    SOURCES,
    type Choices,
    type Task,
  } from '../../rules/homework/task.ts';
  import { saveAssignment } from '../../store/homework.ts';
  import { t } from '../../words/homework/index.ts';
  import { sourceText } from '../homework/task-text.ts';
  import { dateOf } from '../term/dates.ts';
  import { useThisClass } from '../term/this-class.svelte.ts';

  const COUNTS = Array.from({ length: MAX_HANDS }, (_, index) => index + 1);
  const USUAL: Choices = { source: USUAL_LEVEL, count: 10, hands: [], due: null };

  const { oncreate }: { oncreate: (task: Task) => void } = $props();

  const thisClass = useThisClass();
  const { records, slots } = useStorage();
  const draft = slots.json(`draft/homework/${thisClass.id}`, ChoicesSchema, 'tab');
  const today = dateOf(Date.now());
  let choices = $state.raw(draft.read() ?? USUAL);
  let editsList = $state(false);
  let dueField = $state<HTMLInputElement>();
  let problem = $state<'noList' | 'badDue'>();

  const { source, count, deck = UNTIMED.highest } = $derived(choices);
  const missed = $derived(source === 'missed' ? missedMost(thisClass.term.hands) : []);
  const hands = $derived(
    source === 'list' ? choices.hands.slice(0, MAX_HANDS) : missed.slice(0, count),
  );

  function change(changes: Partial<Choices>): void {
    problem = undefined;
    draft.write((choices = { ...choices, ...changes }));
  }

  function create(): void {
    const { due } = choices;
    const isBadDue = due ? due < today || !parseValue(DueSchema, due) : dueField?.validity.badInput;
    if (isBadDue) return void (problem = 'badDue');
    if (source === 'list' && hands.length === 0) return void (problem = 'noList');
    const task = makeTask(thisClass.id, thisClass.name, { ...choices, hands }, secureRandom);
    void saveAssignment(records, newAssignment(thisClass.id, task, Date.now()));
    draft.write(USUAL);
    oncreate(task);
  }
</script>

<div class="row">
  <Select
    label={t.setting.from}
    options={[
      ...[...LEVELS, ...SOURCES.filter((each) => !kindNamed(each))].map((value) => ({
        value,
        text: sourceText(value),
      })),
      ...methodOptions(deck),
    ]}
    value={source}
    onchange={(value) => change({ source: value })}
  />
  {#if source !== 'list'}
    <Select
      label={t.setting.count}
      options={COUNTS.map((value) => ({ value, text: String(value) }))}
      value={count}
      onchange={(value) => change({ count: value })}
    />
  {/if}
  {#if source !== 'list' && source !== 'missed' && !firstLevel(source)}
    <Select
      label={game.hand.range}
      options={rangeOptions(source)}
      value={deck}
      onchange={(value) => change({ deck: value })}
    />
  {/if}
</div>
{#if source === 'own-levels'}
  <p class="note">{t.setting.ownLevelsNote}</p>
{:else if source === 'list'}
  <button onclick={() => (editsList = true)}>{game.list.ownHands}</button>
  {#if choices.hands.length > MAX_HANDS}
    <p class="notice" role="alert">{t.setting.listCut(choices.hands.length, MAX_HANDS)}</p>
  {/if}
{:else if source === 'missed' && hands.length < count}
  <p class="notice" role="alert">
    {hands.length > 0 ? t.setting.fewMissed(hands.length) : t.setting.noneMissed}
  </p>
{/if}
{#if hands.length > 0}
  <ul class="row" aria-label={tables.table.preview}>
    {#each hands as cards, place (place)}<li><Hand {cards} /></li>{/each}
  </ul>
{/if}
<label class="field">
  {t.setting.dueDate}
  <input
    type="date"
    min={today}
    bind:this={dueField}
    bind:value={() => choices.due ?? '', (due) => change({ due: due || null })}
  />
</label>
{#if problem}<p class="problem" role="alert">{t.setting[problem]}</p>{/if}
<button class="primary big" disabled={source === 'missed' && hands.length === 0} onclick={create}>
  {t.setting.create}
</button>

{#if editsList}
  <OwnHands
    hands={choices.hands}
    onchange={(list) => {
      change({ hands: list });
      editsList = false;
    }}
    onclose={() => (editsList = false)}
  />
{/if}

<style>
  ul {
    column-gap: 18px;
  }
</style>
