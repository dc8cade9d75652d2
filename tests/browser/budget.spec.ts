import { readFileSync } from 'node:fs';

import { expect, test } from '../support/fixtures.ts';

/** The size of the copy that the server sends: Brotli over https, and gzip over plain http. */
const size = (files, format) =>
  files.reduce(
    (sum, file) => sum + readFileSync(`dist/${file || 'index.html'}.${format}`).length,
    0,
  );

const PLAYABLE = {
  '#/': 'nav',
  '#/24': '.cards button',
  '#/2048': '[role=gridcell] span:not(:empty)',
};

for (const [hash, playable] of Object.entries(PLAYABLE)) {
  test(`${hash} is playable from 45 KB in two round trips`, async ({ browser, server }) => {
    for (const locale of ['en', 'zh-TW']) {
      const page = await browser.newPage({ locale, serviceWorkers: 'block' });
      const files = new Set();
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route('**/assets/*', (route) => released.then(() => route.continue()));
      page.on('request', (request) => files.add(new URL(request.url()).pathname.slice(1)));
      // The clock stands still, so nothing that the app leaves for later is fetched.
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(1000);
      await page.goto(server.url + hash, { waitUntil: 'commit' });

      // No asset has arrived yet, so the page alone has named these.
      await page.locator('body').waitFor({ state: 'attached' });
      const named = await page
        .locator('head [href], head [src]')
        .evaluateAll((tags) => tags.map((tag) => new URL(tag.href ?? tag.src).pathname.slice(1)));
      release();
      await page.locator(playable).first().waitFor();
      expect([...files].filter((file) => file && !named.includes(file))).toEqual([]);
      const [brotli, gzip] = ['br', 'gz'].map((format) => size([...files], format));
      console.log(`${hash} ${locale}: ${brotli} Brotli, ${gzip} gzip bytes`);
      expect(brotli).toBeLessThanOrEqual(45_000);

      expect(gzip).toBeLessThanOrEqual(45_000);
      await page.close();
    }
  });
}

test('everything kept for offline use is under 200 KB', () => {
  const files = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g)].map(
    ([, url]) => url,
  );
  expect(files).toContain('index.html');
  const bytes = size(
    files.filter((file) => !file.startsWith('icon')),
    'gz',
  );
  console.log(`offline: ${bytes} bytes`);
  expect(bytes).toBeLessThan(200_000);
});
