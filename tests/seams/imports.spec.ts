import { circle, expectBoard, readBoard } from '../support/board.ts';
import { pausedAt } from '../support/clock.ts';
import { button, downloaded, expect, go, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import * as room from '../support/room.ts';
import { openSavedGame } from '../support/storage.ts';

async function exportFrom(page) {
  await go(page, '#/settings');
  return downloaded(page, 'Export backup');
}

async function importInto(page, file, look = () => undefined) {
  await go(page, '#/settings');
  await page.getByLabel('Import backup').setInputFiles(file);
  await look(page.getByRole('dialog'));
  await button(page, 'Import').click();
  await room.expectStatus(page, /^The backup was imported/);
}

test('Classic points and the better Daily of two phones both stay, in either direction', async ({
  device,
}) => {
  const phones = [];
  for (const [points, finish] of [
    [2, room.answerRight],
    [1, (page) => button(page, 'Show answer').click()],
  ]) {
    const page = await pausedAt(device, '2027-01-01T12:00Z', '#/24/classic');
    for (let hand = 0; hand < points; hand++) {
      await button(page, hand ? 'Next hand' : 'Start').click();
      await room.answerRight(page);
    }
    await go(page, '#/24/daily');
    await page.getByText('Today’s five hands').waitFor();
    for (let hand = 0; hand < 5; hand++) {
      await button(page, hand ? 'Next hand' : 'Start').click();
      await finish(page);
    }
    await button(page, 'See result').click();
    await page.clock.resume();
    phones.push({ page, file: await exportFrom(page) });
  }
  for (const { page } of phones) {
    for (const { file, page: maker } of phones)
      await importInto(page, file, async (preview) => {
        await expect(preview).toContainText('Made on');
        // Only the other phone's player is asked about.
        const who = preview.getByLabel('in the backup, is');
        await expect(who).toHaveCount(maker === page ? 0 : 1);
        if (maker !== page) await who.selectOption('No name yet, on this device');
      });
    await go(page, '#/24/classic');
    await expect(page.getByRole('main')).toContainText('Score 3');
    await go(page, '#/24/daily');
    await expect(page.getByRole('main')).toContainText(/5 of 5.*1-day streak/);
  }
});

test('a 2048 game in progress comes out from behind untouched boards, and finished ones of any size are listed', async ({
  device,
}) => {
  const old = await device('#/2048');
  const finished = playGreedily({ size: 3, rules: 'standard', seed: 1 });
  await openSavedGame(old, finished, 'finished');
  await button(old, 'New game').click();
  await circle(old, 8);
  const board = await readBoard(old);
  const file = await exportFrom(old);

  const fresh = await device('#/2048');
  await button(fresh, 'New game').click();
  for (const name of [/^Game menu/, '3×3', 'Close', 'New game', /^Game menu/, '5×5', 'Close'])
    await button(fresh, name).click();
  await importInto(fresh, file, (preview) =>
    expect(preview.getByRole('row', { name: '2048 games 2 0 0' })).toBeVisible(),
  );
  await go(fresh, '#/2048');
  await expectBoard(fresh, board);
  await button(fresh, 'Statistics').click();
  await button(fresh, 'Show').click();
  await expectBoard(fresh, finished.position.board);
});

test('what was deleted after the export stays deleted, unless it is asked for', async ({
  device,
}) => {
  const page = await device('#/');
  const file = 'tests/fixtures/backup-1.json';
  await importInto(page, file);
  await go(page, '#/reports');
  await page.locator('a.panel').first().click();
  await button(page, 'Delete report').click();
  await button(page.getByRole('dialog'), 'Delete report').click();
  await expect(page.locator('a.panel')).toHaveCount(1);
  await go(page, '#/top10');
  await page.getByLabel('Game').selectOption('24');
  await button(page, 'Remove Hal').click();
  await button(page, 'Remove').click();
  await expect(page.getByRole('table').locator('bdi')).toHaveText(['小明']);
  await go(page, '#/classes');
  await page.getByRole('link', { name: /^三年二班/ }).click();
  await button(page, 'Class settings').click();
  await button(page, 'Erase class').click();
  await button(page.getByRole('dialog', { name: 'Erase class' }), 'Erase class').click();
  await expect(page.getByText('Follow a class through the term')).toBeVisible();

  await importInto(page, file, (preview) =>
    expect(preview.getByRole('list', { name: /left out/ }).getByRole('listitem')).toHaveText([
      'The class 三年二班',
      /^The match of /,
    ]),
  );
  await go(page, '#/top10');
  await page.getByLabel('Game').selectOption('24');
  await expect(page.getByRole('table').locator('bdi')).toHaveText(['小明']);
  await expect(page.getByLabel('Class', { exact: true })).toHaveCount(0);
  await go(page, '#/reports');
  await expect(page.locator('a.panel')).toHaveCount(1);
  await importInto(page, file, (preview) => preview.getByLabel('Keep those after all').check());
  await go(page, '#/reports');
  await expect(page.locator('a.panel')).toHaveCount(2);
});

test('in WeChat a backup is offered as text, not called saved, and can be pasted elsewhere', async ({
  device,
}) => {
  const page = await device('#/2048', {
    userAgent: 'Mozilla/5.0 (Linux; Android 13) MicroMessenger/8.0',
  });
  await page.getByRole('grid').waitFor();
  await circle(page, 8);
  const board = await readBoard(page);
  await go(page, '#/settings');
  await button(page, 'Export backup').click();
  await expect(page.getByRole('alert')).toContainText('nothing was saved');
  await expect(page.getByText('in your downloads')).toBeHidden();

  const other = await device('#/settings');
  await button(other, 'Paste a backup').click();
  await other.getByRole('textbox').fill(await page.getByRole('textbox').inputValue());
  await button(other, 'Import').click();
  await other.getByRole('table').waitFor();
  await button(other, 'Import').click();
  await room.expectStatus(other, /imported/);
  await go(other, '#/2048');
  await expectBoard(other, board);
});

test('an import that is cut off says so after a reload, and its result is on screen when it has gone on', async ({
  device,
}) => {
  const page = await device('#/settings', { viewport: { width: 320, height: 568 } });
  const file = 'tests/fixtures/backup-eed5ec0.json';
  await page.getByLabel('Import backup').setInputFiles(file);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await button(page, 'Import').click();
  await expect(page.getByRole('alert')).toContainText('Storage is full');
  await page.reload();
  await expect(page.getByText('An import was cut off')).toBeVisible();
  await expect(page.getByText('Import the same file again')).toBeInViewport();
  await importInto(page, file);
  await expect(page.getByRole('status')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Import the same file again')).toBeHidden();
});
