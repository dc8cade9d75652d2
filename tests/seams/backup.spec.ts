import { readFileSync } from 'node:fs';
import { circle, expectBoard, figure, readBoard } from '../support/board.ts';
import { createClass, pupilsTable } from '../support/classes.ts';
import { button, downloaded, expect, test } from '../support/fixtures.ts';
import { handInLinkFor, setHomework } from '../support/homework.ts';
import { madeUpMatch, matchType } from '../support/matches.ts';
import * as room from '../support/room.ts';
import { putOldStorage, putRecords } from '../support/storage.ts';

// The fixtures are what the releases stored. They never change.
const BACKUP = 'tests/fixtures/backup-1.json';
const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));

const go = (page, hash) => page.goto(page.url().replace(/#.*/, hash));

async function offer(page, file) {
  await go(page, '#/settings');
  await page.getByLabel('Import backup').setInputFiles(file);
}

async function importFile(page, file) {
  await offer(page, file);
  await button(page, 'Import').click();
  await room.expectStatus(page, /^The backup was imported/);
}

async function expectFirstRelease(page) {
  await go(page, '#/2048');
  await expect(figure(page, 'Score')).toHaveText('516');
  await button(page, 'Statistics').click();
  await expect(page.getByRole('dialog')).toContainText('164');
  await go(page, '#/24/classic');
  await expect(page.getByRole('main')).toContainText('Score 1');
  await button(page, 'Statistics').click();
  await expect(page.getByRole('row', { name: /^Hard 3 100%/ })).toBeVisible();
  await page.clock.setFixedTime(new Date(2026, 11, 25, 12));
  await go(page, '#/24/daily');
  await expect(page.getByRole('main')).toContainText('1-day streak');
  await go(page, '#/top10');
  await expect(page.getByRole('row', { name: /^1 小明 84/ })).toBeVisible();
  await page.getByLabel('Game').selectOption('24');
  await expect(page.getByRole('row', { name: /^2 Hal −1/ })).toBeVisible();
  await expect(page.getByRole('option', { name: '三年二班' })).toBeAttached();
  await go(page, '#/reports');
  await page.locator('a.panel').last().click();
  await expect(page.getByRole('row', { name: /^1 2 3 4 1\/2/ })).toBeVisible();
  await go(page, '#/settings');
  await expect(page.getByLabel('Sounds')).toBeChecked();
  await expect(page.getByText('Damaged records')).toBeHidden();
}

test('the first release’s database opens whole, with its open room', async ({ device }) => {
  const page = await device('health');
  await putOldStorage(page, fixture('database-1'));
  await page.clock.setSystemTime(new Date(2026, 11, 25, 10));
  await page.goto(page.url().replace('health', '#/host'));
  await room.expectScores(page, { 小明: '84', Hal: '24' });
  await expectFirstRelease(page);
});

test('eed5ec0’s database opens to the screens that it showed', async ({ device }) => {
  const shown = fixture('shown-eed5ec0');
  const page = await device('health', {
    timezoneId: 'UTC',
    viewport: { width: 1024, height: 768 },
  });
  await putOldStorage(page, fixture('database-eed5ec0'));
  await page.clock.setSystemTime(shown.at.time);
  await page.goto(page.url().replace('health', '#/host'));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(shown.openRoom.title);
  await room.manage(page, 'Close room', 'Close room');

  await go(page, '#/classes/7a');
  await expect(page.getByRole('region', { name: 'Who is this?' })).toContainText('Zed');
  await expect(pupilsTable(page).getByRole('row', { name: /^Chloe Martin/ })).toContainText('50%');
  await go(page, '#/2048');
  await expectBoard(page, shown['2048']['4×4'].board);
  await expect(figure(page, 'Best')).toHaveText('2,444');
  await go(page, '#/24/practice');
  await room.expectValues(page, [18, 6, 5]);
  await go(page, '#/24/daily/2026-12-27');
  await expect(page.getByRole('main')).toContainText('3.5 of 5');
  await go(page, '#/duel');
  await expect(page.getByLabel('2 of 5 points')).toBeAttached();
  await go(page, shown.ownHomework.hash);
  await expect(page.getByText('Hand 2 of 3')).toBeVisible();
  await go(page, '#/settings');
  await expect(page.getByText(shown.setAside)).toBeVisible();
});

test('the first release’s backup opens whole, on a device that has had a look around', async ({
  device,
}) => {
  const page = await device('#/2048');
  await page.getByRole('grid').waitFor();
  await importFile(page, BACKUP);
  await expectFirstRelease(page);
  await offer(page, BACKUP);
  await expect(page.getByRole('dialog')).toContainText('already has everything');
});

test('a backup moves a game and holds no secret, and an old one undoes no play', async ({
  device,
}, info) => {
  const old = await device('#/host');
  await room.createRoom(old);
  await go(old, '#/2048');
  await old.getByRole('grid').waitFor();
  await circle(old, 20);
  const board = await readBoard(old);
  await go(old, '#/settings');
  const [download] = await Promise.all([
    old.waitForEvent('download'),
    button(old, 'Export backup').click(),
  ]);
  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  expect(readFileSync(file, 'utf8')).not.toMatch(/secret|token|ticket/);

  const fresh = await device('#/');
  await importFile(fresh, file);
  await go(fresh, '#/2048');
  await expectBoard(fresh, board);
  await circle(fresh, 8);
  const later = await readBoard(fresh);
  await offer(fresh, file);
  await expect(fresh.getByRole('dialog')).toContainText('own copy is newer');
  await button(fresh, 'Import').click();
  await room.expectStatus(fresh, /imported/);
  await go(fresh, '#/2048');
  await expectBoard(fresh, later);

  await offer(fresh, {
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: readFileSync(file).subarray(0, 200),
  });
  await expect(fresh.getByRole('alert')).toContainText('cut off');
});

test('ten lessons bring a reminder, and a class moves whole through a backup', async ({
  device,
}) => {
  const school = await device();
  const hash = await createClass(school, '7A', ['Amara Okafor']);
  const reminder = school.getByRole('link', { name: 'Make a backup' });
  const lessons = Array.from({ length: 10 }, (_, number) => [
    matchType,
    ...madeUpMatch(number, 'named:7a', { at: Date.now() - 1_000 }),
  ]);
  await putRecords(school, lessons);
  await school.reload();
  await reminder.click();
  const file = await downloaded(school, 'Export backup');
  await go(school, hash);
  await school.reload();
  const row = (page) => pupilsTable(page).getByRole('row', { name: /Amara Okafor/ });
  const figures = await row(school).textContent();
  await expect(reminder).toBeHidden();

  const home = await device();
  for (let time = 0; time < 2; time++) {
    await importFile(home, file);
    await go(home, hash);
    await expect(row(home)).toHaveText(figures);
  }
});

test('hand-ins bring the reminder too', async ({ device }) => {
  const page = await device();
  const names = [...'ABCDEFGHI'].map((letter) => `Pupil ${letter}`);
  await createClass(page, '7A', names);
  const link = await setHomework(page);
  const reminder = page.getByRole('link', { name: 'Make a backup' });
  await expect(reminder).toBeHidden();
  await button(page, 'Paste hand-ins').click();
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill(names.map((name) => handInLinkFor(link, name)).join('\n'));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Count/ })
    .click();
  await button(page, 'Close').first().click();
  await expect(reminder).toBeVisible();
});
