import { button, expect, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

const READY = {
  '#/': 'nav',
  '#/24': '.cards button',
  '#/24/daily': 'main button',
  '#/24/solver/3-3-8-8': 'input',
  '#%2F24%2Fdaily。': 'main button',
  '#/2048': '[role=gridcell] span:not(:empty)',
  '#/join/12345678': 'input',
};

test('a guest fetches no host’s code, and nothing for offline use until the podium', async ({
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, { projector: true, hands: ['1 2 3 4'] });
  const guest = await device('health', { serviceWorkers: 'allow' });
  const scripts = [];
  guest.on(
    'response',
    (response) => response.url().endsWith('.js') && scripts.push(response.text()),
  );
  await guest.clock.install();
  await guest.goto(guest.url().replace('health', `#/join/${code}`));
  const workersAfterWait = async () => {
    await guest.clock.runFor(2_000);
    return guest.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
  };
  await guest.getByText('1 round').waitFor();
  expect(await workersAfterWait()).toBe(0);
  await room.join(guest, 'Jo');
  await button(host, 'Start').click();
  await room.answerRight(guest);
  for (let times = 0; times < 4; times++) expect(await workersAfterWait()).toBe(0);
  const fetched = (await Promise.all(scripts)).join();
  // A guest's tickets, the host's saved room, and the form's reader of a teacher's files.
  const marks = ['ticket/', 'hosted-room', '.csv,.tsv'];
  expect(marks.map((mark) => fetched.includes(mark))).toEqual([true, false, false]);
  // Nor the other game, or a teacher's words.
  for (const mark of ['First to a tile', 'Create room', 'Export CSV'])
    expect(fetched, mark).not.toContain(mark);
  await button(host, 'Results').click();
  await expect(guest.getByText('Ready to play offline')).toBeVisible({ timeout: 30_000 });
});

for (const [hash, ready] of Object.entries(READY)) {
  test(`${hash} is ready in two round trips`, async ({ browser, server }) => {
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
      await page.waitForFunction(() => document.readyState !== 'loading');
      const named = await page
        .locator('link[href]')
        .evaluateAll((tags) => tags.map(({ href }) => new URL(href).pathname.slice(1)));
      release();
      await page.locator(ready).first().waitFor();
      // Join also asks whether the room is open, and doesn't wait to hear.
      const assets = [...files].filter((file) => file.endsWith('.js'));
      expect(assets.filter((file) => !named.includes(file))).toEqual([]);
      await page.close();
    }
  });
}
