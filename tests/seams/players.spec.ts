import { circle, expectBoard, readBoard } from '../support/board.ts';
import { button, downloaded, expect, go, newTab, test } from '../support/fixtures.ts';
import { addPlayers } from '../support/players.ts';

const who = (page) => page.getByRole('group', { name: "Who's playing?" });

async function switchTo(page, name) {
  await go(page, '#/');
  await button(who(page), name).click();
  await expect(button(who(page), name)).toHaveAttribute('aria-pressed', 'true');
}

async function play2048(page, presses) {
  await go(page, '#/2048');
  await page.getByRole('grid').waitFor();
  await circle(page, presses);
  return readBoard(page);
}

async function expectGames(page, boards) {
  for (const [name, board] of Object.entries(boards)) {
    await switchTo(page, name);
    await go(page, '#/2048');
    await expectBoard(page, board);
  }
}

async function importFile(page, file, answer = async () => undefined) {
  await go(page, '#/settings');
  await page.getByLabel('Import backup').setInputFiles(file);
  await expect(page.getByRole('dialog')).toContainText('Made on');
  await answer(page.getByRole('dialog'));
  await button(page, 'Import').click();
  await expect(page.getByText('The backup was imported')).toBeVisible();
}

test('a parent and a child keep their own games, in two tabs and through a removal', async ({
  device,
}) => {
  const page = await device();
  await expect(page.getByRole('link', { name: /^Daily/ })).toBeVisible();
  await expect(who(page)).toBeHidden();
  await play2048(page, 12);
  await addPlayers(page, 'Mum', 'Mia');
  const tab = await newTab(page, '#/');
  await switchTo(tab, 'Mia');
  const boards = { Mia: await play2048(tab, 20), Mum: await play2048(page, 4) };
  await Promise.all([page.reload(), tab.reload()]);
  await expectBoard(page, boards.Mum);
  await expectBoard(tab, boards.Mia);
  await expectGames(page, boards);

  await go(page, '#/settings');
  const backup = await downloaded(page, 'Export backup');
  await button(page, 'Mia').click();
  await button(page, 'Remove player').click();
  await expect(page.getByRole('dialog')).toContainText(/Remove Mia\?.*2048 games/);
  await button(page, 'Remove player').click();
  await expectBoard(tab, boards.Mum);
  await importFile(page, backup, (dialog) => expect(dialog).toContainText('The player Mia'));
  await expect(button(page, 'Mia')).toBeHidden();
  await importFile(page, backup, (dialog) => dialog.getByLabel('Keep those after all').check());
  await expectGames(page, boards);
});

test('another phone asks who is who, once', async ({ device }) => {
  const [old, other] = await Promise.all([device(), device()]);
  await addPlayers(old, 'Mum', 'Mia');
  await switchTo(old, 'Mia');
  const board = await play2048(old, 20);
  await go(old, '#/settings');
  const backup = await downloaded(old, 'Export backup');

  await addPlayers(other, 'Mum', 'Mia');
  await importFile(other, backup, async (dialog) => {
    await expect(dialog).toContainText('New player: Mia');
    await dialog.getByLabel('Mia, in the backup, is').selectOption('Mia, on this device');
    await expect(dialog).not.toContainText('New player: Mia');
  });
  await expectGames(other, { Mia: board });
  await importFile(other, backup, async (dialog) => {
    await expect(dialog).toContainText('already has everything');
    await expect(dialog.getByRole('combobox')).toHaveCount(0);
  });
  await go(other, '#/');
  await expect(who(other).getByRole('button')).toHaveText(['Mia', 'Mum (1)', 'Mum (2)']);
});

test('a child at Adding has a Daily of their own, and the parent’s stays', async ({ device }) => {
  const page = await device();
  await addPlayers(page, 'Mum', 'Mia');
  await switchTo(page, 'Mia');
  await go(page, '#/24/practice/adding');
  await expect(button(page, 'Plus')).toBeVisible();
  await go(page, '#/24/daily');
  await button(page, 'Start').click();
  await page.reload();
  await expect(button(page, 'Plus')).toBeVisible();
  await expect(button(page, 'Times')).toBeHidden();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Adding');
  await switchTo(page, 'Mum');
  await go(page, '#/24/daily');
  await button(page, 'Start').click();
  await expect(button(page, 'Times')).toBeVisible();
});
