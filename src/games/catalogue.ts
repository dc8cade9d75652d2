import { required } from '../core/failures.ts';
import type { Games } from '../core/game.ts';
import { loaded } from '../net/parts.ts';
import registry from './index.ts';
import type { GameManifest } from './manifest.ts';

export const GAMES: readonly GameManifest[] = registry;

export function manifestOf(id: string): GameManifest {
  return required(
    GAMES.find((game) => game.id === id),
    `game ${id}`,
  );
}

/** For a route that has loaded every game's `rules`. */
export function loadedRules(): Games {
  return new Map(GAMES.map(({ id, rules }) => [id, loaded(rules)]));
}
