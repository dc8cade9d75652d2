import { serveOriginal } from './original.ts';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const RUNS = Number(process.env.RUNS ?? 9);
/** In per cent of the original's time. */
const TARGETS = { first: 90, second: 110 };
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

const original = await serveOriginal();

/** Tries the input in every frame. From the start of the navigation to just after the frame that shows its effect. */
function timeFirstInput([selector, input]) {
  let tries = 0;
  const inputs = {
    key() {
      const [key, keyCode] = [
        ['ArrowLeft', 37],
        ['ArrowUp', 38],
        ['ArrowRight', 39],
        ['ArrowDown', 40],
      ][tries++ % 4];
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key, code: key, keyCode, bubbles: true }),
      );
    },
    tap: (element) => element.click(),
    text: (element) => (element.focus(), document.execCommand('insertText', false, 'A')),
  };
  const stateOf = () =>
    [...document.querySelectorAll(selector)]
      .map((each) => each.parentNode.innerHTML + each.value)
      .join();
  window.answered = new Promise((resolve, reject) => {
    setTimeout(reject, 30_000, new Error(`${selector} never answered.`));
    let before;
    const look = async () => {
      const element = document.querySelector(selector);
      if (element) {
        before ??= stateOf();
        inputs[input](element);
        await null;
        if (stateOf() !== before) return setTimeout(() => resolve(performance.now()));
      }
      requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

async function visit(page, address, probe) {
  await page.addInitScript(timeFirstInput, probe);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // A new page is busy for a moment.
  await page.waitForTimeout(500);
  await page.goto(address, { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.answered);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await session.send('Network.disable');
  return ms;
}

await withApp(async (open, url) => {
  const pages = {
    'The original 2048': [original, ['.tile', 'key'], 'twice'],
    '#/2048': [`${url}#/2048`, ['[role=gridcell] span:not(:empty)', 'key'], 'twice'],
    '#/24': [`${url}#/24`, ['.cards button', 'tap']],
    '#/join/<code>': [`${url}#/join/12345678`, ['main input', 'text']],
  };
  const times = Object.fromEntries(
    Object.keys(pages).map((name) => [name, { first: [], second: [] }]),
  );
  // In turns, so that a slow minute of the machine's falls on every page alike.
  for (let run = 0; run < RUNS; run++)
    for (const [name, [address, probe, twice]] of Object.entries(pages)) {
      const page = await open(null, 'allow');
      const context = page.context();
      times[name].first.push(await visit(page, address, probe));
      if (twice) {
        if (address.startsWith(url)) await page.getByText('Ready to play offline').waitFor();
        await page.close();
        times[name].second.push(await visit(await context.newPage(), address, probe));
      }
      await context.close();
    }
  for (const [name, visits] of Object.entries(times))
    for (const [which, own] of Object.entries(visits).filter(([, { length }]) => length > 0)) {
      report(`${name}, ${which} visit, median`, percentile(own, 0.5), 'ms');
      const share = percentile(own, 0.5) / percentile(times['The original 2048'][which], 0.5);
      if (name.startsWith('#'))
        report('  that is', 100 * share, '% of the original’s', TARGETS[which]);
    }
});
