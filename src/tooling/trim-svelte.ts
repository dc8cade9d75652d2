import type { Plugin } from 'vite';

/** Switches in Svelte's runtime for features that this app never turns on. */
const SWITCHES = /^export let (hydrating|hydrating_data|\w+_flag) = false;$/gm;
const HOLDS_SWITCHES = /svelte\/src\/internal\/(client\/dom\/hydration|flags\/index)\.js$/;
/** These do nothing by being imported, so they need load only with the screens that use them. */
const OPTIONAL_PARTS = /svelte\/src\/(internal\/client\/dom\/(elements|blocks)\/|legacy\/)/;

/** Makes those switches constants, so that the bundler can drop the code behind them. */
export function trimSvelte(): Plugin {
  return {
    name: 'twofour:trim-svelte',
    apply: 'build',
    transform(code, id) {
      if (OPTIONAL_PARTS.test(id)) return { code, moduleSideEffects: false };
      if (!HOLDS_SWITCHES.test(id)) return null;
      return code
        .replace(SWITCHES, 'export const $1 = false;')
        .replace(/^\t(hydrating|hydrating_data|\w+_flag) = \w+;$/gm, '');
    },
  };
}
