import * as v from 'valibot';
import { reportFailure } from '../core/failures.ts';
import { pickLanguage } from '../i18n/languages.ts';
import { switchLanguage } from '../i18n/text.svelte.ts';
import { loadWithRetries, reloadIfOnline } from '../net/files.ts';
import type { Slots } from '../storage/slots.ts';
import { feedbackSwitches } from '../ui/feedback.ts';
import type { PreferenceStore, PreferenceValues as Values } from '../ui/preferences.ts';

const OnOrOff = v.picklist(['on', 'off']);
const PreferencesSchema = v.object({
  language: v.fallback(v.picklist(['en', 'zh-Hans', 'zh-Hant']), () =>
    pickLanguage(navigator.languages),
  ),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  sound: v.fallback(OnOrOff, 'off'),
  vibration: v.fallback(OnOrOff, 'on'),
  letters: v.fallback(OnOrOff, 'off'),
});

export const PREFERENCE_NAMES = Object.keys(PreferencesSchema.entries);

export class Preferences implements PreferenceStore {
  values: Values;

  languageFailed = $state(false);
  readonly #slots: Slots;

  constructor(slots: Slots) {
    this.#slots = slots;
    this.values = $state(this.#read());
  }

  async apply(): Promise<void> {
    const { theme, sound, vibration } = this.values;
    document.documentElement.dataset.theme = theme;
    feedbackSwitches.sound = sound === 'on';
    feedbackSwitches.vibration = vibration === 'on';
    this.languageFailed = false;
    await loadWithRetries(() => switchLanguage(this.values.language)).catch((error: unknown) => {
      reportFailure('loading a language', error);
      this.languageFailed = true;
    });
  }

  async retryLanguage(): Promise<void> {
    await this.apply();
    if (this.languageFailed) await reloadIfOnline();
  }

  /** After an import. */
  reload(): void {
    this.values = this.#read();
    void this.apply();
  }

  set<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    this.values[name] = value;
    this.#slots.text(name).write(value);
    void this.apply();
  }

  #read(): Values {
    const stored = PREFERENCE_NAMES.map((name) => [name, this.#slots.text(name).read()]);
    return v.parse(PreferencesSchema, Object.fromEntries(stored));
  }
}
