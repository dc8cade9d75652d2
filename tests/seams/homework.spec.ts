import { pack } from '../../src/core/packing.ts';
import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { button, expect, go, newTab, test } from '../support/fixtures.ts';
import { handInLinkFor, hashOf, linkIn, setHomework } from '../support/homework.ts';
import * as room from '../support/room.ts';

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const homeworkRow = (page) => page.getByRole('button', { name: /\d of \d done/ });

async function teacherOf(device, pupils = 'Amy\nBen\nCal') {
  const page = await device('#/classes');
  await button(page, 'New class').click();
  await page.getByRole('textbox', { name: 'Class name' }).fill('7A');
  await page.getByRole('textbox', { name: 'Pupils' }).fill(pupils);
  await button(page, 'Create class').click();
  await button(page, 'Set homework').waitFor();
  return page;
}

async function begin(page, name) {
  await nameField(page).or(button(page, 'Someone else')).waitFor();
  if (await button(page, 'Someone else').isVisible()) await button(page, 'Someone else').click();
  await nameField(page).fill(name);
  await button(page, 'Start').click();
}

async function solveHand(page, next, count) {
  const [solution] = solve(await room.cardsOn(page, count));
  const field = page.getByRole('textbox', { name: 'Your answer' });
  if (!(await field.isVisible())) await button(page, 'Type').click();
  await field.fill(solution);
  await field.press('Enter');
  await room.expectStatus(page, /^\s*Correct/);
  await button(page, next).click();
}

test('ten hands are done offline, over a reload and two tabs, and handed in once', async ({
  device,
}) => {
  const teacher = await teacherOf(device);
  const link = await setHomework(teacher);
  const pupil = await device('', { url: link });
  await button(pupil, 'Start').click();
  await expect(pupil.getByRole('alert')).toHaveText('Enter a name.');
  await begin(pupil, 'amy');
  await solveHand(pupil, 'Next hand');
  const cards = await room.cardsOn(pupil);
  await pupil.reload();
  expect(await room.cardsOn(pupil)).toEqual(cards);

  const tab = await newTab(pupil, hashOf(link));
  await button(tab, 'amy').click();
  await tab.getByRole('button', { name: 'Show answer' }).click();
  await button(tab, 'Next hand').click();
  await expect(heading(pupil, 'Hand 3 of 10')).toBeVisible();
  await tab.close();
  await pupil.context().setOffline(true);
  for (let hand = 3; hand <= 10; hand++)
    await solveHand(pupil, hand < 10 ? 'Next hand' : 'See result');
  await expect(heading(pupil, '9 of 10')).toBeVisible();
  const handIn = await linkIn(pupil, 'Hand-in link');
  await pupil.context().setOffline(false);
  await pupil.reload();
  expect(await linkIn(pupil, 'Hand-in link')).toBe(handIn);

  await go(pupil, hashOf(handIn));
  await expect(pupil.getByRole('alert')).toContainText('your own hand-in link');
  await pupil.getByRole('link', { name: 'Back to your homework' }).click();
  await expect(heading(pupil, '9 of 10')).toBeVisible();

  // The pupil came by the network's address, and the teacher's classes are under localhost.
  await teacher.goto(handIn);
  await room.expectStatus(teacher, /^\s*Handed in/);
  await teacher.reload();
  await room.expectStatus(teacher, /^\s*Already handed in/);
  await teacher.getByRole('link', { name: 'Open 7A' }).click();
  await expect(homeworkRow(teacher)).toContainText('1 of 3 done');
  const pupils = teacher.getByRole('table', { name: 'Pupils' });
  await expect(pupils.getByRole('row', { name: /Amy/ })).toHaveAccessibleName(/\b9\b/);
});

test('a room takes in two siblings’ homework, and tells the device its level', async ({
  device,
}) => {
  const teacher = await teacherOf(device);
  const link = await setHomework(teacher, { 'Number of hands': '1' });
  const ownLevels = await setHomework(teacher, { 'What to set': 'Each pupil’s own level' });
  const classPage = await newTab(teacher, hashOf(teacher.url()));

  const pupil = await device(hashOf(link));
  await begin(pupil, 'Amy');
  await solveHand(pupil, 'See result');
  await expect(pupil.getByRole('img', { name: 'QR code of your work' })).toBeVisible();
  await expect(pupil.getByText('hands itself in')).toHaveCount(0);
  await button(pupil, 'Someone else’s turn').click();
  await begin(pupil, 'Ben');
  await solveHand(pupil, 'See result');

  await go(teacher, '#/host');
  await teacher.getByLabel('Class', { exact: true }).selectOption('7A');
  const code = await room.createRoom(teacher, { options: { 'Everyone at their own level': true } });
  await go(pupil, `#/join/${code}`);
  await pupil
    .getByRole('group', { name: "Who's playing?" })
    .getByRole('button', { name: 'Amy' })
    .click();
  await expect(pupil.getByText('Handed in: 2 pupils’ homework')).toBeVisible();
  await expect(homeworkRow(classPage).last()).toContainText('2 of 3 done');

  await button(teacher, 'Manage room').click();
  await teacher.getByRole('combobox', { name: /Amy/ }).selectOption('Starter');
  await pupil.reload();
  const tab = await newTab(pupil, hashOf(link));
  await button(tab, 'Ben').click();
  await expect(tab.getByText('Your teacher has it')).toBeVisible();
  await go(tab, hashOf(ownLevels));
  await expect(async () => {
    await tab.reload();
    await button(tab, 'Amy').click();
    await expect(heading(tab, 'Hand 1 of 10')).toBeVisible({ timeout: 1_000 });
  }).toPass();
  await solveHand(tab, 'Next hand', 3);
  await button(tab, 'Whose homework').click();
  await button(tab, 'Someone else’s turn').click();
  await button(tab, 'Ben').click();
  await expect(tab.getByText('Your level')).toBeVisible();
});

