// A whole game, to show that one takes a folder and a place in the registry. Is the number odd or even?
const fromGame = (name) => async () => ({ default: (await import('./game.ts'))[name] });

export default {
  id: 'parity',
  routes: { parity: { screen: () => import('./Solo.svelte') } },
  homePanel: () => import('./HomePanel.svelte'),
  records: fromGame('records'),
  rules: fromGame('rules'),
  screens: fromGame('screens'),
  hostScreens: fromGame('hostScreens'),
  report: fromGame('report'),
};
