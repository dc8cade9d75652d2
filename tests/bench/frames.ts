import { stepsOf } from '../../src/games/twenty-four/rules/arithmetic/expression.ts';
import { shownTree, solutionGroups } from '../../src/games/twenty-four/rules/solver/solve.ts';
import { button } from '../support/fixtures.ts';
import { cardsOn } from '../support/room.ts';
import { AppServer } from '../support/server.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const FRAME_MS = 1000 / 60;
const HANDS = 10;
const { RELEASE } = process.env;
const SIGNS = { '+': 'Plus', '−': 'Minus', '×': 'Times', '÷': 'Divided by' };

/** Taps a control, and counts frames until all that it set moving has stopped. */
function tapAndCount(control, frameMs) {
  return new Promise((resolve) => {
    const times = [];
    let lastsMs, tapMs;
    const look = (time) => {
      if (times.push(time) === 1) {
        const [start, { port1, port2 }] = [performance.now(), new MessageChannel()];
        port1.onmessage = () => (tapMs = performance.now() - start);
        control.click();
        port2.postMessage(null);
        return requestAnimationFrame(look);
      }
      // Read once, since asking in every frame would itself drop frames.
      lastsMs ??= Math.max(
        frameMs,
        ...document
          .getAnimations()
          .filter(({ effect }) => effect.target !== document.body)
          .map(({ effect }) => effect.getComputedTiming().endTime),
      );
      if (time - times[1] < lastsMs) return requestAnimationFrame(look);
      const due = Math.round((time - times[1]) / frameMs);
      resolve({ due, dropped: due - (times.length - 2), tapMs });
    };
    requestAnimationFrame(look);
  });
}

/** Plays a hand through and deals the next, slowed. */
async function playHand({ page, session, counts }) {
  const tap = async (control, moment) => {
    const count = await control.evaluate(tapAndCount, FRAME_MS);
    counts[moment]?.push(count);
  };
  const cardOf = ({ top }, more = '') =>
    page
      .locator(`.cards button:enabled${more}`)
      .filter({ hasText: new RegExp(`^\\s*${top}\\s*(=|$)`) })
      .first();
  const cards = await cardsOn(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const steps = stepsOf(shownTree(solutionGroups(cards)[0], cards, true));
  for (const step of steps) {
    if ((await cardOf(step.left.value, '[aria-pressed=true]').count()) === 0)
      await tap(cardOf(step.left.value));
    await tap(button(page, SIGNS[step.operator]));
    await tap(
      cardOf(step.right.value, '[aria-pressed=false]'),
      step === steps.at(-1) ? 'The win' : 'Combining',
    );
  }
  await tap(button(page, 'Next hand'), 'Dealing');
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
}

const frameOf = (counts) =>
  percentile(
    counts.map(({ tapMs }) => tapMs),
    0.5,
  );

if (!RELEASE)
  throw new Error('Set RELEASE to a folder with a build of the release to compare with.');
const release = await new AppServer([], RELEASE).start();
await withApp(async (open, url) => {
  const players = [];
  for (const address of [url, release.url]) {
    const page = await open(null);
    await page.goto(`${address}#/24/practice/easy`);
    const session = await page.context().newCDPSession(page);
    // The first hand has the guide's arrows, which go on moving.
    await playHand({ page, session, counts: {} });
    players.push({ page, session, counts: { Dealing: [], Combining: [], 'The win': [] } });
  }
  for (let hand = 0; hand < HANDS; hand++) for (const player of players) await playHand(player);

  const [own, theirs] = players.map(({ counts }) => counts);
  for (const [moment, all] of Object.entries(own)) {
    const total = (name) => all.reduce((sum, count) => sum + count[name], 0);
    report(`${moment}, the tap’s own frame, median`, frameOf(all), 'ms');
    const share = (100 * frameOf(all)) / frameOf(theirs[moment]);
    report('  that is', share, '% of the release’s', moment === 'Dealing' ? 50 : undefined);
    report('  frames dropped after it', (100 * total('dropped')) / total('due'), '%');
  }
}).finally(() => release.stop());
