import { KEY_OF, playGreedily } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';
import { serveOriginal } from './original.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const [PRESSES, PACE_MS] = [40, 250];
// Only a large board lasts 30,000 moves.
const CASES = [
  [4, 30],
  [6, 30],
  [6, 30_000],
];

/** From the key event's own time to just after the next frame. */
function timeKeys() {
  window.delays = [];
  addEventListener('keydown', ({ timeStamp }) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        // Ours counts only if the slide has started in it. The original's starts a frame later.
        const isStill = document.querySelector('[role=grid]') && !document.getAnimations().length;
        window.delays.push(isStill ? Infinity : performance.now() - timeStamp);
      };
      port2.postMessage(null);
    }),
  );
}

const original = await serveOriginal();

await withApp(async (open) => {
  const theirs = await open(null);
  await theirs.goto(original);
  const players = [];
  for (const [size, moves] of CASES) {
    const game = playGreedily(
      { size, rules: 'standard', seed: 1 },
      (position) => position.moves === moves + PRESSES,
    );
    if (game.letters.length < moves + PRESSES) throw new Error('The game ended too soon.');
    const page = await open('#/2048');
    await openSavedGame(page, { ...game, letters: game.letters.slice(0, moves) });
    const keys = [...game.letters.slice(moves)].map((letter) => KEY_OF[letter]);
    players.push({ label: `${size}×${size} at move ${moves}`, page, keys });
  }
  // The original keeps no moves, so the length of its game makes no difference. Going round, nearly every key slides.
  const round = (count) => Array.from({ length: count }, (_, turn) => KEY_OF['lurd'[turn % 4]]);
  for (const key of round(30)) await theirs.keyboard.press(key);
  players.unshift({ label: 'The original at move 30', page: theirs, keys: round(PRESSES) });

  // In turns of ten keys, and only the page in play is slowed, since the throttle keeps a core busy.
  for (const player of players) {
    await player.page.evaluate(timeKeys);
    player.session = await player.page.context().newCDPSession(player.page);
  }
  for (let from = 0; from < PRESSES; from += 10)
    for (const { page, session, keys } of players) {
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      for (const key of keys.slice(from, from + 10)) {
        await page.keyboard.press(key);
        // Asking the page anything now would run a script inside the frame that is being timed.
        await page.waitForTimeout(PACE_MS);
      }
      await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
  let first;
  for (const { label, page } of players) {
    const ms = percentile(await page.evaluate(() => window.delays), 0.5);
    report(`${label}, key to first frame, median`, ms, 'ms');
    if (first) report('  that is', (100 * ms) / first, '% of the original’s', 100);
    first ??= ms;
  }
});
