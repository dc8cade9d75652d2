import { GAMES } from '../games/catalogue.ts';
import type { Route } from '../net/parts.ts';

const parts = GAMES.map(({ rules }) => rules);

export const CONTEST_ROUTES = {
  teams: { screen: () => import('./ui/teams/TeamsScreen.svelte'), parts },
  marks: { screen: () => import('./ui/paper/MarksScreen.svelte'), parts },
  knockout: { screen: () => import('./ui/knockout/KnockoutScreen.svelte'), parts },
} satisfies Record<string, Route>;
