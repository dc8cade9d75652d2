import { readFileSync } from 'node:fs';
import { button, expect, go, test } from '../support/fixtures.ts';
import { cardButtons } from '../support/room.ts';
import { staticHost } from '../support/static-host.ts';

test('a link that a chat has changed opens, on our server and on static hosts', async ({
  device,
  server,
}) => {
  const site = await staticHost('dist', {});
  const page = await device('#/24/3-3-8-8，快来');
  async function expectPuzzle(url) {
    await expect(page).toHaveURL(`${url}#/24/3-3-8-8`);
    await expect(cardButtons(page)).toHaveText(['3', '3', '8', '8']);
  }
  await expectPuzzle(server.url);
  await go(page, '#/nowhere');
  await expect(page.getByRole('alert')).toContainText('Copy the whole link');
  await go(page, '#%2F24%2F3-3-8-8&shareTo=weixin');
  await expectPuzzle(server.url);
  await page.goto(`${server.url}%23/24/3-3-8-8).`);
  await expectPuzzle(server.url);
  await page.goto(`${server.url}。`);
  await expect(page.getByText('Host a room')).toBeVisible();
  // What hosts answer to a path that they don't have.
  for (const file of ['dist/404.html', 'dist/index.html']) {
    site.intercept = ({ url }, response) =>
      /%23\/24\/3/.test(url) &&
      response.writeHead(404, { 'Content-Type': 'text/html' }).end(readFileSync(file));
    await page.goto(`${site.url}%23/24/3-3-8-8。`, { waitUntil: 'commit' });
    await expectPuzzle(site.url);
  }
  site.stop();
});

test('shared text holds its link, once', async ({ device }) => {
  const init = () => (navigator.share = async (shared) => void (window.shared = shared));
  const page = await device('#/classes', { init });
  await button(page, 'New class').click();
  await page.getByRole('textbox', { name: 'Class name' }).fill('7A');
  for (const name of ['Create class', 'Set homework', 'Create link', 'Share'])
    await button(page, name).click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toEqual({ text: expect.stringMatching(/^Homework for 7A.*\nhttp\S+#\/homework\/\w+$/) });
});
