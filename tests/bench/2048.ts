import { KEY_OF, playGreedily } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const [PRESSES, PACE_MS] = [60, 300];
// Only a large board lasts 30,000 moves.
const CASES = [
  [4, 30],
  [6, 30],
  [6, 30_000],
];

/** From the key event's own time to just after the frame that starts the slide. */
function timeKeys() {
  window.delays = [];
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const delay = performance.now() - timeStamp;
        window.delays.push(document.getAnimations().length > 0 ? delay : Infinity);
      };
      port2.postMessage(null);
    }),
  );
}

function timeOpening() {
  return new Promise((resolve) => {
    const start = performance.now();
    const look = () =>
      document.querySelector('[role=gridcell] span:not(:empty)')
        ? setTimeout(() => resolve(performance.now() - start))
        : requestAnimationFrame(look);
    location.hash = '#/2048';
    requestAnimationFrame(look);
  });
}

await withApp(async (open) => {
  for (const [size, moves] of CASES) {
    const label = `${size}×${size} at move ${moves}`;
    const game = playGreedily(
      { size, rules: 'standard', seed: 1 },
      (position) => position.moves === moves + PRESSES,
    );
    if (game.letters.length < moves + PRESSES) throw new Error('The game ended too soon.');
    const page = await open('#/2048');
    await openSavedGame(page, { ...game, letters: game.letters.slice(0, moves) });
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.evaluate(timeKeys);
    for (const letter of game.letters.slice(moves, moves + PRESSES)) {
      await page.keyboard.press(KEY_OF[letter]);
      // Asking the page anything now would run a script inside the frame that is being timed.
      await page.waitForTimeout(PACE_MS);
    }
    const delays = await page.evaluate(() => window.delays);
    report(`${label}, key to first frame, median`, percentile(delays, 0.5), 'ms', 24);

    const openings = [];
    for (let count = 0; count < 5; count++) {
      await page.goto(page.url().replace(/#.*/, '#/'));
      await page.reload();
      await page.getByRole('navigation').waitFor();
      openings.push(await page.evaluate(timeOpening));
    }
    report(
      `${label}, opening it from a fresh home screen, median`,
      percentile(openings, 0.5),
      'ms',
      200,
    );
    await page.close();
  }
});
