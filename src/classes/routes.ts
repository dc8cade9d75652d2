import { createContext } from 'svelte';
import type { ReadClassList } from '../contests/class-list.ts';
import { GAMES } from '../games/catalogue.ts';
import type { ClassParts } from '../room/class-parts.ts';
import { SOLO_REST } from '../games/twenty-four/ui/solo/rest-part.ts';
import { loadPart, type Route } from '../net/parts.ts';

const parts = GAMES.map(({ rules }) => rules);

export const CLASS_ROUTES = {
  classes: { screen: () => import('./ui/ClassesScreen.svelte'), parts },
  'hand-in': { screen: () => import('./ui/marking/HandInScreen.svelte'), parts },
  homework: { screen: () => import('./ui/homework/HomeworkScreen.svelte'), parts: [SOLO_REST] },
} satisfies Record<string, Route>;

export const CLASS_PARTS: ClassParts = {
  teacher: async (history) => (await loadPart(() => import('./ui/teacher.ts')))(history),
  pupil: async (storage) => (await loadPart(() => import('./ui/pupil.ts')))(storage),
};

export const readClassList: ReadClassList = async (history, id) =>
  (await loadPart(() => import('./ui/class-list.ts')))(history, id);

/** Turns the payloads of an earlier release's hand-in links into today's. The app provides it. */
export const [useLinkUpgrade, provideLinkUpgrade] =
  createContext<(payloads: string[]) => Promise<string[]>>();
