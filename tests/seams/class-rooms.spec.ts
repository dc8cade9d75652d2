import { readFileSync } from 'node:fs';
import { createClass } from '../support/classes.ts';
import { button, expect, go, newTab, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { putOldStorage } from '../support/storage.ts';

const OPTIONS = { Time: '5 min', 'Go to the next round automatically': false };
const title = (page) => page.getByRole('heading', { level: 1 });
const classPicker = (page) => page.getByLabel('Class', { exact: true });
const sortedCards = async (page) => (await room.cardsOn(page)).sort();
const AGAIN = 'Play the missed hands again';

async function expectTop10(page, name, rows) {
  await go(page, '#/top10');
  await classPicker(page).selectOption(name);
  await expect(title(page)).toContainText(name);
  await expect(page.getByRole('table', { name: 'TOP10' }).locator('bdi')).toHaveText(rows);
}

/** Amy solves 1 2 3 4 and misses 2 3 4 6, in a room for 7A. Gives the address of the report. */
async function lessonOf7A(device) {
  const host = await device('#/classes', { viewport: { width: 1024, height: 768 } });
  for (const name of ['7B', '7A']) await createClass(host, name, name === '7A' ? ['Amy Chen'] : []);
  await go(host, '#/host');
  await classPicker(host).selectOption('7A');
  const code = await room.createRoom(host, {
    projector: true,
    hands: ['1 2 3 4', '2 3 4 6'],
    options: OPTIONS,
  });
  const amy = await room.join(await device(`#/join/${code}`), 'amy chen');
  await expect(title(host)).toContainText('7A');
  await expect(amy.getByText('7A')).toBeVisible();
  await button(host, 'Start').click();
  await room.answerRight(amy);
  await button(host, 'Next').click();
  await expect(title(amy)).toHaveText('Round 2 of 2');
  await button(host, 'End round').click();
  await button(host, 'Results').click();
  return {
    host,
    amy,
    report: await host.getByRole('link', { name: 'Report' }).getAttribute('href'),
  };
}

test('a family is asked for no class', async ({ device }) => {
  const page = await device('#/host');
  await page.getByText('More options').click();
  await expect(page.getByLabel('Give out friendly names')).toBeVisible();
  await expect(classPicker(page)).toHaveCount(0);
  await go(page, '#/top10');
  await expect(page.getByText('No scores yet')).toBeVisible();
  await expect(page.getByText(/class/i)).toHaveCount(0);
});

test('missed hands are dealt after a restart and after a change of game, and in a rematch', async ({
  device,
}) => {
  const { host: before, amy, report } = await lessonOf7A(device);
  const host = await newTab(before, report);
  await before.close();
  await expect(title(host)).toHaveText('Report · 7A');
  await expect(host.getByRole('rowheader', { name: 'Amy Chen' })).toBeVisible();
  await button(host, AGAIN).click();
  expect(await sortedCards(amy)).toEqual([2, 3, 4, 6]);
  await room.answerRight(amy);
  await button(host, 'Results').click();
  await button(host, 'Rematch').click();
  expect(await sortedCards(amy)).toEqual([2, 3, 4, 6]);
  await room.manage(host, 'End match', 'End match');

  await button(host, 'Change the game').click();
  await expect(host.getByText('Playing your own hands: 2')).toBeAttached();
  await button(host, '2048 race').click();
  await button(host, 'Done').click();
  await go(host, report);
  await button(host, AGAIN).click();
  expect(await sortedCards(amy)).toEqual([2, 3, 4, 6]);
});

test('missed hands count for their report’s class, and leave the saved hands alone', async ({
  device,
}) => {
  const { host, amy, report } = await lessonOf7A(device);
  await button(host, 'Change the game').click();
  await classPicker(host).selectOption('7B');
  await button(host, 'Done').click();
  await expect(amy.getByText('7B')).toBeVisible();
  await expect(host.getByText('Still here from the last class: 1')).toBeVisible();
  await go(host, report);
  await button(host, AGAIN).click();
  await expect(title(host)).toContainText('7A');
  await button(host, 'Close room').click();
  await button(host.getByRole('dialog'), 'Close room').click();

  await classPicker(host).selectOption('7B');
  await go(host, report);
  await button(host, AGAIN).click();
  await host.reload();
  await expect(host.getByText(/first match only.*1 round/)).toBeVisible();
  const ben = await room.join(
    await device(`#/join/${await room.createRoom(host, { projector: true })}`),
    'Ben',
  );
  await button(host, 'Start').click();
  expect(await sortedCards(ben)).toEqual([2, 3, 4, 6]);
  await room.answerRight(ben);
  await button(host, 'Results').click();
  await button(host, 'Rematch').click();
  expect(await sortedCards(ben)).toEqual([2, 3, 4, 6]);
  await room.manage(host, 'End match', 'End match');
  await button(host, 'Change the game').click();
  await expect(host.getByText('Playing your own hands: 2')).toBeAttached();
  await button(host, 'Done').click();
  await expectTop10(host, '7B', []);
  // They have a point each, so whoever happened to be quicker comes first.
  await expectTop10(host, '7A', [/^(Amy Chen|Ben)$/, /^(Amy Chen|Ben)$/]);
  expect((await host.locator('table bdi').allTextContents()).sort()).toEqual(['Amy Chen', 'Ben']);
});

test('a match filed under the wrong class moves, with the room that played it', async ({
  device,
}) => {
  const { host, amy, report } = await lessonOf7A(device);
  await go(host, report);
  await button(host, 'Move to another class').click();
  await classPicker(host).selectOption('7B');
  await button(host, 'Move').click();
  await expect(title(host)).toHaveText('Report · 7B');
  await go(host, '#/host');
  await expect(title(host)).toContainText('7B');
  await button(amy, 'TOP10').click();
  await expect(amy.getByRole('dialog')).toContainText(/7B.*amy chen/s);
  await host.reload();
  await expectTop10(host, '7A', []);
  await expectTop10(host, '7B', ['amy chen']);
});

test('a board of the first release opens as a class, with its points and reports', async ({
  device,
}) => {
  const { records } = JSON.parse(readFileSync('tests/fixtures/backup-1.json', 'utf8'));
  const [board, report, sheet] = ['board', 'report', 'score-sheet'].map((name) =>
    records.find(
      ({ type, data }) => type === name && (data.setup?.game ?? data.ranking?.id ?? '24') === '24',
    ),
  );
  const page = await device('health');
  await putOldStorage(page, {
    records: {
      [`board/${board.id}`]: { version: 1, data: board.data },
      [`report/${report.id}`]: {
        version: 1,
        data: { ...report.data, setup: { ...report.data.setup, board: board.id } },
      },
      [`score-sheet/${sheet.id}`]: { version: 1, data: { ...sheet.data, board: board.id } },
    },
  });
  await page.goto(page.url().replace('health', '#/'));
  await expectTop10(page, '三年二班', ['小明', 'Hal']);
  await go(page, '#/reports');
  await expect(page.locator('a.panel')).toContainText(['三年二班']);
  await go(page, '#/classes');
  await page.getByRole('link', { name: /^三年二班/ }).click();
  await expect(page.getByRole('table', { name: 'Pupils' }).locator('tbody tr')).toContainText([
    'Hal',
    '小明',
  ]);
});
