<script lang="ts">
  import Select from '../../../../ui/controls/Select.svelte';
  import Toggle from '../../../../ui/controls/Toggle.svelte';
  import type { SettingsProps } from '../../../screens.ts';
  import type { TwentyFour } from '../../rules/data.ts';
  import { isRatedDeck } from '../../rules/hands/decks.ts';
  import { limitOf } from '../../rules/hands/limits.ts';
  import { isMixed, type Settings } from '../../rules/hands/settings.ts';
  import { firstLevel } from '../../rules/hands/level-names.ts';
  import { methodNamed } from '../../rules/solver/method-names.ts';
  import { t } from '../../words/host/index.ts';
  import OwnHands from '../classroom/OwnHands.svelte';
  import { levelOptions, methodOptions, rangeOptions } from '../hand/options.ts';
  import { timeText } from './preset.ts';

  const ROUNDS = [1, 2, 3, 5, 8, 10, 15, 20, 30];
  const SECONDS = [15, 20, 30, 45, 60, 90, 120, 180, 300, null];

  /** On one screen the teacher says what an answer is worth, so only the dealing is set. */
  const {
    settings,
    onchange,
    onlyDealing = false,
  }: SettingsProps<TwentyFour> & { onlyDealing?: boolean } = $props();

  let editing = $state(false);
  const dealt = $derived(settings.hands.length === 0);
  const switches = $derived([
    ...(dealt && !isMixed(settings) && !limitOf(settings) ? (['unsolvable'] as const) : []),
    ...(dealt && !limitOf(settings) && settings.highest !== 'fractions'
      ? (['wholeSteps'] as const)
      : []),
    ...(onlyDealing ? [] : (['retries', 'penalty', 'hints', 'typedOnly'] as const)),
  ]);
  const levels = $derived<{ value: Settings['level']; text: string }[]>([
    { value: 'any', text: t.setup.anyLevel },
    ...levelOptions(),
    { value: 'rising', text: t.summary.rising },
    ...methodOptions(settings.highest),
  ]);

  function change(changes: Partial<Settings>): void {
    const next = { ...settings, ...changes };
    // A method is out of sight while everyone has their own level, and another deck may be picked then.
    onchange(
      methodNamed(next.level) && !isRatedDeck(next.highest) ? { ...next, level: 'any' } : next,
    );
    editing = false;
  }
</script>

{#if dealt}<Toggle
    label={t.setup.ownLevels}
    checked={settings.ownLevels}
    onchange={(ownLevels) => change({ ownLevels })}
  />{/if}
<div class="grid">
  <Select
    label={t.setup.time}
    options={SECONDS.map((value) => ({ value, text: timeText(value) }))}
    value={settings.seconds}
    onchange={(seconds) => change({ seconds })}
  />
  {#if dealt}
    <Select
      label={t.setup.rounds}
      options={ROUNDS.map((value) => ({ value, text: String(value) }))}
      value={settings.rounds}
      onchange={(rounds) => change({ rounds })}
    />
    {#if !limitOf(settings)}<Select
        label={t.hand.range}
        options={rangeOptions(isMixed(settings) ? undefined : settings.level)}
        value={settings.highest}
        onchange={(highest) => change({ highest })}
      />{/if}{#if !isMixed(settings)}<Select
        label={t.hand.level}
        options={levels}
        value={settings.level}
        onchange={(level) => change({ level })}
      />{/if}
  {/if}
</div>
<button type="button" onclick={() => (editing = true)}>{t.list.ownHands}</button>
<div>
  {#each switches as name (name)}
    <Toggle
      label={t.setup[name]}
      checked={settings[name]}
      onchange={(on) => change({ [name]: on })}
    />
  {/each}
</div>
{#if editing}
  <OwnHands
    hands={settings.hands}
    onchange={(hands) =>
      change({ hands, level: firstLevel(settings.level) ? 'any' : settings.level })}
    onclose={() => (editing = false)}
  />
{/if}

<style>
  .grid {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px;
  }
</style>
