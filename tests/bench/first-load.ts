import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { percentile, report } from './report.ts';
import { withApp } from './support.ts';

const RUNS = Number(process.env.RUNS ?? 9);
/** A folder with a copy of the original 2048. */
const ORIGINAL = process.env.ORIGINAL_2048;
/** In per cent of the original's time, or with no copy of it, of a bare page's. */
const TARGETS = ORIGINAL ? { first: 95, second: 100 } : { first: 340, second: 300 };
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

const BARE = `<!doctype html><input><!--${randomBytes(2_030).toString('hex')}-->`;
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };
const bodies = new Map([['/bare.html', brotliCompressSync(BARE)]]);
// As the app is served: compressed, with all but the page itself kept by the browser.
const others = createServer(({ url }, response) => {
  const path = url.replace(/\?.*/, '');
  if (!bodies.has(path) && !(ORIGINAL && existsSync(join(ORIGINAL, path))))
    return response.writeHead(404).end();
  bodies.set(path, bodies.get(path) ?? brotliCompressSync(readFileSync(join(ORIGINAL, path))));
  response
    .writeHead(200, {
      'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Encoding': 'br',
      'Cache-Control': path.endsWith('.html') ? 'no-cache' : 'max-age=600',
    })
    .end(bodies.get(path));
});
await once(others.listen(0, '127.0.0.1'), 'listening');
const elsewhere = `http://127.0.0.1:${others.address().port}`;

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

/** Splits a first visit at the first and the last of the scripts that were asked for before the shell had come. */
async function stepsOfVisit() {
  const files = performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('.js'));
  const shell = files.find(({ name }) => name === document.querySelector('script[src]').src);
  const scripts = files.filter(({ startTime }) => startTime < shell.responseEnd);
  const ends = scripts.map(({ responseEnd }) => responseEnd);
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
  return [
    ['until the first script', first, 'ms'],
    ['the other scripts', last - first, 'ms'],
    ['starting up', (await window.answered) - last, 'ms'],
    ['scripts fetched', bytes / 1000, 'KB'],
  ];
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
    'A bare 4 KB page': [`${elsewhere}/bare.html`, ['input', 'text']],
    ...(ORIGINAL && {
      'The original 2048': [`${elsewhere}/index.html`, ['.tile', 'key'], 'twice'],
    }),
    '#/2048': [`${url}#/2048`, ['[role=gridcell] span:not(:empty)', 'key'], 'twice'],
    '#/24': [`${url}#/24`, ['.cards button', 'tap']],
    '#/join/<code>': [`${url}#/join/12345678`, ['main input', 'text']],
  };
  const times = Object.fromEntries(
    Object.keys(pages).map((name) => [name, { first: [], second: [] }]),
  );
  const steps = {};
  // In turns, so that a slow minute of the machine's falls on every page alike.
  for (let run = 0; run < RUNS; run++)
    for (const [name, [address, probe, twice]] of Object.entries(pages)) {
      const page = await open(null, 'allow');
      const context = page.context();
      times[name].first.push(await visit(page, address, probe));
      if (address.startsWith(url)) (steps[name] ??= []).push(await page.evaluate(stepsOfVisit));
      if (twice) {
        if (address.startsWith(url)) await page.getByText('Ready to play offline').waitFor();
        await page.close();
        times[name].second.push(await visit(await context.newPage(), address, probe));
      }
      await context.close();
    }
  const against = ORIGINAL ? 'The original 2048' : 'A bare 4 KB page';
  for (const [name, visits] of Object.entries(times))
    for (const [which, own] of Object.entries(visits).filter(([, { length }]) => length > 0)) {
      report(`${name}, ${which} visit, median`, percentile(own, 0.5), 'ms');
      const share =
        percentile(own, 0.5) / percentile(times[against][ORIGINAL ? which : 'first'], 0.5);
      if (name.startsWith('#'))
        report('  that is', 100 * share, `% of: ${against}`, TARGETS[which]);
    }
  for (const [name, visits] of Object.entries(steps))
    for (const [place, [step, , unit]] of visits[0].entries()) {
      const values = visits.map((each) => each[place][1]);
      report(`${name}, first visit, ${step}, median`, percentile(values, 0.5), unit);
    }
});
others.close();
