// A whole game, to show that one takes a folder and a line. Is the number odd or even?
import { Part } from '../../../src/core/part.ts';
import { text, words } from './words.ts';

const part = (name, load) => new Part(`odd-or-even/${name}`, load);
const fromGame = (name) =>
  part('game.ts', async () => ({ default: (await import('./game.ts'))[name] }));

export default {
  id: 'parity',
  place: 3,
  words,
  title: () => text.parity.title,
  routes: { parity: part('Solo.svelte', () => import('./Solo.svelte')) },
  homePanel: part('HomePanel.svelte', () => import('./HomePanel.svelte')),
  records: fromGame('records'),
  rules: fromGame('rules'),
  screens: fromGame('screens'),
  hostScreens: fromGame('hostScreens'),
  report: fromGame('report'),
};
