import { KEY_OF, playCoached } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const SLOWDOWN = 4;
const game = playCoached({ size: 4, rules: 'standard', seed: 1 }, 5_000, 1_000);

/** Chromium slows only the page's thread, so the worker's share is timed apart. */
function timeHints() {
  window.timings = [];
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener(
        'message',
        ({ timeStamp }) => (window.workerMs = timeStamp - this.askedAt),
      );
    }
    postMessage(message) {
      this.askedAt = performance.now();
      super.postMessage(message);
    }
  };
  addEventListener('keydown', ({ code, timeStamp }) => {
    const look = () =>
      document.querySelector('.moves .best')
        ? setTimeout(() => window.timings.push([performance.now() - timeStamp, window.workerMs]))
        : requestAnimationFrame(look);
    if (code === 'KeyC') requestAnimationFrame(look);
  });
}

await withApp(async (open) => {
  const page = await open('#/2048');
  await page.addInitScript(timeHints);
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, 900) });
  await page.waitForEvent('worker').then((worker) => worker.evaluate(() => null));
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  for (const [count, letter] of [...game.letters.slice(900, 940)].entries()) {
    await page.keyboard.press('c');
    await page.waitForFunction((before) => window.timings.length > before, count);
    await page.keyboard.press(KEY_OF[letter]);
    await page.waitForFunction(() => document.getAnimations().length === 0);
  }
  const timings = await page.evaluate(() => window.timings);
  const slowed = timings.map(([whole, worker]) => whole + (SLOWDOWN - 1) * worker);
  report(
    'Key to a hint on screen, page slowed, median',
    percentile(
      timings.map(([whole]) => whole),
      0.5,
    ),
    'ms',
    150,
  );
  report(
    'The same with the worker’s time counted 4 times, median',
    percentile(slowed, 0.5),
    'ms',
    150,
  );
  report('The same, p95', percentile(slowed, 0.95), 'ms');
  report('The same, first hint', slowed[0], 'ms');

  await openSavedGame(page, game, 'whole');
  const start = performance.now();
  await page.evaluate(() => (location.hash = '#/review/whole'));
  await page.getByRole('slider').waitFor();
  report('A review of 1,000 moves, page slowed', (performance.now() - start) / 1000, 's');
});
