import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { AppServer } from '../support/server.ts';

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export function report(what, value, unit, target = Infinity) {
  const verdict =
    target === Infinity
      ? ''
      : ` (target ${target.toFixed(0)}: ${value <= target ? 'met' : 'MISSED'})`;
  console.log(`${what}: ${value.toFixed(1)} ${unit}${verdict}`);
  if (!(value <= target)) process.exitCode = 1;
}

/** `open` gives a page on a device of its own. */
export async function withApp(run) {
  const [server, browser] = await Promise.all([
    new AppServer().start(),
    chromium.launch(launchOptions),
  ]);
  try {
    await run(async (hash) => {
      const page = await browser.newPage({
        viewport: { width: 390, height: 780 },
        serviceWorkers: 'block',
      });
      // tsx wraps named functions in this, even those that are sent to the page.
      await page.addInitScript('window.__name = (value) => value');
      await page.goto(server.url + hash);
      return page;
    });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
