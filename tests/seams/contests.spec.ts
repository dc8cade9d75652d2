import en from '../../src/games/twenty-four/words/en.ts';
import { createClass, pupilsTable } from '../support/classes.ts';
import { button, downloaded, expect, go, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { solveByTaps } from '../support/tour/duel.ts';

const NAMES = ['Ava', 'Ben', 'Chloe', 'Diego', 'Eve'];
const link = (page, name) => page.getByRole('link', { name });
const rowOf = (page, name) => pupilsTable(page).getByRole('row', { name: new RegExp(`^${name}`) });
const expectPoints = (page, points) =>
  expect(page.getByRole('group', { name: 'Teams' }).locator('b')).toHaveText(points.map(String));

async function onAnotherComputer(device, page, hash) {
  await go(page, '#/settings');
  const file = await downloaded(page, 'Export backup');
  const other = await device('#/settings');
  await other.getByLabel('Import backup').setInputFiles(file);
  await button(other, 'Import').click();
  await room.expectStatus(other, /^The backup was imported/);
  await go(other, hash);
  return other;
}

test('a family’s teams score by tap, key and clicker, through a reload, and play twice', async ({
  device,
}) => {
  const page = await device('#/');
  await link(page, 'Teams').click();
  await button(page, 'Start').click();
  await room.answerWrong(page);
  await room.expectStatus(page, /^Wrong|^Not/);
  await button(page, 'Next hand').click();
  await solveByTaps(page, en.hand);
  await room.expectStatus(page, /Whose point/);
  await button(page, 'Point to Team 2').click();
  await button(page, 'Undo point').click();
  await page.keyboard.press('1');
  await expectPoints(page, [1, 0]);
  const cards = await room.cardsOn(page);
  await page.reload();
  await expectPoints(page, [1, 0]);
  expect(await room.cardsOn(page)).toEqual(cards);
  for (const key of ['Up', 'Up', 'Down', 'Down', 'Down']) await page.keyboard.press(`Page${key}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hand 3 of 10');
  await button(page, 'Point to Team 1').click();
  await expectPoints(page, [2, 1]);
  for (let hand = 3; hand < 10; hand++) await button(page, 'Next hand').click();
  await button(page, 'See result').click();
  await page.reload();
  await expect(page.getByText('Team 1 wins')).toBeVisible();
  await button(page, 'Play again').click();
  await expectPoints(page, [0, 0]);
});

test('a class’s teams are a lesson for those who were there, and change nobody’s own figures', async ({
  device,
}) => {
  const page = await device('#/classes');
  const hash = await createClass(page, '7A', NAMES);
  const openTeams = async () => {
    for (const name of ['Start a lesson', 'Teams on one screen']) await button(page, name).click();
  };
  await openTeams();
  await page.getByLabel('Name of team 1').fill('Owls');
  await button(page, 'Eve').click();
  await button(page, 'Draw at random').click();
  const owls = page.getByRole('list', { name: 'Owls' }).locator('bdi');
  const members = await owls.allTextContents();
  await button(page, 'Start').click();
  const picked = [];
  while (picked.length < 4) {
    await button(page, 'Pick someone').click();
    picked.push(await page.locator('.picked > bdi').textContent());
    await page.reload();
  }
  expect(picked.sort()).toEqual(NAMES.slice(0, 4));
  await button(page, 'Point to Owls').click();
  await button(page, 'Points and keys').click();
  await button(page, 'End match').click();
  await button(page.getByRole('dialog').nth(1), 'End match').click();
  await expect(page.getByText('Owls wins')).toBeVisible();
  await link(page, 'Report').click();
  await expect(page.getByRole('row', { name: /Owls \(/ }).first()).toBeVisible();
  await go(page, hash);
  await openTeams();
  await expect(owls).toHaveText(members);

  const other = await onAnotherComputer(device, page, hash);
  const member = members.find((name) => name !== 'Eve');
  await expect(rowOf(other, member).getByRole('cell').first()).toHaveText('1');
  await expect(rowOf(other, 'Eve').getByRole('cell').first()).toHaveText('0');
  await expect(pupilsTable(other).locator('tbody')).not.toContainText('%');
  await link(other, member).first().click();
  await expect(other.getByText('Owls · 1 point · place 1 of 2')).toBeVisible();
});

test('several on one tablet join a class’s room as a team, and each is credited', async ({
  device,
}) => {
  const teacher = await device('#/classes');
  const hash = await createClass(teacher, '7A', NAMES);
  for (const name of ['Start a lesson', 'Everyone has a device'])
    await button(teacher, name).click();
  const code = await room.createRoom(teacher, { projector: true, hands: ['1 2 3 4'] });
  const tablet = await room.askToJoin(await device(`#/join/${code}`), 'Ava, Diego and Chloe');
  await button(tablet, 'Join as a team').click();
  await expect(button(tablet, 'Leave')).toBeVisible();
  await button(teacher, 'Start').click();
  await room.cardsOn(tablet);
  await tablet.reload();
  await room.answerRight(tablet);
  await button(teacher, 'Results').click();
  await room.manage(teacher, 'Close room', 'Close room');
  await go(teacher, hash);
  for (const name of NAMES)
    await expect(rowOf(teacher, name).getByRole('cell').first()).toHaveText(
      /^[ACD]/.test(name) ? '1' : '0',
    );
  await expect(pupilsTable(teacher).locator('tbody')).not.toContainText('%');
});

test('the host’s teams are ranked by points a player', async ({ device }) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, { projector: true, hands: ['1 2 3 4'] });
  const guests = [];
  for (const name of NAMES.slice(0, 3))
    guests.push(await room.join(await device(`#/join/${code}`), name));
  const dialog = await room.manage(host);
  await dialog.getByLabel('Teams', { exact: true }).selectOption('2 teams');
  for (const [name, team] of Object.entries({ Ava: 0, Ben: 0, Chloe: 1 }))
    await dialog.getByLabel(`Team of ${name}`).selectOption({ label: `Team ${team + 1}` });
  await host.keyboard.press('Escape');
  await button(host, 'Start').click();
  const [ava, ben, chloe] = guests;
  await room.answerRight(chloe);
  await room.expectStatus(chloe, /^Correct/);
  await host.reload();
  await room.answerRight(ava);
  await room.answerRight(ben);
  for (const page of [ava, ben]) await room.expectStatus(page, /^Correct/);
  await button(host, 'Results').click();
  // Two who each have a point are level with one who has.
  const rows = host.getByRole('table', { name: 'Teams' }).getByRole('row', { name: /^1 .*Team/ });
  await expect(rows).toHaveCount(2);
});

