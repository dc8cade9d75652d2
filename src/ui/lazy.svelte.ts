import { loadText, type Area } from '../i18n/text.svelte.ts';

/** Code and words that load after the first screen. `current` is undefined until they have arrived. */
export function lazy<Module>(
  load: () => Promise<Module>,
  ...areas: Area[]
): {
  readonly current: Module | undefined;
} {
  let module = $state.raw<Module>();
  let asked = false;
  return {
    get current() {
      // After a failure, the next screen that wants it tries again.
      if (!asked)
        Promise.all([load(), loadText(areas)]).then(
          ([loaded]) => (module = loaded),
          () => (asked = false),
        );
      asked = true;
      return module;
    },
  };
}
