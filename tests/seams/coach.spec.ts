import { slide } from '../../src/games/2048/rules/slide.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';
import { circle, expectBoard, figure, readBoard, readScore } from '../support/board.ts';
import { keptCoaches, reviewOf } from '../support/coach.ts';
import { button, expect, expectNoScroll, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';

const game = playGreedily({ size: 4, rules: 'standard', seed: 7 });
const boardAt = (moves) => new Timeline(game, game.letters, moves).position.board;

async function openAt(device, moves, options) {
  const page = await device('#/2048', options);
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, moves) });
  return page;
}

test('a hint compares the four moves, lasts one position, and makes the game assisted', async ({
  device,
}) => {
  const page = await openAt(device, 100, { viewport: { width: 320, height: 568 } });
  const where = await page.getByRole('grid').boundingBox();
  await expect(figure(page, 'Best')).toBeVisible();
  await button(page, 'Hint').click();
  const hint = page.getByRole('status');
  await expect(hint).toHaveText(/Up:.*Down:.*Left:.*Right:/);
  await expect(figure(page, 'Best, assisted')).toBeVisible();
  expect(await page.getByRole('grid').boundingBox()).toEqual(where);
  await expectNoScroll(page);

  const [, best] = /(\w+):\s*best/.exec(await hint.textContent());
  await page.keyboard.press(`Arrow${best}`);
  await expect(hint).toHaveText('');
  expect(await readBoard(page)).not.toEqual(boardAt(100));
  await page.reload();
  await expect(figure(page, 'Best, assisted')).toBeVisible();

  // A hint doesn't follow the player to another game.
  await button(page, 'Hint').click();
  await expect(hint).toContainText('best');
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByText('More options').click();
  for (const name of ['3×3', /^Console/, '4×4', 'Close'])
    await button(page.getByRole('dialog'), name).click();
  await expect(hint).toContainText('Swipe');
  await expect(figure(page, 'Best')).toBeVisible();
});

test('the coach plays until any input, but a change of speed doesn’t stop it', async ({
  device,
}) => {
  const page = await openAt(device, 10);
  const score = () => readScore(page);
  for (const interrupt of [() => page.keyboard.press('x'), () => page.getByRole('grid').click()]) {
    const before = await score();
    await page.getByRole('button', { name: 'Game menu' }).click();
    await button(page.getByRole('dialog'), 'Watch it play').click();
    await button(page, 'Fastest').click();
    await expect.poll(score).toBeGreaterThan(before + 200);
    await interrupt();
    await expect(button(page, 'Stop')).toBeHidden();
    const board = await readBoard(page);
    // The hint is answered after any move that the coach still had in hand.
    await page.keyboard.press('c');
    await expect(page.getByRole('status')).toContainText('best');
    expect(await readBoard(page)).toEqual(board);
  }
  await expect(figure(page, 'Best, assisted')).toBeVisible();
});

test('a review jumps to a mistake, and playing on keeps the finished game', async ({ device }) => {
  const page = await openAt(device, Infinity);
  await page.getByRole('link', { name: 'Review' }).click();
  const mistake = page.getByRole('button', { name: /^Move \d+/ }).first();
  await mistake.click();
  const number = Number(/\d+/.exec(await mistake.textContent()));
  await expectBoard(page, boardAt(number - 1));
  await expect(page.getByRole('status')).toHaveText(
    new RegExp(`Move ${number} of.*Played.*Better:`),
  );

  const { played, line } = reviewOf(game).mistakes[0];
  await button(page, 'After your move').click();
  await expectBoard(page, slide(boardAt(number - 1), played).board);
  for (const count of [1, 2]) {
    await button(page, /^Better line/).click();
    await expectBoard(
      page,
      new Timeline(game, game.letters.slice(0, number - 1) + line.slice(0, count)).position.board,
    );
  }

  await page.getByRole('slider').fill('40');
  await page.keyboard.press('ArrowRight');
  await expectBoard(page, boardAt(41));
  await button(page, 'Play on from here').click();
  await expect(figure(page, 'Best, assisted')).toBeVisible();
  await expectBoard(page, boardAt(41));
  await page.goto(page.url().replace('2048', 'review/saved'));
  await page.getByRole('slider').press('End');
  await expectBoard(page, game.position.board);
});

test('every unfinished game can be resumed, however many came after it', async ({ device }) => {
  const page = await openAt(device, 100);
  for (let count = 0; count < 7; count++) {
    await button(page, 'New game').click();
    await circle(page, 4);
  }
  for (const name of ['Statistics', 'Show older games']) await button(page, name).click();
  const score = new Timeline(game, game.letters, 100).position.score;
  await button(
    page.locator('.row', { has: page.getByText(score.toLocaleString('en'), { exact: true }) }),
    'Resume',
  ).click();
  await expectBoard(page, boardAt(100));
});

test('a review can be cancelled, and one of an unknown game says so', async ({ device }) => {
  const page = await openAt(device, Infinity);
  await page.route('**/coach.worker*', () => undefined);
  await page.getByRole('link', { name: 'Review' }).click();
  await expect(page.getByRole('progressbar', { name: 'Looking at every move' })).toBeVisible();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(button(page, 'New game')).toBeVisible();
  await page.goto(page.url().replace('2048', 'review/nothing'));
  await expect(page.getByRole('alert')).toContainText('isn’t saved on this device');
});

test('a challenge link gives the same tiles and a score to beat, offline too', async ({
  device,
  server,
}) => {
  const sender = await openAt(device, 12, { permissions: ['clipboard-read', 'clipboard-write'] });
  const score = await figure(sender, 'Score').textContent();
  await sender.getByRole('button', { name: 'Game menu' }).click();
  await button(sender, 'Challenge a friend').click();
  await expect(sender.getByText(/Copied|only on this computer/)).toBeAttached();
  const [shared] = /http\S+/.exec(await sender.evaluate(() => navigator.clipboard.readText()));
  expect(shared).toContain(`${server.lanUrl ?? server.url}#/challenge/`);
  // Only localhost can work offline over plain http.
  const link = server.url + new URL(shared).hash;

  const friend = await device('#/2048', { serviceWorkers: 'allow' });
  await expect(friend.getByText('Ready to play offline')).toBeVisible();
  await expect.poll(() => keptCoaches(friend)).toBe(1);
  await server.stop();
  await circle(friend, 6);
  const own = await readBoard(friend);
  await friend.goto(link);
  await expect(friend.getByRole('heading', { name: `Beat ${score}` })).toBeVisible();
  await button(friend, 'Play').click();
  await expectBoard(friend, boardAt(0));
  await expect(figure(friend, 'To beat')).toHaveText(score);
  await button(friend, 'Bring back the last game').click();
  await expectBoard(friend, own);
  await friend.goto(link);
  await button(friend, 'Play').click();
  await expectBoard(friend, boardAt(0));
  await circle(friend, 30);
  await friend.reload();
  await expect(figure(friend, 'Beaten!')).toBeVisible();
  await button(friend, 'Hint').click();
  await expect(friend.getByRole('status')).toContainText('best');

  await friend.goto(link.replace(/-\d+$/, ''));
  await expect(friend.getByRole('alert')).toContainText('incomplete or damaged');
});
