import { readFileSync } from 'node:fs';
import { button, downloaded, expect, test } from '../support/fixtures.ts';
import { buildEdited } from '../support/other-build.ts';
import * as room from '../support/room.ts';
import { staticHost } from '../support/static-host.ts';

const LINE = "export { default as parity } from './odd-or-even/manifest.ts';";

test('a third game, added by one line, goes through a room, a report, the CSV and a backup', async ({
  device,
  server,
}, info) => {
  await buildEdited(info.outputPath('app'), (code, id) =>
    id.endsWith('games/index.ts') ? code + LINE : null,
  );
  const site = await staticHost(info.outputPath('app'), {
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
