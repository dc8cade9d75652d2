import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const RUNS = 9;
const ORIGINAL_2048_MS = 940;
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

const barePage = `<!doctype html><button>Play</button><!--${randomBytes(2_030).toString('hex')}-->`;
const bare = createServer((_, response) =>
  response.setHeader('Content-Type', 'text/html').end(barePage),
);
await once(bare.listen(0, '127.0.0.1'), 'listening');

/** From the start of the navigation to just after the first frame that can be played. */
function timePlayable(selector) {
  window.playable = new Promise((resolve) => {
    const look = () =>
      document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
  });
}

await withApp(async (open, url) => {
  const pages = [
    ['A bare 4 KB page', `http://127.0.0.1:${bare.address().port}/`, 'button'],
    ['#/', `${url}#/`, 'nav a', ORIGINAL_2048_MS],
    ['#/2048', `${url}#/2048`, '[role=gridcell] span:not(:empty)', ORIGINAL_2048_MS],
    ['#/24', `${url}#/24`, '.cards button', ORIGINAL_2048_MS],
  ];
  for (const [name, address, selector, target] of pages) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await open(null);
      await page.addInitScript(timePlayable, selector);
      // A new browser context is busy for a moment.
      await page.waitForTimeout(500);
      const session = await page.context().newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', SLOW_4G);
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.goto(address);
      times.push(await page.evaluate(() => window.playable));
      await page.close();
    }
    report(`${name}, playable on a first visit, median`, percentile(times, 0.5), 'ms', target);
  }
});
bare.close();
