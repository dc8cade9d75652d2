import { Part } from '../core/part.ts';
import { GAMES } from '../games/catalogue.ts';
import { podiumWords } from '../i18n/podium/index.ts';
import { roomWords } from '../i18n/room/index.ts';
import { loadWords } from '../i18n/text.svelte.ts';
import { loadWithRetries } from '../net/files.ts';
import type { DeviceStorage } from '../storage/device.ts';
import type { Route } from '../ui/route.ts';
import type { ClassParts } from './class-parts.ts';

const words = [roomWords, ...GAMES.map((game) => game.words)];
const playing = GAMES.flatMap(({ rules, screens }) => [rules, screens]);
const withReports = [...playing, ...GAMES.map(({ report }) => report)];

const hosting = new Part('host/resume.ts', () => import('./ui/host/resume.ts'));
const seated = new Part('guest/seated.ts', () => import('./ui/guest/seated.ts'));

/** Fetches a part with all that it takes to play. */
async function loadToPlay<Value>(own: Part<Value>): Promise<Value> {
  await loadWithRetries(() =>
    Promise.all([
      loadWords([...words, podiumWords]),
      ...[own, ...playing].map((part) => part.load()),
    ]),
  );
  return own.value;
}

export function loadSeated(): Promise<typeof seated.value> {
  return loadToPlay(seated);
}

/** Carries on with a room behind another screen. */
export async function resumeRoom(
  storage: DeviceStorage,
  classParts: ClassParts,
  hash: string,
): Promise<void> {
  const [, route, code = ''] = hash.split('/');
  if (route === 'join')
    return void (await (await loadSeated()).joiningOn(storage, classParts).resume(code));
  const roomsOn = await loadToPlay(hosting);
  await roomsOn(storage, classParts).hosting.resume();
}

export const ROOM_ROUTES = {
  host: {
    screen: new Part('HostScreen.svelte', () => import('./ui/host/HostScreen.svelte')),
    words: [...words, podiumWords],
    parts: [...withReports, ...GAMES.map(({ hostScreens }) => hostScreens)],
  },
  join: {
    screen: new Part('JoinScreen.svelte', () => import('./ui/guest/JoinScreen.svelte')),
    // The form needs no game. It fetches the rest while a name is typed.
    words: [roomWords],
    parts: [],
  },
  top10: {
    screen: new Part('Top10Screen.svelte', () => import('./ui/top10/Top10Screen.svelte')),
    words,
    parts: playing,
  },
  reports: {
    screen: new Part('ReportScreen.svelte', () => import('./ui/reports/ReportScreen.svelte')),
    words,
    parts: withReports,
  },
  check: {
    screen: new Part('CheckScreen.svelte', () => import('./ui/guest/CheckScreen.svelte')),
    words: [roomWords],
    parts: [],
  },
} satisfies Record<string, Route>;
