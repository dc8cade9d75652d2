import { defineGame } from '../manifest.ts';
import type { Race } from './rules/race.ts';
import { SOLO_REST } from './ui/solo/rest-part.ts';

export default defineGame<Race>({
  id: '2048',
  routes: {
    '2048': { screen: () => import('./ui/solo/Play2048.svelte'), later: SOLO_REST },
    '2048/daily': { screen: () => import('./ui/solo/Daily.svelte'), parts: [SOLO_REST] },
    '2048/analysis': { screen: () => import('./ui/study/Analysis.svelte') },
    '2048/drill': { screen: () => import('./ui/study/Drill.svelte') },
    review: { screen: () => import('./ui/coach/Review.svelte') },
    challenge: { screen: () => import('./ui/solo/Challenge.svelte') },
  },
  homePanel: () => import('./ui/HomePanel.svelte'),
  dailyPanel: () => import('./ui/DailyPanel.svelte'),
  keepOffline: () => import('./ui/coach/keep-coach.ts'),
  records: () => import('./records.ts'),
  rules: () => import('./rules/race.ts'),
  screens: () => import('./ui/race/screens.ts'),
  hostScreens: () => import('./ui/race/host-screens.ts'),
  report: () => import('./ui/race/report.ts'),
});