test('marks join the term, can be changed, and seed a knockout that goes on elsewhere', async ({
  device,
}) => {
  const page = await device('#/classes');
  const hash = await createClass(page, '7A', NAMES);
  await button(page, 'Enter marks').click();
  const cell = (name) => page.getByRole('textbox', { name });
  await cell('Ava').focus();
  await page.keyboard.type('25\n12\n');
  await expect(page.getByRole('listitem').filter({ hasText: 'Ava' })).toContainText('from 0 to 20');
  await page.reload();
  await button(page, 'Save marks').click();
  await expect(cell('Ava')).toBeFocused();
  await cell('Ava').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'Name\tMark\nEve\t19\nava\t10\nDiego\t4\nChloe\t15');
    input.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await page.getByLabel('Cards', { exact: true }).fill('3 3 8 8');
  await page.getByLabel('The pupil’s answer').fill('8/(3-8/3)');
  await button(page, 'Check').click();
  await expect(page.getByText(/^Correct/)).toBeVisible();
  await button(page, 'Save marks').click();
  await expect(rowOf(page, 'Ava')).toContainText('50%');
  await link(page, /On paper · 5 marked/).click();
  await cell('Ava').fill('18');
  await button(page, 'Save marks').click();
  await expect(rowOf(page, 'Ava')).toContainText('90%');

  await button(page, 'New knockout').click();
  await page.getByLabel('Seeded by').selectOption('Paper: Make 24');
  await page.getByLabel('Who plays').selectOption('The top 4');
  await button(page, 'Make the bracket').click();
  await button(page, 'Next: Eve v Ben').click();
  await button(page, 'Ben won').click();
  await button(page, 'Next: Ava v Chloe').click();
  await button(page, 'Play the duel').click();
  await page.getByLabel('Points to win').selectOption('1');
  await button(page, 'Start').click();
  await solveByTaps(page.getByRole('region', { name: 'Chloe' }), en.hand);
  await button(page, 'Back to the bracket').click();
  await page.reload();
  await expect(button(page, 'Next: Ben v Chloe')).toBeVisible();

  const other = await onAnotherComputer(device, page, hash);
  await expect(rowOf(other, 'Ava')).toContainText('90%');
  await link(other, /7A · Knockout/).click();
  await button(other, 'Next: Ben v Chloe').click();
  await button(other, 'Ben won').click();
  await expect(other.getByText('Ben wins')).toBeVisible();
  await other.getByRole('button', { name: /Eve.*Ben/ }).click();
  await button(other, 'Eve won').click();
  await button(other, 'Correct the result').click();
  await expect(button(other, 'Next: Eve v Chloe')).toBeVisible();
});

