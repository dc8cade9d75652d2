import { Part } from '../../core/part.ts';
import { defineGame } from '../manifest.ts';
import type { Race } from './rules/race.ts';
import { t, words } from './words/index.ts';

export default defineGame<Race>({
  id: '2048',
  place: 2,
  words,
  title: () => t.race.title,
  routes: {
    '2048': new Part('2048/ui/solo/Play2048.svelte', () => import('./ui/solo/Play2048.svelte')),
    review: new Part('2048/ui/coach/Review.svelte', () => import('./ui/coach/Review.svelte')),
    challenge: new Part(
      '2048/ui/solo/Challenge.svelte',
      () => import('./ui/solo/Challenge.svelte'),
    ),
  },
  homePanel: new Part('2048/ui/HomePanel.svelte', () => import('./ui/HomePanel.svelte')),
  records: new Part('2048/records.ts', () => import('./records.ts')),
  rules: new Part('2048/rules/race.ts', () => import('./rules/race.ts')),
  screens: new Part('2048/ui/race/screens.ts', () => import('./ui/race/screens.ts')),
  hostScreens: new Part('2048/ui/race/host-screens.ts', () => import('./ui/race/host-screens.ts')),
  report: new Part('2048/ui/race/report.ts', () => import('./ui/race/report.ts')),
});
