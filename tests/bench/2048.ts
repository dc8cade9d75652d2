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

/** The least that a board can be: 16 boxes, six of which slide at every key. */
const BARE_BOARD = `<!doctype html><meta name=viewport content="width=device-width">
  ${'<b style="float: left; width: 23%; height: 80px; margin: 1%; background: tan">2</b>'.repeat(16)}
  <script>
    onkeydown = () => {
      for (const box of [...document.querySelectorAll('b')].slice(0, 6))
        box.animate({ transform: ['none', 'translate(100%)'] }, 100);
    };
  </script>`;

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

/** Slows the page, and leaves it slowed. */
async function medianKey(page, keys) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(timeKeys);
  for (const key of keys) {
    await page.keyboard.press(key);
    // Asking the page anything now would run a script inside the frame that is being timed.
    await page.waitForTimeout(PACE_MS);
  }
  return percentile(await page.evaluate(() => window.delays), 0.5);
}

await withApp(async (open) => {
  const bare = await open(null);
  await bare.setContent(BARE_BOARD);
  const floor = await medianKey(bare, Array(PRESSES).fill('ArrowRight'));
  report('A bare board with no game, key to first frame, median', floor, 'ms');
  await bare.close();

  for (const [size, moves] of CASES) {
    const label = `${size}×${size} at move ${moves}`;
    const game = playGreedily(
      { size, rules: 'standard', seed: 1 },
      (position) => position.moves === moves + PRESSES,
    );
    if (game.letters.length < moves + PRESSES) throw new Error('The game ended too soon.');
    const page = await open('#/2048');
    await openSavedGame(page, { ...game, letters: game.letters.slice(0, moves) });
    const keys = [...game.letters.slice(moves, moves + PRESSES)].map((letter) => KEY_OF[letter]);
    report(`${label}, key to first frame, median`, await medianKey(page, keys), 'ms', 24);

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
