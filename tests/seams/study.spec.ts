import { CLOSE_DEPTH } from '../../src/games/2048/coach/review.ts';
import { rateMoves } from '../../src/games/2048/coach/search.ts';
import { parseBoard } from '../../src/games/2048/rules/board-text.ts';
import { circle, expectBoard, figure, readBoard } from '../support/board.ts';
import { COACH_FILE, keptCoaches, reviewOf, termsOf } from '../support/coach.ts';
import { button, downloaded, expect, go, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import * as room from '../support/room.ts';
import { openSavedGame } from '../support/storage.ts';

const CROWDED = '2 4 0 2 64 16 4 2 4 32 16 4 64 2 32 16';
const moves = (page) => page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
const named = (direction) => direction[0].toUpperCase() + direction.slice(1);

async function hint(page) {
  await button(page, 'Hint').click();
  await room.expectStatus(page, /best/);
}

test('the analysis board values any position, plays on, keeps it in the address, and leaves the game alone', async ({
  device,
}) => {
  const page = await device('#/2048', { hasTouch: true });
  await circle(page, 8);
  const own = await readBoard(page);
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('link', { name: 'Analysis board' }).click();
  const box = page.getByRole('textbox', { name: 'Position' });
  await box.waitFor();
  for (const cell of [0, 0, 5]) await page.getByRole('gridcell').nth(cell).tap();
  await expect(box).toHaveValue('4 0 0 0 / 0 2 0 0 / 0 0 0 0 / 0 0 0 0');

  for (const [text, why] of [
    ['2 4 8', 'this has 3'],
    [CROWDED.replace('64', '63'), '“63” is not a tile'],
  ]) {
    await box.fill(text);
    await box.press('Enter');
    await expect(page.getByRole('alert')).toContainText(why);
  }
  await box.fill(CROWDED);
  await box.press('Enter');
  const order = rateMoves(parseBoard(CROWDED), termsOf(), CLOSE_DEPTH).map(({ direction }) =>
    named(direction),
  );
  await expect(moves(page)).toHaveText(order.map((name) => new RegExp(`^${name} [\\d.]+%`)));
  await page.reload();
  await moves(page).first().getByRole('button').click();
  await expect.poll(() => readBoard(page)).not.toEqual(parseBoard(CROWDED));
  await button(page, 'Undo').click();
  await expectBoard(page, parseBoard(CROWDED));

  await go(page, '#/2048');
  await expectBoard(page, own);
  await expect(figure(page, 'Best')).toBeVisible();
});

test('a game has an accuracy, and its mistakes are drilled until they are found, through a reload and a backup', async ({
  device,
}) => {
  const game = playGreedily({ size: 4, rules: 'standard', seed: 7 });
  const { accuracy, mistakes } = reviewOf(game);
  const [worst, second] = mistakes.toSorted((a, b) => b.cost - a.cost);
  const page = await device('#/2048');
  await openSavedGame(page, game);
  await button(page, 'Statistics').click();
  await expect(
    page.getByRole('img', { name: `Accuracy, oldest to newest: ${Math.round(100 * accuracy)}%` }),
  ).toBeVisible();
  await page.getByRole('link', { name: 'Drill your mistakes' }).click();
  await room.expectStatus(page, /Find the move/);
  await expectBoard(page, worst.board);
  await button(page, named(worst.played)).click();
  await room.expectStatus(page, `Wrong Better: ${named(worst.better)}`);
  await button(page, 'Next position').click();
  await expectBoard(page, second.board);
  await page.keyboard.press(`Arrow${named(second.better)}`);
  await room.expectStatus(page, /^Correct/);
  await page.reload();
  const left = new RegExp(`${mistakes.length - 1} to go`);
  await room.expectStatus(page, left);

  await go(page, '#/settings');
  const other = await device('#/settings');
  await other.getByLabel('Import backup').setInputFiles(await downloaded(page, 'Export backup'));
  await button(other, 'Import').click();
  await room.expectStatus(other, /^The backup was imported/);
  await go(other, '#/2048/drill');
  await room.expectStatus(other, left);
});

test('the coach is fetched once, holds up no move, shows its progress, and is fetched again if it is damaged', async ({
  device,
}) => {
  const asked = [];
  const page = await device('#/2048', {
    prepare: (own) => own.route('**/coach.bin*', (route) => asked.push(route)),
  });
  await circle(page, 4);
  await button(page, 'Hint').click();
  await expect(page.getByRole('progressbar', { name: /Fetching the coach/ })).toBeAttached();
  await asked[0].fulfill({ body: Buffer.from(COACH_FILE).fill(0, 9_000, 9_010) });
  await expect.poll(() => asked.length).toBe(2);
  await asked[1].fulfill({ body: COACH_FILE.subarray(0, 99_999) });
  await expect(page.getByRole('alert')).toContainText('needs a connection once');
  expect(await keptCoaches(page)).toBe(0);
  await expect(figure(page, 'Best')).toBeVisible();
  await button(page, 'Try again').click();
  await expect.poll(() => asked.length).toBe(3);
  await asked[2].continue();
  await room.expectStatus(page, /best/);

  await page.reload();
  await hint(page);
  expect([asked.length, await keptCoaches(page)]).toEqual([3, 1]);
});

test('someone who only joins rooms never fetches the coach, and an installed app does', async ({
  device,
}) => {
  const host = await device('#/host');
  await host.getByRole('button', { name: /2048 race/ }).click();
  const code = await room.createRoom(host);
  const fetched = [];
  const guest = await device('#/', {
    serviceWorkers: 'allow',
    prepare: (page) => page.context().on('request', (request) => fetched.push(request.url())),
  });
  await expect(guest.getByText('Ready to play offline')).toBeVisible();
  await go(guest, `#/join/${code}`);
  await room.join(guest, 'Ava');
  await button(host, 'Start').click();
  await expect(guest.getByRole('grid')).toBeVisible();
  expect(fetched.filter((url) => url.includes('coach.bin'))).toEqual([]);

  await guest.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect.poll(() => keptCoaches(guest)).toBe(1);
});
