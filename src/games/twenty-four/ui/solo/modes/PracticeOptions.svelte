<script lang="ts">
  import Choice from '../../../../../ui/controls/Choice.svelte';
  import Select from '../../../../../ui/controls/Select.svelte';
  import { isRatedDeck } from '../../../rules/hands/decks.ts';
  import { firstLevel } from '../../../rules/hands/level-names.ts';
  import {
    choiceOf,
    kindOf,
    type LevelChoice,
    type Practice,
  } from '../../../rules/solo/practice.ts';
  import { t } from '../../../words/index.ts';
  import { levelOptions, methodOptions, rangeOptions } from '../../hand/options.ts';

  interface Props {
    practice: Practice;
    onlevel: (choice: LevelChoice) => void;
    /** The next hand is to come from this. */
    ondeal: (changed: Practice) => void;
  }
  const { practice, onlevel, ondeal }: Props = $props();
</script>

<Choice
  label={t.hand.level}
  options={[{ value: 'auto' as const, text: t.auto.name }, ...levelOptions()]}
  value={choiceOf(practice)}
  onchange={onlevel}
/>
{#if !firstLevel(kindOf(practice))}
  <Choice
    label={t.hand.range}
    options={rangeOptions(practice.method)}
    value={practice.highest}
    onchange={(highest) => highest === practice.highest || ondeal({ ...practice, highest })}
  />
{/if}
{#if isRatedDeck(practice.highest)}
  <Select
    label={t.methods.method}
    options={[
      { value: undefined, text: t.methods.any },
      ...methodOptions(practice.highest).map(({ value, text }) => ({ value, text })),
    ]}
    value={practice.method}
    onchange={(method) => onlevel(method ?? choiceOf({ ...practice, method }))}
  />
{/if}
