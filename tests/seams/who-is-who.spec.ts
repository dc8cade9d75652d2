import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { createClass, pupilsTable } from '../support/classes.ts';
import { button, downloaded, expect, go, newTab, test } from '../support/fixtures.ts';
import { handInLinkFor, hashOf, linkIn, setHomework } from '../support/homework.ts';
import * as room from '../support/room.ts';

const waiting = (page) => page.getByRole('region', { name: 'Who is this?' });
const whoIsPlaying = (page) => page.getByRole('group', { name: "Who's playing?" });
const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const link = (page, name) => page.getByRole('link', { name, exact: true });

/** By pupil: the hands that they have solved. */
const expectSolved = (page, solved) =>
  expect
    .poll(() =>
      pupilsTable(page)
        .locator('tbody tr')
        .evaluateAll((rows) =>
          Object.fromEntries(
            rows.map((row) => [
              row.querySelector('bdi').textContent,
              Number(row.cells[2].textContent),
            ]),
          ),
        ),
    )
    .toEqual(solved);

async function paste(page, ...links) {
  await button(page, 'Paste hand-ins').click();
  await page.getByRole('dialog').getByRole('textbox').fill(links.join('\n'));
  await button(page, 'Count them').click();
  await expect(page.getByRole('alert')).toContainText('0 refused');
  await button(page, 'Close').click();
}

async function pick(page, label, option, action) {
  const dialog = page.getByRole('dialog').last();
  await dialog.getByLabel(label, { exact: true }).selectOption(option);
  await button(dialog, action).click();
}

test('children who take turns on one tablet each get their own results, namesakes too', async ({
  device,
}) => {
  const teacher = await device('#/');
  const hash = await createClass(teacher, '7A', ['Alexander Richardson', 'Ben Ng', '张伟', '张伟']);
  const classPage = await newTab(teacher, hash);
  await button(teacher, 'Start a lesson').click();
  await button(teacher, 'Everyone has a device').click();
  await button(teacher, 'Create room').click();
  const code = (await teacher.getByLabel('Room code').textContent()).replace(/\D/g, '');
  await button(teacher, 'Start').waitFor();

  const tablet = await device(`#/join/${code}`);
  for (const [turn, name] of ['alexander richardson', 'Benny', '张伟', '张伟'].entries()) {
    if (turn > 0) {
      await go(tablet, `#/join/${code}`);
      await expect(whoIsPlaying(tablet).getByRole('button')).toHaveCount(turn);
      await button(tablet, 'Someone else').click();
    }
    await room.join(tablet, name);
    await button(teacher, turn === 0 ? 'Start' : 'Rematch').click();
    await room.cardsOn(tablet);
    await tablet.reload();
    await room.answerRight(tablet);
    await room.expectStatus(tablet, /^\s*Correct/);
    await room.manage(teacher, 'End match', 'End match');
    await button(teacher, 'Rematch').waitFor();
    await button(tablet, 'Leave').click();
    await button(tablet.getByRole('dialog'), 'Leave').click();
    await tablet.getByRole('link', { name: /Join/ }).first().waitFor();
  }

  const none = { 'Alexander Richardson': 1, 'Ben Ng': 0, '张伟 (1)': 0, '张伟 (2)': 0 };
  await expectSolved(classPage, none);
  const rows = waiting(classPage).getByRole('group');
  await expect(rows).toHaveCount(3);
  await expect(rows.last()).toContainText(/Benny\s*1 of 1 solved in \d:\d\d\s*Lesson · .+\d:\d\d/);
  await button(classPage, 'This is Ben Ng').click();
  await expectSolved(classPage, { ...none, 'Ben Ng': 1 });
  await button(classPage, 'Undo').click();
  await expectSolved(classPage, none);
  await button(classPage, 'This is Ben Ng').click();
  await expect(rows).toHaveCount(2);
  await button(rows.first(), 'This is 张伟 (2)').click();
  await expect(rows).toHaveCount(1);
  await button(rows.first(), 'This is 张伟 (1)').click();
  await expectSolved(classPage, { ...none, 'Ben Ng': 1, '张伟 (1)': 1, '张伟 (2)': 1 });

  await link(classPage, '张伟 (2)').click();
  await classPage.getByLabel('Label, such as a seat number').fill('14');
  await button(classPage, 'Set label').click();
  await expect(classPage.getByRole('heading', { name: '张伟 (14)', level: 1 })).toBeVisible();
  await button(classPage, 'Give to…').click();
  await pick(classPage, 'Pupil', 'Ben Ng', 'Give');
  await expect(classPage.getByRole('status')).toContainText('now counts for Ben Ng');
  await go(classPage, hash);
  await classPage.reload();
  await expectSolved(classPage, {
    'Alexander Richardson': 1,
    'Ben Ng': 2,
    '张伟 (1)': 1,
    '张伟 (14)': 0,
  });
});

