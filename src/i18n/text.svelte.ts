import type cards from './en/cards.ts';
import type common from './en/common.ts';

import type later from './en/later.ts';

import type tiles from './en/tiles.ts';
import type { Language } from './languages.ts';

/** English sets the shape. */
type Text = typeof cards & typeof later & { common: typeof common; tiles: typeof tiles };

/** A first screen loads only its own words. Those of all other screens come together, `later`. */
export type Area = 'common' | 'cards' | 'tiles' | 'later';

const dictionaries = import.meta.glob<{ default: object }>('./*/{common,cards,tiles,later}.ts');
const areasInUse = new Set<Area>(); // eslint-disable-line svelte/prefer-svelte-reactivity -- nothing is drawn from it;
let wanted: Language = 'en';
let loaded = $state.raw({ language: 'en' as Language, text: {} as Text });

export const t = new Proxy({} as Text, { get: (_, area: keyof Text) => loaded.text[area] });

export function language(): Language {
  return loaded.language;
}

export async function loadText(areas: readonly Area[], next = wanted): Promise<void> {
  wanted = next;
  for (const area of areas) areasInUse.add(area);
  const parts = await Promise.all(
    [...areasInUse].map(async (area) => {
      const { default: words } = await dictionaries[`./${next}/${area}.ts`]!();
      return area === 'cards' || area === 'later' ? words : { [area]: words };
    }),
  );
  if (next !== wanted) return loadText([]);
  loaded = { language: next, text: Object.assign({}, loaded.text, ...parts) };
  document.documentElement.lang = next;
}
