import type { Component } from 'svelte';
import type { Part } from '../core/part.ts';
import type { Dictionary } from '../i18n/text.svelte.ts';

/** `path` holds the parts of the hash that follow the route's name. */
export type ScreenComponent = Component<{ path: string[] }> | Component<Record<string, never>>;

/** The router loads all of this before it shows the screen, and the build preloads it. */
export interface Route {
  screen: Part<ScreenComponent>;
  words: readonly Dictionary[];
  parts: readonly Part[];
  /** It shows one player's games, and so starts again if they are removed in another tab. */
  isPersonal?: boolean;
}
