import { Timeline } from '../../src/games/2048/rules/timeline.ts';
import { expectBoard, figure, playMoves } from '../support/board.ts';
import { button, expect, expectNoScroll, go, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';

const game = playGreedily({ size: 4, rules: 'standard', seed: 7 });
const at = (moves, played = game) => new Timeline(played, played.letters, moves).position;
const confetti = (page) => page.locator('.confetti');

test('the board fills every screen, and the game’s end moves nothing', async ({ device }) => {
  const page = await device('#/2048');
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, -1) });
  const board = page.getByRole('grid');
  for (const [width, height, share] of [
    [1920, 1080, 0.8],
    [1366, 650, 0.8],
    [1024, 768, 0.75],
    [768, 1024, 0.85],
    [844, 390, 0.8],
    [568, 320, 0.75],
    [390, 844, 0.9],
    [320, 568, 0.88],
  ]) {
    await page.setViewportSize({ width, height });
    await expect
      .poll(
        async () => (await board.boundingBox()).height / Math.min(width, height),
        `${width}×${height}`,
      )
      .toBeGreaterThan(share);
    await expect(board).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'New game')).toBeInViewport({ ratio: 1 });
    await expectNoScroll(page);
  }
  const place = await board.boundingBox();
  await playMoves(page, game.letters.slice(-1));
  await expect(page.getByRole('status')).toContainText('Game over');
  expect(await board.boundingBox()).toEqual(place);
});

test('a new best shows the points gained, takes the next key, and is cheered once', async ({
  device,
}) => {
  const page = await device('#/2048', { reducedMotion: 'no-preference' });
  const best = at(200).score;
  let passing = 201;
  while (at(passing).score === best) passing++;
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, 190), best });
  await playMoves(page, game.letters.slice(190, passing - 1));
  await expect(figure(page, 'Score')).toHaveText(best.toLocaleString('en'));
  await expect(confetti(page)).toHaveCount(0);

  await playMoves(page, game.letters[passing - 1]);
  await expect(page.getByText(`+${at(passing).score - best}`, { exact: true })).toBeVisible();
  await expect(page.getByRole('status')).toContainText('New best');
  await expect(confetti(page)).toHaveCount(1);
  await playMoves(page, game.letters[passing]);
  await expectBoard(page, at(passing + 1).board);

  await page.reload();
  await playMoves(page, game.letters.slice(passing + 1, passing + 6));
  await expectBoard(page, at(passing + 6).board);
  await expect(page.getByRole('status')).toHaveText('');
  await expect(confetti(page)).toHaveCount(0);
});

test('2048 is cheered once, through undo, a reload and redo', async ({ device }) => {
  const won = playGreedily({ size: 5, rules: 'standard', seed: 1 }, ({ wonAt }) => wonAt);
  const page = await device('#/2048');
  await openSavedGame(page, { ...won, letters: won.letters.slice(0, -1) });
  await playMoves(page, won.letters.slice(-1));
  await expect(page.getByRole('status')).toContainText('You made 2048');
  await expect(confetti(page)).toHaveCount(1);
  await button(page, 'Undo').click();
  await expect(confetti(page)).toHaveCount(0);
  await page.reload();
  await button(page, 'Redo').click();
  await expectBoard(page, won.position.board);
  await expect(page.getByRole('status')).toHaveText('');
  await expect(confetti(page)).toHaveCount(0);
});

test('Home shows the game under way, and begins none', async ({ device }) => {
  const page = await device('#/');
  const panel = page.getByRole('link', { name: /^2048/ });
  await expect(panel).toContainText('Slide and merge');
  const { width, height } = await panel.boundingBox();
  const keys = await page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open('twofour'));
    const stored = await Promise.all(
      [...database.objectStoreNames].map((name) =>
        answer(database.transaction(name).objectStore(name).getAllKeys()),
      ),
    );
    return [...stored.flat().map(String), ...Object.keys(localStorage)];
  });
  expect(keys.filter((key) => key.includes('2048'))).toEqual([]);

  await panel.click();
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, 200) });
  await go(page, '#/');
  await expect(panel).toContainText(`Continue at ${at(200).score.toLocaleString('en')}`);
  const tiles = panel.locator('[data-value]');
  expect(await tiles.evaluateAll((all) => all.map((tile) => Number(tile.dataset.value)))).toEqual(
    at(200).board,
  );
  expect(await panel.boundingBox()).toMatchObject({ width, height });
});
