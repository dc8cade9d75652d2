import { KEY_OF, playGreedily } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const PRESSES = 60;
// Only a large board lasts 30,000 moves.
const game = playGreedily(
  { size: 6, rules: 'standard', seed: 1 },
  ({ moves }) => moves === 30_000 + PRESSES,
);
if (game.letters.length < 30_000 + PRESSES) throw new Error('The game ended too soon.');

/** From the key event's own time to just after the frame that starts the slide. */
function timeKeys() {
  window.delays = [];
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () =>
        window.delays.push(
          document.getAnimations().length > 0 ? performance.now() - timeStamp : Infinity,
        );
      port2.postMessage(null);
    }),
  );
}

function timeOpening() {
  return new Promise((resolve) => {
    const start = performance.now();
    const look = () =>
      document.querySelector('[role=gridcell] b:not(:empty)')
        ? setTimeout(() => resolve(performance.now() - start))
        : requestAnimationFrame(look);
    location.hash = '#/2048';
    requestAnimationFrame(look);
  });
}

await withApp(async (open) => {
  const medians = [];
  for (const moves of [30, 30_000]) {
    const page = await open('#/2048');
    await openSavedGame(page, { ...game, letters: game.letters.slice(0, moves) });
    await (
      await page.context().newCDPSession(page)
    ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.evaluate(timeKeys);
    for (const letter of game.letters.slice(moves, moves + PRESSES)) {
      await page.keyboard.press(KEY_OF[letter]);
      await page.evaluate(() =>
        Promise.all(document.getAnimations().map(({ finished }) => finished)),
      );
    }
    medians.push(percentile(await page.evaluate(() => window.delays), 0.5));
    report(`Key to first frame at move ${moves}, median`, medians.at(-1), 'ms', 24);

    const openings = [];
    for (let count = 0; count < 5; count++) {
      await page.goto(page.url().replace(/#.*/, '#/'));
      await page.reload();
      await page.getByRole('navigation').waitFor();
      openings.push(await page.evaluate(timeOpening));
    }
    report(
      `Opening a game of ${moves} moves from a fresh home screen, median`,
      percentile(openings, 0.5),
      'ms',
      200,
    );
    await page.close();
  }
  report('Move 30,000 against move 30', medians[1] - medians[0], 'ms slower');
});
