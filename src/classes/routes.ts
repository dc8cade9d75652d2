import { createContext, type Component } from 'svelte';
import { Part } from '../core/part.ts';
import { GAMES } from '../games/catalogue.ts';
import { words as handWords } from '../games/twenty-four/words/index.ts';
import { roomWords } from '../i18n/room/index.ts';
import { loadWords } from '../i18n/text.svelte.ts';
import { loadWithRetries } from '../net/files.ts';
import type { ClassParts } from '../room/class-parts.ts';
import type { DeviceStorage } from '../storage/device.ts';
import { openFolder } from '../storage/folder.ts';
import { tableWords } from '../tables/words/index.ts';
import type { Route } from '../ui/route.ts';
import { ATTEMPT_RECORD } from './rules/homework/record-name.ts';
import { homeworkWords } from './words/homework/index.ts';
import { registerWords } from './words/register/index.ts';
import { termWords } from './words/term/index.ts';

const teaching = {
  words: [termWords, registerWords, tableWords, homeworkWords, roomWords, handWords],
  parts: GAMES.map(({ rules }) => rules),
};

export const CLASS_ROUTES = {
  classes: {
    screen: new Part('ClassesScreen.svelte', () => import('./ui/ClassesScreen.svelte')),
    ...teaching,
  },
  'hand-in': {
    screen: new Part('HandInScreen.svelte', () => import('./ui/marking/HandInScreen.svelte')),
    ...teaching,
  },
  homework: {
    screen: new Part('HomeworkScreen.svelte', () => import('./ui/homework/HomeworkScreen.svelte')),
    words: [homeworkWords, handWords],
    parts: [],
  },
} satisfies Record<string, Route>;

export const CLASS_PARTS: ClassParts = {
  teacher: async (history) =>
    (await loadWithRetries(() => import('./ui/teacher.ts'))).teacherOn(history),
  pupil: async (storage) => (await loadWithRetries(() => import('./ui/pupil.ts'))).pupilOn(storage),
};

/** Turns the payloads of an earlier release's hand-in links into today's. The app provides it. */
export const [useLinkUpgrade, provideLinkUpgrade] =
  createContext<(payloads: string[]) => Promise<string[]>>();

/** For Home. A device that has never begun any homework fetches nothing. */
export async function loadHomeworkPanel(storage: DeviceStorage): Promise<Component | undefined> {
  const folders = storage.players.here().map(({ folder }) => openFolder(storage, folder).records);
  const begun = await Promise.all(folders.map((records) => records.ids(ATTEMPT_RECORD)));
  if (begun.flat().length === 0) return undefined;
  const [panel] = await loadWithRetries(() =>
    Promise.all([import('./ui/homework/HomeworkPanel.svelte'), loadWords([homeworkWords])]),
  );
  return panel.default;
}
