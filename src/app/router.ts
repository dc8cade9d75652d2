import type { Component } from 'svelte';
import { reporting } from '../core/failures.ts';
import { loaded, loadParts } from '../net/parts.ts';
import { cleanHash, splitHash } from './route-name.ts';
import { NO_ROUTE, ROUTES } from './routes.ts';

const SIBLINGS_AFTER_MS = 500;

export interface Page {
  Screen: Component<{ path: string[] }>;
  path: string[];
  isPersonal?: boolean;
}

/** A game's other modes, so that its menu still leads to them once the network has gone. */
function fetchSiblings(name: string): void {
  for (const [other, { screen, parts = [] }] of ROUTES)
    if (other.split('/')[0] === name.split('/')[0])
      loadParts([screen, ...parts]).catch(reporting('loading another mode'));
}

/** Puts the address right, so that no screen sees what a chat did to it. Gives its hash. */
export function cleanAddress(): string {
  const hash = cleanHash(location.hash);
  if (hash !== location.hash) history.replaceState(history.state, '', hash);
  return location.hash;
}

/** Fetches all that a clean hash's screen needs. */
export async function loadPage(hash: string): Promise<Page> {
  const [name, path] = splitHash(hash, (each) => ROUTES.has(each));
  const { screen, parts = [], isPersonal } = ROUTES.get(name) ?? NO_ROUTE;
  await loadParts([screen, ...parts]);
  setTimeout(fetchSiblings, SIBLINGS_AFTER_MS, name);
  return { Screen: loaded(screen) as Page['Screen'], path, isPersonal };
}
