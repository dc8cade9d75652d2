<script lang="ts">
  import Choice from '../../../../../ui/controls/Choice.svelte';
  import { firstLevel } from '../../../rules/hands/level-names.ts';
  import { choiceOf, type LevelChoice, type Practice } from '../../../rules/solo/practice.ts';
  import { t } from '../../../words/index.ts';
  import { levelOptions, rangeOptions } from '../../hand/options.ts';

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
{#if !firstLevel(practice.level)}
  <Choice
    label={t.hand.range}
    options={rangeOptions()}
    value={practice.highest}
    onchange={(highest) => highest === practice.highest || ondeal({ ...practice, highest })}
  />
{/if}
