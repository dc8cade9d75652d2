import { pickLanguage, type Language } from '../i18n/languages.ts';
import { loadText } from '../i18n/text.svelte.ts';
import { textSlot } from '../storage/text-slot.ts';
import { feedbackSwitches } from '../ui/feedback.ts';

interface Values {
  language: Language;
  theme: 'system' | 'light' | 'dark';
  sound: 'on' | 'off';
  vibration: 'on' | 'off';
}

function stored<Value extends string>(
  name: keyof Values,
  fallback: Value,
  ...others: Value[]
): Value {
  return others.find((value) => value === textSlot(name).read()) ?? fallback;
}

function readPreferences(): Values {
  return {
    language: stored('language', pickLanguage(navigator.languages), 'en', 'zh-Hans', 'zh-Hant'),
    theme: stored('theme', 'system', 'light', 'dark'),
    sound: stored('sound', 'off', 'on'),
    vibration: stored('vibration', 'on', 'off'),
  };
}

export const preferences = $state(readPreferences());

export function applyPreferences(): Promise<void> {
  document.documentElement.dataset.theme = preferences.theme;
  feedbackSwitches.sound = preferences.sound === 'on';
  feedbackSwitches.vibration = preferences.vibration === 'on';
  return loadText(['common'], preferences.language);
}

export function reloadPreferences(): void {
  Object.assign(preferences, readPreferences());
  void applyPreferences();
}

export function prefer<Name extends keyof Values>(name: Name, value: Values[Name]): void {
  preferences[name] = value;
  textSlot(name).write(value);
  void applyPreferences();
}
