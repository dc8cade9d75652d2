import { chromium } from '@playwright/test';
import { launchOptions } from '../support/chromium.js';
import { button, expect, go, test } from '../support/fixtures.ts';
import { askToJoin, cardButtons } from '../support/room.ts';
import { staticHost } from '../support/static-host.ts';

test('after one visit under a sub-path it installs, and every solo screen and language works offline', async ({
  server,
}, info) => {
  const site = await staticHost('dist', { signalling: 'broken' });
  const context = await chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const page = await context.newPage();
  await page.goto(`${site.url}#/join/12345678`);
  await expect(page.getByText('Ready to play offline')).toBeVisible();
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);

  await askToJoin(page, 'Jo');
  await expect(page.getByRole('alert')).toContainText('config.json');
  site.config = { signalling: { url: server.url } };
  await server.stop();
  server.flags = ['--origin', site.url];
  await server.start();
  await askToJoin(page, 'Jo');
  await expect(page.getByRole('alert')).toContainText('room is no longer open');

  site.stop();
  await session.send('Network.clearBrowserCache');
  await page.reload();
  await askToJoin(page, 'Jo');
  await expect(page.getByRole('alert')).toContainText('Rooms need a connection');
  for (const [hash, text] of Object.entries({
    '2048': 'New game',
    '24': 'Hint',
    '24/daily': 'Today’s five hands',
    '24/solver/1-5-5-5': 'One way',
    top10: 'No scores yet',
    worksheet: 'Answers',
  })) {
    await go(page, `#/${hash}`);
    await expect(page.getByText(text)).toBeVisible();
  }
  await page.goto(`${site.url}%23/24/3-3-8-8`);
  await expect(cardButtons(page)).toHaveText(['3', '3', '8', '8']);
  await go(page, '#/host');
  await button(page, 'Projector').click();
  await button(page, 'Teams on one screen').click();
  await button(page, 'Start').click();
  await expect(cardButtons(page)).toHaveCount(4);
  await expect(page.getByRole('timer')).toBeVisible();
  await button(page, 'Show answer').click();
  await expect(page.getByText(/to make 24|no solution/)).toBeVisible();
  await go(page, '#/settings');
  for (const [language, title] of [
    ['繁體中文', '設定'],
    ['简体中文', '设置'],
  ]) {
    await button(page, language).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  }
  await context.close();
});
