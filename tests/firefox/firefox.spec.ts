import { firefox } from '@playwright/test';
import { circle, expectBoard, figure, readBoard } from '../support/board.ts';
import { findOnPath } from '../support/chromium.js';
import { keptCoaches } from '../support/coach.ts';
import { button, expect, expectNoScroll, test as base } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

/** Firefox logs this, and nothing is thrown, when a page closes a socket that is still opening. */
const SOCKET_NOTE =
  /^(Firefox can’t establish a connection to the server at|The connection to) ws:/;

const test = base.extend({
  /** The system's own Firefox, driven over WebDriver BiDi. */
  fox: async ({ server }, use) => {
    const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox']);
    if (!executablePath)
      throw new Error('Install Firefox (Debian: firefox-esr), or set FIREFOX_PATH.');
    const browser = await firefox.launch({
      channel: 'moz-firefox',
      executablePath,
      firefoxUserPrefs: {
        // Hidden addresses need multicast, which containers often lack.
        'media.peerconnection.ice.obfuscate_host_addresses': false,
      },
    });
    const page = await browser.newPage({
      viewport: { width: 500, height: 700 },
    });
    const errors = [];
    page.on('pageerror', ({ message }) => SOCKET_NOTE.test(message) || errors.push(message));
    await page.goto(server.url);
    await use(
      Object.assign(page, { visit: (hash) => page.evaluate((to) => (location.hash = to), hash) }),
    );
    await browser.close();
    expect(errors).toEqual([]);
  },
});

test('solo 24 and 2048 play, save, coach and work offline', async ({ fox, server }) => {
  await expect(fox.locator('footer')).toContainText('Ready to play offline');
  await fox.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect.poll(() => keptCoaches(fox)).toBe(1);
  await server.stop();
  await fox.reload();
  await fox.visit('#/24');
  await room.cardsOn(fox);
  await room.answerRight(fox);
  await room.expectStatus(fox, /^Correct/);

  await fox.visit('#/2048');
  const { x, y } = await fox.getByRole('grid').boundingBox();
  await circle(fox, 30);
  const before = await readBoard(fox);
  for (const [across, down] of [
    [80, 0],
    [0, 80],
    [-80, 0],
  ]) {
    await fox.mouse.move(x + 150, y + 150);
    await fox.mouse.down();
    await fox.mouse.move(x + 150 + across, y + 150 + down, { steps: 4 });
    await fox.mouse.up();
  }
  const board = await readBoard(fox);
  expect(board).not.toEqual(before);
  await fox.reload();
  await expectBoard(fox, board);
  await button(fox, 'Hint').click();
  await room.expectStatus(fox, /best/);
  await expectNoScroll(fox);
  await fox.getByRole('button', { name: 'Game menu' }).click();
  await fox.getByRole('link', { name: 'Review' }).click();
  await expect(fox.getByRole('slider')).toBeVisible();
});

test('a Firefox guest plays 24 and a race with a Chromium host, over WebRTC', async ({
  fox,
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, { hands: ['1 2 3 4'], options: { Time: '5 min' } });
  await fox.visit(`#/join/${code}`);
  await room.join(fox, '小狐');
  await expect((await room.manage(host)).getByText(/^direct/)).toBeVisible();
  await host.keyboard.press('Escape');
  await button(host, 'Start').click();
  await room.cardsOn(fox);
  await fox.reload();
  await room.answerRight(fox);
  await room.answerWrong(host);
  await room.expectScores(fox, { 小狐: '1', Hal: '−1' });

  for (const name of ['Change the game', '2048 race', 'Done', 'Start'])
    await button(host, name).click();
  await fox.getByRole('grid').waitFor();
  await circle(fox, 20);
  const score = await figure(fox, 'Score').textContent();
  await expect(host.getByRole('list', { name: 'Nearest rivals' })).toContainText(`小狐 ${score}`);
});

test('a Firefox host judges a Chromium guest', async ({ fox, device }) => {
  await fox.visit('#/host');
  const code = await room.createRoom(fox);
  const jo = await room.join(await device(`#/join/${code}`), 'Jo');
  await button(fox, 'Start').click();
  await room.answerRight(jo);
  await room.expectStatus(jo, /^Correct/);
  await expect((await room.manage(fox)).getByText(/^direct/)).toBeVisible();
});
