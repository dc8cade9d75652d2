import type { Game } from '../../core/game.ts';
import { loadRoomGames } from '../../games/index.ts';
import type { GameUi } from '../../games/ui.ts';
import { loadText } from '../../i18n/text.svelte.ts';
import type { Games } from '../rules/state.ts';

const rules = new Map<string, Game>();
const uis = new Map<string, GameUi>();

/** Empty until `prepareRooms` is done. */
export const games: Games = rules;

export function uiOf(id: string): GameUi {
  return uis.get(id)!;
}

/** Not a top-level await: Safari mishandles two imports of such a module at once. */
export async function prepareRooms(): Promise<void> {
  const [loaded] = await Promise.all([loadRoomGames(), loadText(['later'])]);
  for (const { game, ui } of loaded) {
    rules.set(game.id, game);
    uis.set(game.id, ui);
  }
}
