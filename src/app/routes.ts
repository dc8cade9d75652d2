import { CLASS_ROUTES } from '../classes/routes.ts';
import { CONTEST_ROUTES } from '../contests/routes.ts';
import { required } from '../core/failures.ts';
import { GAMES } from '../games/catalogue.ts';
import { RESULTS, ROOM_ROUTES } from '../room/routes.ts';
import type { Part, Route } from '../net/parts.ts';

const home: Route = {
  screen: () => import('./Home.svelte'),
  parts: GAMES.flatMap(({ homePanel, dailyPanel, linkPanel }) =>
    [homePanel, dailyPanel ?? [], linkPanel ?? []].flat(),
  ),
};

export const NO_ROUTE: Route = { screen: () => import('./NoRoute.svelte') };

const settings: Route = {
  screen: () => import('./settings/Settings.svelte'),
  parts: GAMES.flatMap(({ records, rules }) => [records, rules]),
};

/** By the first one or two parts of the hash. The router loads from this table, and the build preloads from it. */
export const ROUTES = new Map<string, Route>([
  ['', home],
  ['settings', settings],
  ...Object.entries(ROOM_ROUTES),
  ...Object.entries(CONTEST_ROUTES),
  ...Object.entries(CLASS_ROUTES),
  ...GAMES.flatMap(({ routes }) =>
    Object.entries(routes).map(([name, route]): [string, Route] => [
      name,
      { ...route, isPersonal: true },
    ]),
  ),
]);

function partsOf(name: string): Part[] {
  const { screen, parts = [], later = [] } = required(ROUTES.get(name), `route ${name}`);
  return [screen, parts, later].flat();
}

/** The common kinds of visit. The build gives each of them few files, with nothing that only the others need. */
export const VISITS: Record<string, Part[]> = Object.fromEntries([
  ['home', partsOf('')],
  ['host', partsOf('host')],
  ['podium', [...partsOf('join'), RESULTS, ...GAMES.flatMap(({ recap }) => recap ?? [])]],
  ['homework', partsOf('homework')],
  // Each of these is small, and must not bring a host's files with it.
  ['other', ['settings', ...GAMES.flatMap(({ routes }) => Object.keys(routes))].flatMap(partsOf)],
  ...GAMES.flatMap(({ id, rules, screens }) => [
    [`solo${id}`, partsOf(id)],
    [`guest${id}`, [...partsOf('join'), rules, screens]],
  ]),
]);
