import { defineGame } from '../manifest.ts';
import type { TwentyFour } from './rules/data.ts';
import { SOLO_REST } from './ui/solo/rest-part.ts';

const parts = [SOLO_REST];

export default defineGame<TwentyFour>({
  id: '24',
  routes: {
    '24': { screen: () => import('./ui/solo/Solo24.svelte'), later: SOLO_REST },
    '24/classic': { screen: () => import('./ui/solo/modes/ClassicMode.svelte'), parts },
    '24/sprint': { screen: () => import('./ui/solo/modes/SprintMode.svelte'), parts },
    '24/daily': { screen: () => import('./ui/solo/daily/DailyMode.svelte'), parts },
    '24/solver': { screen: () => import('./ui/solo/modes/SolverMode.svelte'), parts },
    '24/methods': { screen: () => import('./ui/learn/MethodsMode.svelte'), parts },
    '24/challenge': { screen: () => import('./ui/challenge/ChallengeMode.svelte'), parts },
    duel: { screen: () => import('./ui/duel/Duel.svelte') },
    worksheet: { screen: () => import('./ui/classroom/Worksheet.svelte') },
  },
  homePanel: () => import('./ui/HomePanel.svelte'),
  dailyPanel: () => import('./ui/solo/daily/DailyPanel.svelte'),
  linkPanel: () => import('./ui/duel/DuelPanel.svelte'),
  records: () => import('./records.ts'),
  rules: () => import('./rules/room/game.ts'),
  screens: () => import('./ui/room/screens.ts'),
  recap: () => import('./ui/room/RoomRecap.svelte'),
  hostScreens: () => import('./ui/room/host-screens.ts'),
  report: () => import('./ui/room/report.ts'),
});
