import { Part } from '../../core/part.ts';
import { podiumWords } from '../../i18n/podium/index.ts';
import { defineGame } from '../manifest.ts';
import type { TwentyFour } from './rules/data.ts';
import { t, words } from './words/index.ts';

export default defineGame<TwentyFour>({
  id: '24',
  place: 1,
  words,
  title: () => t.hand.title,
  routes: {
    '24': new Part('twenty-four/ui/solo/Solo24.svelte', () => import('./ui/solo/Solo24.svelte')),
    '24/daily': new Part(
      'daily/DailyMode.svelte',
      () => import('./ui/solo/daily/DailyMode.svelte'),
    ),
    '24/solver': new Part(
      'modes/SolverMode.svelte',
      () => import('./ui/solo/modes/SolverMode.svelte'),
    ),
    duel: new Part('twenty-four/ui/duel/Duel.svelte', () => import('./ui/duel/Duel.svelte')),
    worksheet: new Part(
      'twenty-four/ui/classroom/Worksheet.svelte',
      () => import('./ui/classroom/Worksheet.svelte'),
    ),
  },
  routeWords: { duel: [podiumWords] },
  homePanel: new Part('twenty-four/ui/HomePanel.svelte', () => import('./ui/HomePanel.svelte')),
  dailyPanel: new Part(
    'twenty-four/ui/solo/daily/DailyPanel.svelte',
    () => import('./ui/solo/daily/DailyPanel.svelte'),
  ),
  linkPanel: new Part(
    'twenty-four/ui/duel/DuelPanel.svelte',
    () => import('./ui/duel/DuelPanel.svelte'),
  ),
  records: new Part('twenty-four/records.ts', () => import('./records.ts')),
  rules: new Part('twenty-four/rules/room/game.ts', () => import('./rules/room/game.ts')),
  screens: new Part('twenty-four/ui/room/screens.ts', () => import('./ui/room/screens.ts')),
  hostScreens: new Part(
    'twenty-four/ui/room/host-screens.ts',
    () => import('./ui/room/host-screens.ts'),
  ),
  report: new Part('twenty-four/ui/room/report.ts', () => import('./ui/room/report.ts')),
});
