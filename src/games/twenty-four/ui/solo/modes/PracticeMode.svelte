<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../../../../core/random.ts';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import Choice from '../../../../../ui/controls/Choice.svelte';
  import { shell } from '../../../../../ui/shell.svelte.ts';
  import {
    choiceOf,
    nextPractice,
    practice,
    withChoice,
    type LevelChoice,
    type Practice,
  } from '../../../rules/solo/practice.ts';
  import { firstLevel, LEVELS } from '../../../rules/solver/levels.ts';
  import { t } from '../../../words/index.ts';
  import { levelOptions, rangeOptions } from '../../hand/options.ts';
  import { SoloRun } from '../run.svelte.ts';
  import SoloFrame from '../SoloFrame.svelte';
  import SoloHand from '../SoloHand.svelte';

  /** The level in the address, if it has one. */
  const { asked = '' }: { asked?: string } = $props();

  const name = untrack(() => asked.toLowerCase());
  const linked = (['auto', ...LEVELS] as const).find((choice) => choice === name);

  const run: SoloRun<Practice> = new SoloRun(useOwnStorage().records, practice, 'run', (read) => {
    if (linked && run.readings === 1 && linked !== choiceOf(read)) choose(linked);
    else if (!read.hand) deal(read, false);
  });
  const { level, auto, guided, highest, hand } = $derived(run.current);
  const levelName = $derived(t.hand.levels[level]);

  function deal(from: Practice, byPlayer = true): void {
    if (run.value) run.set(nextPractice(from, secureRandom, run.tick()), byPlayer);
  }

  /** The hand on the table stays, unless the level changes. */
  function choose(choice: LevelChoice): void {
    const chosen = withChoice(run.current, choice);
    if (chosen.hand && chosen.level === level) run.set(chosen);
    else deal(chosen);
  }

  // Or a reload would go back to the link's level.
  $effect(() => {
    const choice = run.value && choiceOf(run.value);
    if (linked && choice) untrack(() => shell.replaceHash(`#/24/practice/${choice}`));
  });
</script>

<SoloFrame
  mode="practice"
  title="{t.solo.modes.practice} · {auto ? t.auto.at(levelName) : levelName}"
>
  {#snippet options(close)}
    <Choice
      label={t.hand.level}
      options={[{ value: 'auto' as const, text: t.auto.name }, ...levelOptions()]}
      value={choiceOf(run.current)}
      onchange={(choice) => {
        choose(choice);
        close();
      }}
    />
    {#if !firstLevel(level)}
      <Choice
        label={t.hand.range}
        options={rangeOptions()}
        value={highest}
        onchange={(chosen) => chosen === highest || deal({ ...run.current, highest: chosen })}
      />
    {/if}
  {/snippet}
  {#if hand}
    <SoloHand
      {run}
      {hand}
      {guided}
      opening={auto?.moved ? { detail: t.auto[auto.moved](levelName) } : null}
      onnext={() => deal(run.current)}
    />
  {/if}
</SoloFrame>
