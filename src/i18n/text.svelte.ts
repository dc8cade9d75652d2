import type check from './en/check.ts';
import type coach from './en/coach.ts';
import type common from './en/common.ts';
import type hand from './en/hand.ts';
import type lesson from './en/lesson.ts';
import type modes from './en/modes.ts';
import type race from './en/race.ts';
import type room from './en/room.ts';
import type settings from './en/settings.ts';
import type solo from './en/solo.ts';
import type tiles from './en/tiles.ts';
import type { Language } from './languages.ts';

/** English sets the shape. A screen loads only the areas that it shows. */
interface Text {
  check: typeof check;
  coach: typeof coach;
  common: typeof common;
  hand: typeof hand;
  lesson: typeof lesson;
  modes: typeof modes;
  race: typeof race;
  room: typeof room;
  settings: typeof settings;
  solo: typeof solo;
  tiles: typeof tiles;
}
export type Area = keyof Text;

const dictionaries = import.meta.glob<object>('./*/*.ts', { import: 'default' });
const areasInUse: Area[] = [];
let wanted: Language = 'en';
let loaded = $state.raw({ language: 'en' as Language, text: {} as Text });

export const t = new Proxy({} as Text, { get: (_, area: Area) => loaded.text[area] });

export function language(): Language {
  return loaded.language;
}

export async function loadText(areas: readonly Area[], next = wanted): Promise<void> {
  wanted = next;
  areasInUse.push(...areas.filter((area) => !areasInUse.includes(area)));
  const entries = await Promise.all(
    areasInUse.map(async (area) => [area, await dictionaries[`./${next}/${area}.ts`]!()]),
  );
  if (next !== wanted) return loadText([]);
  loaded = { language: next, text: { ...loaded.text, ...Object.fromEntries(entries) } };
  document.documentElement.lang = next;
}
