import { readFileSync } from 'node:fs';
import { keptCoaches } from '../support/coach.ts';
import { button, downloaded, expect, newTab, test } from '../support/fixtures.ts';
import { buildEdited } from '../support/other-build.ts';
import * as room from '../support/room.ts';
import { staticHost } from '../support/static-host.ts';

const IMPORT = "import parity from '../../tests/builds/odd-or-even/manifest.ts';";

// A build is slow, so these tests share one, which has a third game and other words.
test.describe.configure({ mode: 'default' });
let next;
test.beforeAll(async () => {
  next = test.info().outputPath('app');
  await buildEdited(next, (code, id) => {
    if (id.endsWith('games/index.ts')) return IMPORT + code.replace('tiles]', 'tiles, parity]');
    return id.endsWith('/en.ts')
      ? code.replace(/Make 24 from four cards|Your top ten/, 'Version two')
      : null;
  });
});

test('a new version waits to be asked for, and a tab of the old one keeps working', async ({
  device,
}) => {
  const site = await staticHost('dist', {});
  const old = await device('#/24', { url: site.url, serviceWorkers: 'allow' });
  await expect(old.getByText('Ready to play offline')).toBeVisible();
  await old.evaluate(() => (window.neverReloaded = dispatchEvent(new Event('appinstalled'))));
  await expect.poll(() => keptCoaches(old)).toBe(1);

  site.folder = next;
  const home = await newTab(old, '#/');
  await home.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(home.getByText('A new version is ready.')).toBeVisible();
  await expect(home.getByText('Make 24 from four cards')).toBeVisible();
  await button(home, 'Update').click();
  await expect(home.getByText('Version two')).toBeVisible();

  site.stop();
  await expect(room.cardButtons(old)).toHaveCount(4);
  await room.openModes(old);
  await old.getByRole('link', { name: 'Sprint' }).click();
  await expect(old.getByText('They get harder')).toBeVisible();
  await old.evaluate(() => (location.hash = '#/2048'));
  await expect(button(old, 'New game')).toBeVisible();
  expect(await old.evaluate(() => window.neverReloaded)).toBe(true);

  await old.close();
  await home.reload();
  const versions = async () =>
    (await caches.keys()).filter((name) => name.startsWith('twofour ')).length;
  await expect.poll(() => home.evaluate(versions)).toBe(1);
  await home.evaluate(() => (location.hash = '#/2048'));
  await button(home, 'Hint').click();
  await room.expectStatus(home, /best/);
});

test('a third game, added by one line, goes through a room, a report, the CSV and a backup', async ({
  device,
  server,
}) => {
  const site = await staticHost(next, {
    signalling: { url: server.url, relay: true },
  });
  await server.stop();
  server.flags = ['--origin', site.url];
  await server.start();
  const go = (page, hash) => page.goto(site.url + hash);

  const host = await device('#/', { url: site.url });
  await host.getByRole('link', { name: 'Odd or even' }).click();
  await expect(host.getByText('Visit 1')).toBeVisible();
  await go(host, '#/host');
  await button(host, 'Odd or even').click();
  const code = await room.createRoom(host, {
    options: { 'Go to the next round automatically': false },
  });
  const jo = await room.join(await device(`#/join/${code}`, { url: site.url }), 'Jo');
  await button(host, 'Start').click();
  for (const [guess, next] of [
    ['odd', 'Next'],
    ['even', 'Results'],
  ]) {
    await button(jo, guess).click();
    await room.expectStatus(jo, /^Correct \+5/);
    await host.reload();
    await button(host, 'odd').click();
    await button(host, next).click();
  }
  await room.expectScores(jo, { Jo: '10', Hal: '5' });
  expect(readFileSync(await downloaded(host, 'Export CSV'), 'utf8')).toBe(
    '\ufeff"Guesser","Number 7","Number 8"\r\n"Jo","odd","even"\r\n"Hal","odd","odd"\r\n',
  );
  await go(host, '#/settings');
  const backup = await downloaded(host, 'Export backup');

  const other = await device('#/settings', { url: site.url });
  await other.getByLabel('Import backup').setInputFiles(backup);
  await expect(other.getByRole('row', { name: 'Visits to odd or even 1 0 0' })).toBeVisible();
  await button(other, 'Import').click();
  await room.expectStatus(other, /imported/);
  await go(other, '#/reports');
  await other.getByRole('link', { name: /Odd or even/ }).click();
  await expect(
    other.getByRole('table', { name: 'Guesses' }).getByRole('row', { name: 'Jo odd even' }),
  ).toBeVisible();
  await go(other, '#/parity');
  await expect(other.getByText('Visit 2')).toBeVisible();

  // A release without the game can't show the room, and says why.
  const without = await room.askToJoin(await device(`#/join/${code}`), 'Al');
  await expect(without.getByRole('alert')).toContainText('newer TwoFour');
  site.stop();
});
