<script lang="ts">
  import { untrack } from 'svelte';
  import { secureRandom } from '../../../../../core/random.ts';
  import { useOwnStorage } from '../../../../../players/players.svelte.ts';
  import { shell } from '../../../../../ui/shell.svelte.ts';
  import {
    choiceOf,
    firstPractice,
    kindOf,
    practice,
    withChoice,
    type LevelChoice,
    type Practice,
  } from '../../../rules/solo/practice.ts';
  import { LEVELS } from '../../../rules/hands/level-names.ts';
  import type { Drill } from '../../../rules/solo/drill.ts';
  import { METHODS, slugOf } from '../../../rules/solver/method-names.ts';
  import { t } from '../../../words/index.ts';
  import { SoloRun } from '../run.svelte.ts';
  import SoloFrame from '../SoloFrame.svelte';
  import SoloHand from '../SoloHand.svelte';

  /** The level in the address, if it has one. */
  const { asked = '' }: { asked?: string } = $props();

  const name = untrack(() => asked.toLowerCase());
  const linked = (['auto', ...LEVELS, ...METHODS] as const).find(
    (choice) => slugOf(choice) === name,
  );

  const { records } = useOwnStorage();
  const run = new SoloRun(records, practice, 'run');
  const { level, method, auto, guided, hand } = $derived(run.current);
  const levelName = $derived(t.hand.levels[level]);

  const opening = $derived.by(() => {
    if (hand?.isDrill) return { detail: t.solo.isBack };
    return auto?.moved && !method ? { detail: t.auto[auto.moved](levelName) } : null;
  });

  /** Read while a hand is on the table, so that the next waits for no database. */
  let drills: Drill[] = [];
  const handId = $derived(hand?.id);
  $effect(() => {
    void handId;
    void run.rest.value?.readDrills(records).then((read) => (drills = read));
  });

  run.open((read) => {
    if (linked && run.readings === 1 && linked !== choiceOf(read)) choose(linked);
    else if (read === practice.fresh) run.set(firstPractice(secureRandom, run.tick()), false);
    else if (!read.hand) deal(read, false);
  });

  function deal(from: Practice, byPlayer = true, due: Drill[] = []): void {
    if (!run.value) return;
    const { readings } = run;
    run.rest.use(({ nextPractice }) => {
      if (run.readings === readings)
        run.set(nextPractice(from, secureRandom, run.tick(), due), byPlayer);
    });
  }

  /** The hand on the table stays, unless the level changes. */
  function choose(choice: LevelChoice): void {
    const chosen = withChoice(run.current, choice);
    if (chosen.hand && kindOf(chosen) === kindOf(run.current)) run.set(chosen);
    else deal(chosen);
  }

  // Or a reload would go back to the link's level.
  $effect(() => {
    const choice = run.value && choiceOf(run.value);
    if (linked && choice) untrack(() => shell.replaceHash(`#/24/practice/${slugOf(choice)}`));
  });
</script>

<SoloFrame
  mode="practice"
  later={run.rest}
  title="{t.solo.modes.practice} · {method
    ? t.methods.names[method]
    : auto
      ? t.auto.at(levelName)
      : levelName}"
>
  {#snippet options(close)}
    {const Options = $derived(run.rest.value?.PracticeOptions)}
    <Options
      practice={run.current}
      onlevel={(choice) => {
        choose(choice);
        close();
      }}
      ondeal={deal}
    />
  {/snippet}
  {#if hand}
    <SoloHand {run} {hand} {guided} {opening} onnext={() => deal(run.current, true, drills)} />
  {/if}
</SoloFrame>
