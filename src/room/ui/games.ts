import { loadRoomGames } from '../../games/index.ts';
import type { GameUi } from '../../games/ui.ts';
import { loadText } from '../../i18n/text.svelte.ts';
import type { Games } from '../rules/state.ts';

const [loaded] = await Promise.all([loadRoomGames(), loadText(['room'])]);

export const games: Games = new Map(loaded.map(({ game }) => [game.id, game]));

export function uiOf(id: string): GameUi {
  return loaded.find(({ game }) => game.id === id)!.ui;
}
