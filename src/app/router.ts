import type { Component } from 'svelte';
import { reporting } from '../core/failures.ts';
import { loadWords } from '../i18n/text.svelte.ts';
import { loadWithRetries } from '../net/files.ts';
import { splitHash } from './route-name.ts';
import { HOME, ROUTES, SHELL_WORDS } from './routes.ts';

const SIBLINGS_AFTER_MS = 500;

export interface Page {
  Screen: Component<{ path: string[] }>;
  path: string[];
}

/** A game's other modes, so that its menu still leads to them once the network has gone. */
function fetchSiblings(name: string): void {
  for (const [other, { screen }] of ROUTES)
    if (other.split('/')[0] === name.split('/')[0] && !screen.isLoaded)
      loadWithRetries(() => screen.load()).catch(reporting('loading another mode'));
}

/** Fetches all that a hash's screen needs. A route that there isn't leads home. */
export async function loadPage(hash: string): Promise<Page> {
  const [name, path] = splitHash(hash, (each) => ROUTES.has(each));
  const { screen, words, parts } = ROUTES.get(name) ?? HOME;
  await loadWithRetries(() =>
    Promise.all([
      loadWords([...SHELL_WORDS, ...words]),
      ...[screen, ...parts].map((part) => part.load()),
    ]),
  );
  setTimeout(fetchSiblings, SIBLINGS_AFTER_MS, name);
  return { Screen: screen.value as Page['Screen'], path };
}
