<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../../../ui/controls/Choice.svelte';
  import type { SettingsProps } from '../../../screens.ts';
  import type { TwentyFour } from '../../rules/data.ts';
  import { t } from '../../words/host/index.ts';
  import { extrasText, presetOf, PRESETS, withPreset, type Preset } from './preset.ts';

  const { settings, onchange }: SettingsProps<TwentyFour> = $props();
  /** Only those from last time are pointed out, so that a change under More options moves nothing. */
  const wasRemembered = untrack(() => !!extrasText(settings));
  const extras = $derived(wasRemembered && extrasText(settings));
  const options = $derived(
    (Object.keys(PRESETS) as Preset[]).map((value) => ({
      value,
      text: t.summary.presets[value],
      note: t.setup.presetNotes[value],
    })),
  );
</script>

<Choice
  label={t.setup.rules}
  {options}
  value={presetOf(settings)}
  onchange={(preset) => preset && onchange(withPreset(settings, preset))}
/>
{#if extras}
  <p class="notice row">
    <span class="grow">{extras}</span>
    <button
      type="button"
      onclick={() => onchange({ ...settings, level: 'any', ownLevels: false, hints: false })}
    >
      {t.setup.dropExtras}
    </button>
  </p>
{/if}
{#if settings.hands.length > 0}
  <p class="notice row">
    <span class="grow">{t.setup.handsInUse(settings.hands.length)}</span>
    <button type="button" onclick={() => onchange({ ...settings, hands: [] })}>
      {t.setup.dropHands}
    </button>
  </p>
{/if}
