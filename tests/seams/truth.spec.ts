import { circle, expectBoard, figure, readBoard } from '../support/board.ts';
import { pausedAt } from '../support/clock.ts';
import { button, expect, go, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import * as room from '../support/room.ts';
import { openSavedGame } from '../support/storage.ts';

test('help says what it costs first, and a copied solution is not called a point', async ({
  device,
}) => {
  const page = await device('#/24/daily');
  await button(page, 'Start').click();
  await expect(button(page, 'Show answer')).toHaveAccessibleDescription('scores a miss');
  for (const cost of ['half a mark', '', 'scores a miss']) {
    await expect(button(page, 'Hint')).toHaveAccessibleDescription(cost);
    await button(page, 'Hint').click();
  }
  await room.answerRight(page);
  await room.expectStatus(page, /^Correct It counts as a miss/);
  await go(page, '#/2048');
  await expect(button(page, 'Hint')).toHaveAccessibleDescription(/marks this game as assisted/);
});

test('typed brackets carry Tap over to Type, and the last step is not called a start', async ({
  device,
}) => {
  const page = await device('#/24/3-3-8-8');
  await room.cardsOn(page);
  await page.keyboard.type('8/(3-8/3)');
  await expect(page.getByRole('textbox')).toHaveValue('8/(3-8/3)');
  await page.keyboard.press('Enter');
  await room.expectStatus(page, /^Correct/);
  await go(page, '#/24/1-2-3-4');
  await button(page, 'Tap').click();
  await page.keyboard.type('1*2*3');
  for (const hint of [/Make/, /Finish with 4 × 6/]) {
    await button(page, 'Hint').click();
    await room.expectStatus(page, hint);
  }
});

test('a sprint names a skipped hand, and says why a run of 0 isn’t listed', async ({ device }) => {
  const page = await pausedAt(device, '2027-01-01T12:00Z', '#/24/sprint');
  await button(page, 'Start').click();
  const cards = await room.cardsOn(page);
  await button(page, 'Skip').click();
  await room.expectStatus(page, new RegExp(`Skipped ${cards.join(' ')}: .* = 24`));
  await page.clock.fastForward(120_000);
  await room.expectStatus(page, /none solved isn’t listed/);
});

test('a lost challenge is no win, and a challenge’s link resumes it', async ({ device }) => {
  const page = await device('#/2048');
  const lost = playGreedily({ size: 5, rules: 'standard', seed: 1 });
  expect(lost.position.wonAt).not.toBeNull();
  await openSavedGame(page, { ...lost, target: lost.position.score + 9 });
  await room.expectStatus(page, /Game over\s*You needed 10 more/);

  const accept = async () => {
    await go(page, '#/challenge/4-standard-7-500');
    await button(page, 'Play').click();
    await expect(figure(page, 'To beat')).toHaveText('500');
  };
  await accept();
  await circle(page, 12);
  const board = await readBoard(page);
  await button(page, 'New game').click();
  await circle(page, 4);
  await accept();
  await expectBoard(page, board);
});

test('the solver and a worksheet keep their hands in the address', async ({ device }) => {
  const page = await pausedAt(device, '2027-01-01T12:00Z', '#/24/solver');
  for (const key of '3-3') {
    await page.getByRole('textbox').press(key);
    await page.clock.runFor(2_000);
    await expect(page.locator('.problem')).toBeHidden();
  }
  await page.keyboard.press('Enter');
  await expect(page.locator('.problem')).toHaveText('A hand has 3 or 4 cards, and this has 2.');
  await page.getByRole('textbox').fill('３３８８');
  await page.getByRole('link', { name: /Play it/ }).click();
  await room.cardsOn(page);
  await page.goBack();
  await expect(page.getByRole('textbox')).toHaveValue('3 3 8 8');

  await go(page, '#/worksheet');
  await page.getByLabel('Level').selectOption('Hard');
  await button(page, 'New hands').click();
  const key = await page.locator('.answers').textContent();
  await page.reload();
  await expect(page.locator('.answers')).toHaveText(key);
  await expect(page.getByLabel('Level')).toHaveValue('Hard');
});