test('a second go is shown beside the first, and counts only when the teacher chooses it', async ({
  device,
}) => {
  const teacher = await device('#/');
  await createClass(teacher, '7A', ['Amy Lee']);
  const homework = await setHomework(teacher, { 'Number of hands': '1' });
  const pupil = await device('', { url: homework });
  await nameField(pupil).fill('Amy Lee');
  await button(pupil, 'Start').click();
  await pupil.getByRole('button', { name: 'Show answer' }).click();
  await button(pupil, 'See result').click();
  const first = await linkIn(pupil, 'Hand-in link');

  await go(pupil, '#/');
  await pupil.getByRole('link', { name: /Send Amy Lee’s homework.*Not sent yet/ }).click();
  await button(pupil, 'My teacher has the link').click();
  await button(pupil, 'Do it again').click();
  await room.typeAnswer(pupil, solve(await room.cardsOn(pupil))[0]);
  await button(pupil, 'See result').click();
  const second = await linkIn(pupil, 'Hand-in link');
  await go(pupil, '#/');
  await expect(pupil.getByRole('link', { name: /homework/ })).toHaveCount(1);
  await go(pupil, hashOf(homework));
  await expect(whoIsPlaying(pupil)).toContainText('Not sent yet');

  await paste(teacher, first, second);
  await expectSolved(teacher, { 'Amy Lee': 0 });
  await teacher.getByRole('button', { name: /1 of 1 done/ }).click();
  await expect(teacher.getByText('A second go, not counted')).toBeVisible();
  await button(teacher, 'Count this instead').click();
  await expect(teacher.getByText('The first go, not counted')).toBeVisible();
  await button(teacher, 'Close').click();
  await expectSolved(teacher, { 'Amy Lee': 1 });
});

test('a pupil moves with their history or leaves with it, and classes of one name are merged only when asked', async ({
  device,
}) => {
  const [home, school] = [await device('#/'), await device('#/')];
  await createClass(home, '7B', ['Cy']);
  const hash = await createClass(home, '7A', ['Amy', 'Ben', 'Di']);
  const homework = await setHomework(home);
  await paste(
    home,
    ...['Amy', 'Ben', 'Di'].map((name) => handInLinkFor(homework, name, { solved: 4 })),
  );

  await link(home, 'Amy').click();
  await button(home, 'Move to another class').click();
  await pick(home, 'Class', '7B', 'Move');
  await expect(home.getByText('Amy has moved to this class')).toBeVisible();
  await link(home, 'Back').click();
  await expectSolved(home, { Amy: 4, Cy: 0 });
  await go(home, hash);
  await link(home, 'Di').click();
  await button(home, 'Has left the class').click();
  await button(home, 'Is back in the class').waitFor();
  await go(home, hash);
  await expectSolved(home, { Ben: 4 });
  await home.getByText('Left the class (1)').click();
  await link(home, 'Di').click();
  await expect(home.getByRole('region', { name: 'Results' })).toContainText('4 of 10 solved');

  await createClass(school, '7a', ['ben', 'Eve']);
  await paste(school, handInLinkFor(await setHomework(school), 'Ben', { solved: 3 }));
  await go(school, '#/settings');
  await go(home, '#/settings');
  await home.getByLabel('Import backup').setInputFiles(await downloaded(school, 'Export backup'));
  await button(home, 'Import').click();
  await expect(home.getByText('The backup was imported')).toBeVisible();
  await link(home, 'My classes').click();
  await expect(home.getByRole('link', { name: /^7A/i })).toHaveCount(2);
  await button(home, 'Merge them').click();
  await button(home, 'Merge').click();
  await expectSolved(home, { Ben: 7, Eve: 0 });
});

test('a teacher at a private address is led to localhost, and warned of each homework link', async ({
  device,
}) => {
  const teacher = await device('#/');
  await createClass(teacher, '7A', ['Amy']);
  const onLan = await device('', { url: (await setHomework(teacher)).replace(/#.*/, '#/classes') });
  await expect(onLan.getByText('belong to the address')).toBeVisible();
  await expect(onLan.getByRole('link', { name: /^localhost/ })).toBeVisible();
  await createClass(onLan, '7B', ['Ben']);
  await button(onLan, 'Set homework').click();
  await button(onLan, 'Create link').click();
  await expect(onLan.getByRole('alert')).toContainText('only on this network');
  await go(teacher, '#/classes');
  await expect(teacher.getByRole('link', { name: /^7A/ })).toBeVisible();
  await expect(teacher.getByText('belong to the address')).toHaveCount(0);
});
