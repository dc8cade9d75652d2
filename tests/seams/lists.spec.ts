import { readFileSync } from 'node:fs';
import { button, expect, test } from '../support/fixtures.ts';
import { staticHost } from '../support/static-host.ts';
import { workbook } from '../support/workbook.ts';

async function openDialog(page) {
  await page.getByText('More options').click();
  await button(page, 'Your own hands').click();
  return page;
}

const choose = (page, label, name, bytes) =>
  page
    .getByLabel(label)
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });
const open = (page, name, bytes) => choose(page, 'Open a text or CSV file', name, bytes);
const box = (page) => page.locator('textarea');
const expectRows = (page, rows) =>
  expect(page.getByRole('list', { name: 'Preview' }).getByRole('listitem')).toHaveText(rows);

test('a text file reads the same in each encoding that teachers save', async ({ device }) => {
  const page = await openDialog(await device('#/host'));
  const text = '題目\n3、3、8、8';
  // With no mark, it takes more than a line of UTF-16 to tell.
  const longer = `${text}\n2 4 6 8\n1 2 3 4`;
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  const legacy = (bytes) => Buffer.from(bytes, 'latin1');
  for (const [bytes, expected = text] of [
    [text],
    [`\ufeff${text}`],
    [utf16(`\ufeff${text}`)],
    [utf16(`\ufeff${text}`).swap16()],
    [utf16(longer), longer],
    [utf16(longer).swap16(), longer],
    [legacy('\xcc\xe2\xc4\xbf\n3\xa1\xa23\xa1\xa28\xa1\xa28'), '题目\n3、3、8、8'],
    [legacy('\xc3\x44\xa5\xd8\n3\xa1\x423\xa1\x428\xa1\x428')],
    [legacy('\xdcbung\n3\x963\x968\x968'), 'Übung\n3–3–8–8'],
  ]) {
    await box(page).fill('');
    await open(page, 'hands.csv', bytes);
    await expect(box(page)).toHaveValue(expected);
    await expect(page.getByRole('list', { name: 'Preview' })).toContainText('3 3 8 8');
  }
});

test('every sheet of a workbook is read, and a long one gives its first 200 hands', async ({
  device,
}) => {
  const page = await openDialog(await device('#/host'));
  const first = [['Round 1'], ['No.', 'A', 'B', 'C', 'D'], [1, 3, 3, 8, 8], [2, 6, 6, 6]];
  await open(
    page,
    'hands.xlsx',
    workbook(first, [
      ['Hand', 'Stars'],
      ['2,4,6,8', 1],
    ]),
  );
  await expectRows(page, [
    /S1/,
    /title/,
    /title/,
    /3 3 8 8/,
    /Line 5.*has 3/,
    /S2/,
    /title/,
    /2 4 6 8/,
  ]);

  // Large enough that the unzipper would want a worker.
  const long = Array.from({ length: 5_000 }, (_, index) => [index + 1, '1 2 3 4', 4.5, 'easy']);
  await open(page, 'long.xlsx', workbook(long));
  await expect(page.getByRole('alert')).toContainText('5000 hands. Only the first 200');
  await button(page, 'Use 200 hands').click();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a table that reads two ways shows the guess, and takes other columns', async ({ device }) => {
  const page = await openDialog(await device('#/host'));
  await box(page).fill('2,3,3,8,8\n1,2,4,6,8');
  await expect(page.getByText('Cards from columns 1, 2, 3, 4')).toBeVisible();
  await expectRows(page, [/2 3 3 8/, /1 2 4 6/]);
  await page.getByLabel('Column 1').uncheck();
  await expectRows(page, [/has 3/, /has 3/]);
  await page.getByLabel('Column 5').check();
  await box(page).fill('2,3,3,8,8\n1,2,4,6,9');
  await expectRows(page, [/3 3 8 8/, /2 4 6 9/]);
  await button(page, 'Use 2 hands').click();
  await button(page, 'Your own hands').click();
  await expect(box(page)).toHaveValue('3 3 8 8\n2 4 6 9');
});

