import { GAMES } from '../games/catalogue.ts';
import { loadPart, loadParts, type Part, type Route } from '../net/parts.ts';
import type { DeviceStorage } from '../storage/device.ts';
import type { ClassParts } from './class-parts.ts';
import type seated from './ui/guest/seated.ts';
import type Results from './ui/round/Results.svelte';

const playing = GAMES.flatMap(({ rules, screens }) => [rules, screens]);
const withReports = [...playing, ...GAMES.map(({ report }) => report)];

/** The join form fetches this while a name is typed. The room's game follows once it is known. */
export const SEATED: Part<typeof seated> = () => import('./ui/guest/seated.ts');

export const RESULTS: Part<typeof Results> = () => import('./ui/round/Results.svelte');

/** Carries on with a room behind another screen. */
export async function resumeRoom(
  storage: DeviceStorage,
  classParts: ClassParts,
  hash: string,
): Promise<void> {
  const [, route, code = ''] = hash.split('/');
  if (route === 'join')
    return void (await (await loadPart(SEATED)).joiningOn(storage, classParts).resume(code));
  const [roomsOn] = await Promise.all([
    loadPart(() => import('./ui/host/resume.ts')),
    loadParts(playing),
  ]);
  await roomsOn(storage, classParts).hosting.resume();
}

export const ROOM_ROUTES = {
  host: {
    screen: () => import('./ui/host/HostScreen.svelte'),
    parts: [RESULTS, ...withReports, ...GAMES.map(({ hostScreens }) => hostScreens)],
  },
  join: { screen: () => import('./ui/guest/JoinScreen.svelte'), later: SEATED },
  top10: { screen: () => import('./ui/top10/Top10Screen.svelte'), parts: playing },
  reports: { screen: () => import('./ui/reports/ReportScreen.svelte'), parts: withReports },
  check: { screen: () => import('./ui/guest/CheckScreen.svelte') },
} satisfies Record<string, Route>;
