import { CLASS_ROUTES } from '../classes/routes.ts';
import { Part } from '../core/part.ts';
import { GAMES } from '../games/catalogue.ts';
import { commonWords } from '../i18n/common/index.ts';
import { settingsWords } from '../i18n/settings/index.ts';
import { ROOM_ROUTES } from '../room/routes.ts';
import type { Route } from '../ui/route.ts';

const gameWords = GAMES.map(({ words }) => words);

const home: Route = {
  screen: new Part('Home.svelte', () => import('./Home.svelte')),
  words: gameWords,
  parts: GAMES.flatMap(({ homePanel, dailyPanel, linkPanel }) =>
    [homePanel, dailyPanel ?? [], linkPanel ?? []].flat(),
  ),
};

export const NO_ROUTE: Route = {
  screen: new Part('NoRoute.svelte', () => import('./NoRoute.svelte')),
  words: [],
  parts: [],
};

const settings: Route = {
  screen: new Part('Settings.svelte', () => import('./settings/Settings.svelte')),
  words: [settingsWords, ...gameWords],
  parts: GAMES.flatMap(({ records, rules }) => [records, rules]),
};

/** By the first one or two parts of the hash. The router loads from this table, and the build preloads from it. */
export const ROUTES = new Map<string, Route>([
  ['', home],
  ['settings', settings],
  ...Object.entries(ROOM_ROUTES),
  ...Object.entries(CLASS_ROUTES),
  ...GAMES.flatMap(({ routes, words, routeWords }) =>
    Object.entries(routes).map(([name, screen]): [string, Route] => [
      name,
      { screen, words: [words, ...(routeWords?.[name] ?? [])], parts: [], isPersonal: true },
    ]),
  ),
]);

/** Every screen has these. */
export const SHELL_WORDS = [commonWords];
