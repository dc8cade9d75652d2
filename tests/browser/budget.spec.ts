import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../support/fixtures.ts';

const gzipped = (path) =>
  gzipSync(readFileSync(`dist/${path || 'index.html'}`), { level: 9 }).length;

const PLAYABLE = { '#/': 'nav', '#/24': '.cards button', '#/2048': '[role=gridcell] b' };

for (const [hash, playable] of Object.entries(PLAYABLE)) {
  test(`${hash} is playable from 45 KB in two round trips`, async ({ browser, server }) => {
    for (const locale of ['en', 'zh-TW']) {
      const page = await browser.newPage({ locale, serviceWorkers: 'block' });
      const files = new Set();
      let release;
      const released = new Promise((resolve) => (release = resolve));
      await page.route('**/assets/*', (route) => released.then(() => route.continue()));
      page.on('request', (request) => files.add(new URL(request.url()).pathname.slice(1)));
      await page.goto(server.url + hash, { waitUntil: 'commit' });

      // No asset has arrived yet, so the page alone has named these.
      await page.locator('body').waitFor({ state: 'attached' });
      const named = await page
        .locator('head [href], head [src]')
        .evaluateAll((tags) => tags.map((tag) => new URL(tag.href ?? tag.src).pathname.slice(1)));
      release();
      await page.locator(playable).first().waitFor();
      expect([...files].filter((file) => file && !named.includes(file))).toEqual([]);
      const bytes = [...files].reduce((sum, file) => sum + gzipped(file), 0);
      console.log(`${hash} ${locale}: ${bytes} bytes`);
      expect(bytes).toBeLessThanOrEqual(45_000);
      await page.close();
    }
  });
}

test('everything kept for offline use is under 200 KB', () => {
  const files = [...readFileSync('dist/sw.js', 'utf8').matchAll(/"url":"([^"]+)"/g)].map(
    ([, url]) => url,
  );
  expect(files).toContain('index.html');
  const bytes = files
    .filter((file) => !file.startsWith('icon'))
    .reduce((sum, file) => sum + gzipped(file), 0);
  console.log(`offline: ${bytes} bytes`);
  expect(bytes).toBeLessThan(200_000);
});
