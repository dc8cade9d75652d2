import type { Component } from 'svelte';
import { loadText, type Area } from '../i18n/text.svelte.ts';
import Home from './Home.svelte';

/** `path` holds the parts of the hash that follow the route's name. */
export type ScreenComponent = Component<{ path: string[] }>;
type Route = [load: () => Promise<{ default: unknown }>, ...areas: Area[]];

// The build reads these lines to preload each route's files, so keep to one shape.
const ROUTES = new Map<string, Route>([
  ['host', [() => import('../room/ui/HostScreen.svelte'), 'room']],
  ['join', [() => import('../room/ui/JoinScreen.svelte'), 'room']],
  ['top10', [() => import('../room/ui/Top10Screen.svelte'), 'room']],
  ['reports', [() => import('../room/ui/ReportScreen.svelte'), 'room']],
  ['check', [() => import('../room/ui/CheckScreen.svelte'), 'check']],
  ['worksheet', [() => import('../games/twenty-four/ui/Worksheet.svelte'), 'hand', 'lesson']],
  ['settings', [() => import('./Settings.svelte'), 'settings']],
]);

export interface Page {
  Screen: ScreenComponent;
  path: string[];
}

export async function loadPage(hash: string): Promise<Page> {
  const [name = '', ...path] = hash
    .replace(/^#\/?|\?.*/g, '')
    .split('/')
    .filter(Boolean);
  const [load, ...areas] = ROUTES.get(name) ?? [];
  const [module] = await Promise.all([load?.(), loadText(['common', ...areas])]);
  return { Screen: (module?.default ?? Home) as ScreenComponent, path };
}