test('a pasted chat says what was counted, and the missed hands become the next homework', async ({
  device,
}) => {
  const teacher = await teacherOf(device);
  await button(teacher, 'Set homework').click();
  await teacher.getByLabel('What to set').selectOption('Your own list');
  await button(teacher, 'Your own hands').click();
  await teacher.getByRole('textbox', { name: 'Hands' }).fill('1 2 3 4\n3 3 8 8');
  await button(teacher, 'Use 2 hands').click();
  await teacher.getByLabel('Due date').fill('2020-01-01');
  await button(teacher, 'Create link').click();
  await expect(teacher.getByRole('alert')).toContainText('today or a later date');
  await teacher.getByLabel('Due date').fill('2099-01-01');
  await teacher.reload();
  const link = await setHomework(teacher);

  const amy = handInLinkFor(link, 'Amy', { solved: 1 });
  const ben = handInLinkFor(link, 'Ben', { finished: { at: Date.parse('2099-01-02'), zone: 0 } });
  await button(teacher, 'Paste hand-ins').click();
  const chat = teacher.getByRole('dialog').getByRole('textbox');
  await chat.fill(`Homework: ${link}`);
  await button(teacher, 'Count them').click();
  await expect(teacher.getByRole('alert')).toContainText('no hand-in link');
  await chat.fill(`19:02 Amy：${amy}。\n${ben}，${amy}\nCal: ${amy.slice(0, -8)}`);
  await button(teacher, 'Count them').click();
  await expect(teacher.getByRole('alert')).toHaveText('2 counted, 1 repeated, 1 refused');
  await expect(teacher.getByText('This link is cut off')).toContainText('Line 3');
  await button(teacher, 'Close').click();
  await expect(homeworkRow(teacher)).toContainText('2 of 3 done · 1 late');

  const missed = await setHomework(teacher, { 'What to set': 'The class’s missed hands' });
  const pupil = await device(hashOf(missed));
  await begin(pupil, 'Amy');
  expect(await room.cardsOn(pupil)).toEqual([3, 3, 8, 8]);

  await homeworkRow(teacher).last().click();
  await expect(teacher.getByRole('list', { name: 'Not yet' })).toHaveText('Cal');
  await button(teacher, 'Show link and QR code').click();
  expect(await linkIn(teacher, 'Homework link')).toBe(link);
  await button(teacher, 'Close').last().click();
  await button(teacher, 'Delete homework').click();
  await button(teacher, 'Delete homework').last().click();
  await expect(homeworkRow(teacher)).toHaveCount(1);

  for (const [page, hash, problem] of [
    [teacher, hashOf(amy), 'has been deleted'],
    [teacher, `#/hand-in/${pack('hand-in', [], 3)}`, 'later version'],
    [pupil, hashOf(amy), 'another teacher’s class'],
    [pupil, hashOf(link).slice(0, -1), 'cut off'],
    [pupil, `#/homework/${pack('homework', [], 3)}`, 'later version'],
  ]) {
    await go(page, hash);
    await expect(page.getByRole('alert')).toContainText(problem);
  }
});

test('Home leads each pupil on a device back to their own unfinished homework', async ({
  device,
}) => {
  const link = await setHomework(await teacherOf(device));
  const pupil = await device('', { url: link });
  await begin(pupil, 'Amy');
  await solveHand(pupil, 'Next hand');
  await button(pupil, 'Whose homework').click();
  await button(pupil, 'Someone else’s turn').click();
  await begin(pupil, 'Ben');
  await expect(heading(pupil, 'Hand 1 of 10')).toBeVisible();

  const tab = await newTab(pupil, '#/');
  await expect(tab.getByRole('link', { name: /homework/ })).toHaveText([
    /Ben’s homework\s*7A · Hand 1 of 10/,
    /Amy’s homework\s*7A · Hand 2 of 10/,
  ]);
  await tab.getByRole('link', { name: /Amy/ }).click();
  await expect(heading(tab, 'Hand 2 of 10')).toBeVisible();
});