test('a contest paper has two versions, and keeps them through a reload', async ({ device }) => {
  const page = await device('#/worksheet');
  await button(page, 'Contest paper').click();
  await page.getByLabel('Versions A and B').check();
  await page.getByLabel('Title').fill('Spring cup');
  const keys = await page.locator('.answers').allTextContents();
  expect(new Set(keys).size).toBe(2);
  await page.reload();
  await expect(page.locator('.answers')).toHaveText(keys);
  await expect(page.getByText('You have 20 minutes.')).toHaveCount(2);
  await expect(page.getByText('Spring cup')).toHaveCount(4);
  expect(
    (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g),
  ).toHaveLength(3);
});

test('a result stays with its own pupil through a merge, a move to another class and an erasure', async ({
  device,
}) => {
  const page = await device('#/classes');
  const other = await createClass(page, '7B', ['Ava']);
  const hash = await createClass(page, '7A', NAMES);
  await button(page, 'Enter marks').click();
  await page.getByRole('textbox', { name: 'Ben' }).fill('12');
  await page.getByRole('textbox', { name: 'Chloe' }).fill('15');
  await button(page, 'Save marks').click();
  await link(pupilsTable(page), 'Ben').click();
  await button(page, 'Merge into another pupil').click();
  await page.getByLabel('Pupil to keep').selectOption('Chloe');
  await button(page, 'Merge').click();
  await expect(page.getByRole('textbox', { name: 'Pupil’s name' })).toHaveValue('Chloe');
  await go(page, hash);
  await expect(rowOf(page, 'Chloe')).toContainText('75%');

  const openTeams = async () => {
    for (const name of ['Start a lesson', 'Teams on one screen']) await button(page, name).click();
  };
  await openTeams();
  await page.getByLabel('Name of team 1').fill('Eve’s Owls');
  for (const name of ['Start', 'Point to Eve’s Owls']) await button(page, name).click();
  await go(page, hash);
  await link(pupilsTable(page), 'Eve').click();
  await button(page, 'Delete pupil').click();
  await button(page.getByRole('dialog'), 'Delete pupil').click();
  await expect(rowOf(page, 'Ava')).toBeVisible();
  await openTeams();
  await expect(page.getByLabel('Name of team 1')).toHaveValue('');
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog')).toContainText('ends the match that is under way');

  await go(page, '#/reports');
  await page.locator('a.panel').first().click();
  await button(page, 'Move to another class').click();
  await page.getByRole('dialog').getByRole('combobox').selectOption('7B');
  await button(page, 'Move').click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('7B');
  await go(page, other);
  await expect(page.getByRole('region', { name: 'Who is this?' })).toContainText('Ava');
  await expect(rowOf(page, 'Ava').getByRole('cell').first()).toHaveText('0');
});
