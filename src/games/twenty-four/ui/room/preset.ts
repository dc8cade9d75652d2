import { isRatedDeck } from '../../rules/hands/decks.ts';
import { limitOf } from '../../rules/hands/limits.ts';
import { CLASSIC, FRIENDLY, isMixed, type Settings } from '../../rules/hands/settings.ts';
import { t } from '../../words/index.ts';
import { deckText, kindText } from '../hand/options.ts';

export const PRESETS = { classic: CLASSIC, friendly: FRIENDLY };
export type Preset = keyof typeof PRESETS;

/** A preset leaves these as they are. */
const KEPT = ['hands', 'level', 'ownLevels', 'hints'] as const;

export function withPreset(settings: Settings, preset: Preset): Settings {
  return { ...PRESETS[preset], ...Object.fromEntries(KEPT.map((key) => [key, settings[key]])) };
}

/** The number of rounds doesn't make another kind of game, and nor does what is dealt to whom. */
export function presetOf(settings: Settings): Preset | undefined {
  // Such a room deals no hand without a solution, whatever the preset says.
  const isMoot = isMixed(settings) || limitOf(settings);
  const keys = (Object.keys(CLASSIC) as (keyof Settings)[]).filter(
    (key) => ![...KEPT, 'rounds', isMoot && 'unsolvable'].includes(key),
  );
  return (Object.keys(PRESETS) as Preset[]).find((name) =>
    keys.every((key) => PRESETS[name][key] === settings[key]),
  );
}

export function timeText(seconds: number | null): string {
  if (seconds === null) return t.summary.untimed;
  return seconds >= 120 && seconds % 60 === 0
    ? t.common.minutes(seconds / 60)
    : t.common.seconds(seconds);
}

function levelText(settings: Settings): string {
  const { level, hands } = settings;
  if (isMixed(settings)) return t.summary.ownLevelsShort;
  if (level === 'any' || (hands.length > 0 && !limitOf(settings))) return '';
  return level === 'rising' ? t.summary.rising : kindText(level);
}

/** What a preset's name doesn't say. */
export function extrasText(settings: Settings): string {
  return [levelText(settings), settings.hints && t.summary.withHints].filter(Boolean).join(' · ');
}

export function summary(settings: Settings): string {
  const preset = presetOf(settings);
  const name = preset ? t.summary.presets[preset] : t.summary.custom;
  const rounds = t.summary.roundCount(settings.hands.length || settings.rounds);
  const { hands, highest } = settings;
  const deck =
    hands.length === 0 && !isRatedDeck(highest) && !limitOf(settings) && deckText(highest);
  return [t.hand.title, name, deck, extrasText(settings), rounds, timeText(settings.seconds)]
    .filter(Boolean)
    .join(' · ');
}
