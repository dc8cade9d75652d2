import { reportFailure } from '../../../core/failures.ts';
import type { Game } from '../../../core/game.ts';
import { GAMES } from '../../../games/catalogue.ts';
import { reloadIfOnline } from '../../../net/files.ts';
import { loaded, loadParts } from '../../../net/parts.ts';

/** The games that a guest has. Each is fetched only when a room plays it. */
export class GuestGames {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- the protocol reads it, and screens read `here`
  readonly rules = new Map<string, Game>();
  /** The ids of those that have arrived. */
  here = $state.raw<readonly string[]>([]);
  /** Set while one can't be fetched. */
  retry = $state.raw<() => void>();
  readonly #fetches: Partial<Record<string, Promise<void>>> = {};

  /** Whether this release has it at all. */
  has(id: string): boolean {
    return GAMES.some((game) => game.id === id);
  }

  /** It never rejects, and asking again while it is on its way costs nothing. */
  fetch(id: string): Promise<void> {
    return (this.#fetches[id] ??= this.#fetch(id));
  }

  async #fetch(id: string): Promise<void> {
    const game = GAMES.find((each) => each.id === id);
    if (!game) return;
    try {
      await loadParts([game.rules, game.screens]);
      this.rules.set(id, loaded(game.rules));
      [this.here, this.retry] = [[...this.rules.keys()], undefined];
    } catch (error) {
      reportFailure('loading a room’s game', error);
      this.#fetches[id] = undefined;
      this.retry = () => void this.fetch(id).then(() => this.retry && reloadIfOnline());
    }
  }
}