test('a file that can’t be used says why, and leaves the typed list alone', async ({ device }) => {
  const page = await openDialog(await device('#/host'));
  await box(page).fill('3 3 8 8');
  for (const [name, bytes, message] of [
    ['a.pdf', '%PDF-1.4\n1 2 3 4', 'can’t be read'],
    ['a.txt', ' '.repeat(2 ** 20 + 1), 'over 1 MB'],
    ['a.xlsx', workbook([[1, 2, 3, 4]]).subarray(0, 200), 'can’t be read'],
    ['a.docx', workbook([[1, 2, 3, 4]]), 'can’t be read'],
  ]) {
    await box(page).press('Space');
    await expect(page.getByRole('alert')).toBeHidden();
    await open(page, name, bytes);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(button(page, 'Use 1 hand')).toBeEnabled();
  }
  await page.reload();
  await expect(box(await openDialog(page))).toHaveValue(/^3 3 8 8/);
});

test('readers are fetched only when needed, and one that fails says so', async ({ device }) => {
  const page = await device('health');
  const asked = [];
  let failing = /assets\/(list-|jschardet).*js$/;
  await page.route('**/assets/*', (route) => {
    asked.push(route.request().url());
    return failing?.test(route.request().url()) ? route.abort() : route.continue();
  });
  await page.goto(page.url().replace('health', '#/host'));
  await button(page, 'Create room').waitFor();
  expect(asked.join()).not.toMatch(/assets\/(list-|jschardet|workbook)/);
  // Papa Parse has no file of its own to be known by.
  const fetched = asked.map((url) => readFileSync(`dist${new URL(url).pathname}`, 'utf8'));
  expect(fetched.filter((code) => code.includes('BAD_DELIMITERS'))).toHaveLength(0);
  await box(await openDialog(page)).fill('3 3 8 8');
  await expect(page.getByRole('alert')).toContainText('preview could not be loaded');
  failing = /jschardet/;
  await button(page, 'Try again').click();
  await expectRows(page, [/3 3 8 8/]);
  expect(asked.join()).not.toMatch(/jschardet|workbook/);
  await open(page, 'a.txt', '2 4 6 8');
  await expect(page.getByRole('alert')).toContainText('reader could not be loaded');
  failing = null;
  await open(page, 'a.txt', '2 4 6 8');
  await expectRows(page, [/2 4 6 8/]);
});

test('the offline copy gains jschardet only when a text file is opened', async ({ device }) => {
  const site = await staticHost('dist', {});
  const page = await device('#/', { url: site.url, serviceWorkers: 'allow' });
  await expect(page.getByText('Ready to play offline').first()).toBeVisible({ timeout: 30_000 });
  const kept = () =>
    page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url).join();
    });
  expect(await kept()).not.toContain('jschardet');
  await page.goto(`${site.url}#/host`);
  await open(await openDialog(page), 'a.txt', '3 3 8 8');
  await expect.poll(kept).toContain('jschardet');
  site.stop();
  await page.reload();
  await open(await openDialog(page), 'a.txt', '2 4 6 8');
  await expectRows(page, [/2 4 6 8/]);
  await open(page, 'a.xlsx', workbook([[1, 2, 3, 4]]));
  await expectRows(page, [/1 2 3 4/]);
});

test('a backup is read in UTF-16, and refused in a code page that spoilt its names', async ({
  device,
}) => {
  const text = readFileSync('tests/fixtures/backup-1.json', 'utf8');
  const page = await device('#/settings');
  const latin = text.replace('小明', 'Zoë').replace(/[^ -\xff]/g, '?');
  await choose(page, 'Import backup', 'a.json', Buffer.from(latin, 'latin1'));
  await expect(page.getByText('UTF-8')).toBeVisible();
  for (const bytes of [Buffer.from(`\ufeff${text}`, 'utf16le'), text.replace('小明', '小\ufffd')]) {
    await page.reload();
    await choose(page, 'Import backup', 'a.json', bytes);
    await expect(button(page, 'Import')).toBeVisible();
  }
});
