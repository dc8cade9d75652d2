import { circle, expectBoard, readBoard } from '../support/board.ts';
import { createClass } from '../support/classes.ts';
import { button, expect, go, newTab, test } from '../support/fixtures.ts';

test('a screen that throws says so and offers a way on, and Settings has the details', async ({
  device,
}) => {
  const page = await device('#/', { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(() => {
    const { getRandomValues } = Crypto.prototype;
    Crypto.prototype.getRandomValues = function (array) {
      if (!window.mended) throw new Error('No dice');
      return getRandomValues.call(this, array);
    };
    location.hash = '#/worksheet';
  });
  await expect(page.getByRole('alert')).toContainText('Something went wrong');
  await page.evaluate(() => (window.mended = true));
  await button(page, 'Try again').click();
  await expect(page.getByText('= 24')).toHaveCount(20);

  await page.evaluate(() => (location.hash = '#/settings'));
  await page.reload();
  await button(page, 'Copy details').click();
  await expect(page.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^TwoFour \d.*\n.*Chrome[^]*showing a screen: Error: No dice/,
  );
});

test('a later release’s upgrade stops the tab, which says so and offers to reload', async ({
  device,
}) => {
  const page = await device('#/2048');
  await page.getByRole('grid').waitFor();
  await circle(page, 4);
  await (await newTab(page, 'health')).evaluate(() => void indexedDB.open('twofour', 99));
  await expect(page.getByRole('alert')).toContainText('updated in another tab');
  await circle(page, 4);
  const board = await readBoard(page);
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expectBoard(page, board);
});

test('beside a tab that froze in a save, a game and a teacher’s screen say so, and come back by themselves', async ({
  device,
}) => {
  const frozen = await device('#/classes');
  await createClass(frozen, '7A', ['Amy']);
  await go(frozen, '#/2048');
  await frozen.getByRole('grid').waitFor();
  await circle(frozen, 8);
  const board = await readBoard(frozen);
  await frozen.evaluate(async () => {
    const opening = indexedDB.open('twofour');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const stores = [...opening.result.objectStoreNames];
    const store = opening.result.transaction(stores, 'readwrite').objectStore('progress');
    const hold = () => window.thawed || (store.get('x').onsuccess = hold);
    hold();
  });

  const [game, classes] = [await newTab(frozen, '#/2048'), await newTab(frozen, '#/classes')];
  for (const page of [game, classes])
    await expect(page.getByRole('alert')).toContainText('another TwoFour tab');
  // The game in play needs no database.
  await expectBoard(game, board);
  await frozen.evaluate(() => (window.thawed = true));
  await expect(game.getByRole('alert')).toBeHidden();
  await expectBoard(game, board);
  await expect(classes.getByRole('link', { name: /^7A/ })).toBeVisible();
  await expect(classes.getByRole('alert')).toBeHidden();
});
