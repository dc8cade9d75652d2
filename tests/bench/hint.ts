import { playCoached } from '../support/coach.ts';
import { KEY_OF } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const SLOWDOWN = 4;
const [LOADS, HINTS] = [7, 6];
/** How long a player looks at the board before the first hint. */
const LOOK_MS = 3_000;
/** Asking the page anything sooner would run a script inside what is being timed. */
const PACE_MS = 300;
const game = playCoached({ size: 4, rules: 'standard', seed: 1 }, 5_000, 1_000);

/** Chromium slows only the page's thread, so the worker's share is timed apart, in the worker. */
function timeSearches() {
  self.searches = [];
  addEventListener('message', ({ timeStamp }) => self.searches.push(performance.now() - timeStamp));
}

function timeHints() {
  window.timings = [];
  addEventListener('keydown', ({ code, timeStamp }) => {
    const look = () =>
      document.querySelector('.moves .best')
        ? setTimeout(() => window.timings.push(performance.now() - timeStamp))
        : requestAnimationFrame(look);
    if (code === 'KeyC') requestAnimationFrame(look);
  });
}

await withApp(async (open) => {
  const page = await open('#/2048');
  await page.addInitScript(timeHints);
  const session = await page.context().newCDPSession(page);
  const slow = (rate) => session.send('Emulation.setCPUThrottlingRate', { rate });
  const [first, later] = [[], []];
  for (let load = 0; load < LOADS; load++) {
    const [id, from] = [`game${load}`, 900 + load * HINTS];
    await slow(1);
    await openSavedGame(page, { ...game, letters: game.letters.slice(0, from) }, id);
    await slow(SLOWDOWN);
    await page.waitForTimeout(LOOK_MS);
    const [worker] = page.workers();
    await worker.evaluate(`{ const __name = (value) => value; (${timeSearches})() }`);
    for (const [count, letter] of [...game.letters.slice(from, from + HINTS)].entries()) {
      await page.keyboard.press('c');
      await page.waitForTimeout(PACE_MS);
      await page.waitForFunction((before) => window.timings.length > before, count);
      await page.keyboard.press(KEY_OF[letter]);
      await page.waitForFunction(() => document.getAnimations().length === 0);
    }
    const searches = await worker.evaluate(() => self.searches);
    for (const [count, whole] of (await page.evaluate(() => window.timings)).entries())
      (count === 0 ? first : later).push(whole + (SLOWDOWN - 1) * searches[count]);
  }
  report('Key to the first hint after a load, median', percentile(first, 0.5), 'ms', 100);
  report('Key to a later hint, median', percentile(later, 0.5), 'ms', 100);
  report('  p95', percentile(later, 0.95), 'ms');

  await openSavedGame(page, game, 'whole');
  const start = performance.now();
  await page.evaluate(() => (location.hash = '#/review/whole'));
  await page.getByRole('slider').waitFor();
  report('A review of 1,000 moves, page slowed', (performance.now() - start) / 1000, 's');
});
