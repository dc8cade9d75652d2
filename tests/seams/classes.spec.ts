import { readFileSync } from 'node:fs';
import { createClass, pupilsTable } from '../support/classes.ts';
import { button, downloaded, expect, go, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { doubleTap } from '../support/taps.ts';
import { likeLife, putLessons, REGISTER } from '../support/term.ts';

const rows = (page) => pupilsTable(page).locator('tbody tr');
const textbox = (page, name) => page.getByRole('textbox', { name });
const link = (page, name) => page.getByRole('link', { name });
const agree = (page, name) =>
  page
    .getByRole('dialog', { name, exact: true })
    .getByRole('button', { name, exact: true })
    .click();

/** Each row's name, lessons and hands solved. */
const expectRows = (page, starts) =>
  expect(rows(page)).toHaveText(
    starts.map(
      (start) => new RegExp(`^\\s*${start.replace(/[()]/g, '\\$&').replaceAll(' ', '\\s+')}\\s`),
    ),
  );

test('a class is made once, keeps what was typed, and is archived and restored', async ({
  device,
}) => {
  const page = await device('#/classes/nowhere');
  await expect(page.getByRole('alert')).toContainText('no such class');
  await link(page, 'My classes').click();
  await button(page, 'New class').click();
  await textbox(page, 'Class name').fill('7/A <b>');
  await textbox(page, 'Pupils').fill('Amy\n=Ben\nAmy');
  await page.reload();
  await button(page, 'New class').click();
  await doubleTap(button(page, 'Create class'));
  await expectRows(page, ['=Ben 0 0', 'Amy (1) 0 0', 'Amy (2) 0 0']);
  const first = new URL(page.url()).hash;
  expect(readFileSync(await downloaded(page, 'Export CSV'), 'utf8')).toContain(
    `"'=Ben",0,0,0,,,,\r\n"Amy (1)"`,
  );
  for (const names of ['Cy\nAmy', 'Cy']) {
    await button(page, 'Add pupils').click();
    await textbox(page, 'Pupils').fill(names);
    await button(page, 'Add').click();
    await expect(rows(page)).toHaveCount(4);
  }
  await expect(page.getByText('They are all on the list already')).toBeVisible();

  await link(page, 'Back').click();
  await button(page, 'New class').click();
  await expect(textbox(page, 'Pupils')).toHaveValue('');
  await textbox(page, 'Class name').fill('７/a <B>');
  await button(page, 'Create class').click();
  await expect(page.getByRole('alert')).toContainText('already have a class with this name');

  await go(page, first);
  await button(page, 'Class settings').click();
  await button(page, 'Archive class').click();
  await createClass(page, '7/A <b>');
  await expect(rows(page)).toHaveCount(0);
  await link(page, 'Back').click();
  await expect(link(page, '7/A')).toHaveCount(1);
  await page.getByText('Archived classes (1)').click();
  await link(page, '7/A').last().click();
  await button(page, 'Restore from the archive').click();
  await expect(page.getByRole('alert')).toContainText('Another class has this name');
  await button(page, 'Class settings').click();
  await textbox(page, 'Class name').fill('8A');
  await button(page, 'Rename').click();
  await button(page, 'Close').click();
  await button(page, 'Restore from the archive').click();
  await expect(button(page, 'Start a lesson')).toBeVisible();
  await expect(rows(page)).toHaveCount(4);
});

test('a real lesson counts, stays off the projector, and goes with its class', async ({
  device,
}) => {
  const host = await device('#/classes');
  const hash = await createClass(host, '7A', ['Amy Lee', 'Ben']);
  await button(host, 'Start a lesson').click();
  await button(host, 'Everyone has a device').click();
  const code = await room.createRoom(host, { projector: true, hands: ['1 2 3 4'] });
  const amy = await room.join(await device(`#/join/${code}`), 'amy');
  await button(host, 'Start').click();
  await room.answerRight(amy);
  await room.expectStatus(amy, /^Correct/);

  await go(host, hash);
  await expect(rows(host)).toHaveText([/^\s*Amy Lee\s*$/, /^\s*Ben\s*$/]);
  await host.getByLabel('Show pupils’ figures').check();
  await button(host, 'This is Amy Lee').click();
  await expectRows(host, ['Amy Lee 1 1', 'Ben 0 0']);
  await link(host, 'Amy Lee').click();
  await expect(host.getByRole('heading', { name: 'Amy Lee', level: 1 })).toBeVisible();
  await expect(host.getByRole('definition')).toHaveText(Array(4).fill('•••'));
  await expect(host.getByRole('main')).not.toContainText(/\d (of|\/) \d/);

  await go(host, hash);
  await button(host, 'Class settings').click();
  await button(host, 'Erase class').click();
  await expect(host.getByRole('dialog').last()).toContainText(/A room is open.*pupils \(2\)/);
  await agree(host, 'Erase class');
  await expect(button(host, 'New class')).toBeVisible();
  await expect(link(host, '7A')).toHaveCount(0);
});

test('history follows links, merges and deletions, also into a backup', async ({ device }) => {
  const page = await device('#/classes');
  const hash = await createClass(page, '7A', ['Amy', 'Ben', 'Benjamin', 'Cy']);
  const solves = { Amy: 9, Ben: 5, Dragon: 3, Eve: 2, Troll: 1 };
  await putLessons(
    page,
    '7A',
    Object.keys(solves),
    2,
    (name, _, hand) => hand < solves[name] && 5000,
  );
  const stranger = (name) => page.getByRole('group', { name });
  await stranger('Dragon').getByRole('combobox').selectOption('Cy');
  // The other rows move when this one goes.
  await expect(stranger('Dragon')).toBeHidden();
  await doubleTap(button(stranger('Eve'), 'Add as a pupil'));
  await button(stranger('Troll'), 'Delete').click();
  await agree(page, 'Delete');
  await expectRows(page, ['Amy 2 18', 'Ben 2 10', 'Benjamin 0 0', 'Cy 2 6', 'Eve 2 4']);
  await expect(page.getByText('Who is this?')).toBeHidden();

  await rows(page).nth(1).getByRole('link').click();
  await button(page, 'Merge into another pupil').click();
  await page.getByLabel('Pupil to keep').selectOption('Benjamin');
  await button(page, 'Merge').click();
  await expect(textbox(page, 'Pupil’s name')).toHaveValue('Benjamin');
  await textbox(page, 'Pupil’s name').fill('Benji');
  await button(page, 'Rename').click();
  await page.getByLabel('Level').selectOption('Hard');
  await expect(page.getByRole('article')).toContainText(/Benji.*Hard/s);
  await link(page, 'Back').click();
  await rows(page).getByRole('link', { name: 'Cy' }).click();
  await button(page, 'Not this pupil').click();
  await link(page, 'Back').click();
  await rows(page).getByRole('link', { name: 'Eve' }).click();
  await button(page, 'Delete pupil').click();
  await agree(page, 'Delete pupil');
  const after = ['Amy 2 18', 'Benji 2 10 50% 5.0 s Hard', 'Cy 0 0'];
  await expectRows(page, after);

  await go(page, '#/settings');
  const backup = await downloaded(page, 'Export backup');
  const other = await device('#/settings');
  await other.getByLabel('Import backup').setInputFiles(backup);
  await button(other, 'Import').click();
  await room.expectStatus(other, /^The backup was imported/);
  await go(other, hash);
  await expectRows(other, after);
  await expect(other.getByRole('group', { name: 'Dragon' })).toBeVisible();

  await button(other, 'Class settings').click();
  await button(other, 'Start a new term today').click();
  await expectRows(other, ['Amy 0 0', 'Benji 0 0', 'Cy 0 0']);
  await other
    .getByLabel('The term began on')
    .fill(new Date(Date.now() - 4 * 86_400_000).toLocaleDateString('sv'));
  await expectRows(other, ['Amy 1 9', 'Benji 1 5', 'Cy 0 0']);
  await button(other, 'Count everything').click();
  await expectRows(other, after);
});

test('a term of 35 pupils sorts, prints one page, and leads to its hardest hands', async ({
  device,
}) => {
  const page = await device('#/classes', { viewport: { width: 320, height: 568 } });
  const hash = await createClass(page, '7A', REGISTER);
  await putLessons(page, '7A', REGISTER, 8, likeLife(8));
  const row = (name) => rows(page).filter({ hasText: name });
  for (const number of [1, 2]) {
    await button(page, `This is Sam Taylor (${number})`).first().click();
    await expect(row(`Sam Taylor (${number})`)).toContainText('Steady');
  }
  await expect(row('Ben Okafor')).toContainText('Improving');
  await expect(row('Chloe Martin')).toContainText('Slipping');
  await expect(row('Needs help')).toHaveText([/Daniel Kim/, /Isla Murray/]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const solved = page.getByRole('columnheader', { name: 'Solved' });
  for (const direction of ['ascending', 'descending']) {
    await button(page, 'Solved').click();
    await expect(solved).toHaveAttribute('aria-sort', direction);
  }
  await page.reload();
  await expect(rows(page).last()).toContainText('Needs help');

  await row('Daniel Kim').getByRole('link').click();
  await expect(link(page, 'Worksheet of the missed hands')).toHaveAttribute(
    'href',
    /^#\/worksheet(\/[\d-]+){20}$/,
  );
  const pdf = await page.pdf({ format: 'A4' });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.emulateMedia({ media: 'print' });
  await expect(
    page.locator('button, a, input, select, summary').filter({ visible: true }),
  ).toHaveCount(0);
  const printed = await page.locator('body').innerText();
  expect(REGISTER.filter((name) => printed.includes(name))).toEqual(['Daniel Kim']);
  await page.emulateMedia({ media: 'screen' });

  await go(page, hash);
  const [, hardest] = (await link(page, 'Make a worksheet').getAttribute('href'))
    .slice(2)
    .split('/');
  await button(page, 'Play them in a room').click();
  await expect(button(page, 'Projector')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'I play too').click();
  await room.createRoom(page);
  await button(page, 'Start').click();
  expect((await room.cardsOn(page)).sort().join('-')).toBe(hardest);
});
