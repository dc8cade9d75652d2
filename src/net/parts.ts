import type { Component } from 'svelte';
import { required } from '../core/failures.ts';
import { loadWords } from '../i18n/text.svelte.ts';
import { loadWithRetries } from './files.ts';

/** A module that is fetched when it is needed, written as `() => import('./Home.svelte')`. */
export type Part<Value = unknown> = () => Promise<{ default: Value }>;

/** `path` holds the parts of the hash that follow the route's name. */
export type ScreenComponent = Component<{ path: string[] }> | Component<Record<string, never>>;

/** The router loads all of this before it shows the screen, and the page asks for it ahead. */
export interface Route {
  screen: Part<ScreenComponent>;
  parts?: readonly Part[];
  /** It shows one player's games, and so starts again if they are removed in another tab. */
  isPersonal?: boolean;
  /** Only a playing surface has this: what attaches to it once it is on the screen. */
  later?: Part;
}

const values = new WeakMap<Part, unknown>();

export function isLoaded(part: Part): boolean {
  return values.has(part);
}

/** For a screen whose route lists this part, and so has loaded it. */
export function loaded<Value>(part: Part<Value>): Value {
  return required(values.get(part), 'loaded part') as Value;
}

/** One try. A part counts as loaded only once its words are there too. */
export async function fetchParts(parts: readonly Part[]): Promise<void> {
  const modules = await Promise.all(parts.map((part) => part()));
  await loadWords();
  parts.forEach((part, place) => values.set(part, modules[place]?.default));
}

export async function loadParts(parts: readonly Part[]): Promise<void> {
  if (!parts.every(isLoaded)) await loadWithRetries(() => fetchParts(parts));
}

export async function loadPart<Value>(part: Part<Value>): Promise<Value> {
  await loadParts([part]);
  return loaded(part);
}
