import { dailyHands } from '../../src/games/twenty-four/rules/solo/daily.ts';
import { levelOf } from '../../src/games/twenty-four/rules/solver/levels.ts';
import { pausedAt } from '../support/clock.ts';
import { button, expect, expectNoScroll, test } from '../support/fixtures.ts';
import {
  answerRight,
  answerWrong,
  cardButtons,
  cardsOn,
  expectStatus,
  expectValues,
  openModes,
  secondsLeft,
} from '../support/room.ts';

test('practice keeps half-done work across a reload, marks the player’s way and counts it', async ({
  device,
}) => {
  const page = await device('#/24', { viewport: { width: 568, height: 320 } });
  expect(levelOf(await cardsOn(page))).toBe('easy');
  await openModes(page);
  await button(page, 'Expert').click();
  const cards = await cardsOn(page);
  expect(levelOf(cards)).toBe('expert');
  await cardButtons(page).first().click();
  await button(page, 'Plus').click();
  await cardButtons(page).nth(1).click();
  await page.reload();
  await expectValues(page, [cards[0] + cards[1], cards[2], cards[3]]);
  await button(page, 'Undo').click();
  await answerWrong(page);
  await expectStatus(page, /^Wrong That makes .* Try again/);
  await expectNoScroll(page);
  await answerRight(page);
  await expect(page.getByText(/^You found/)).toBeVisible();
  await button(page, 'Statistics').click();
  await expect(page.getByRole('row', { name: /^Expert 1 100%/ })).toBeVisible();
});

test('the solver links to a puzzle, whose hints come in steps and follow the player’s work', async ({
  device,
}) => {
  const page = await device('#/24/solver');
  await page.getByRole('textbox').fill('1 2 3 1400');
  await expect(page.getByText('1400 is too big')).toBeVisible();
  await page.getByRole('textbox').fill('1555');
  await expect(page.getByText('One way to make 24')).toBeVisible();
  await page.getByRole('link', { name: /Play it/ }).click();
  await cardsOn(page);
  for (const hint of ['Make 24/5 × 5.', 'Start with 1 ÷ 5.']) {
    await button(page, 'Hint').click();
    await expectStatus(page, hint);
  }
  await page.keyboard.type('5+5');
  await button(page, 'Hint').click();
  await expectStatus(page, /can’t be reached/);
  await button(page, 'Undo').click();
  await page.keyboard.type('1/5');
  await button(page, 'Hint').click();
  await expectStatus(page, /^\s*24 can still be reached/);
  await button(page, 'Hint').click();
  await expectStatus(page, /Next, 5 − 1\/5/);
  await button(page, 'Hint').click();
  await expectStatus(page, '(5 − 1 ÷ 5) × 5 = 24');
});

test('classic scores as a room does, and a reload gains no time', async ({ device }) => {
  const page = await pausedAt(device, '2027-01-01T12:00Z', '#/24/classic');
  const expectScore = (score) => expect(page.getByRole('main')).toContainText(`Score ${score}`);
  await button(page, 'Start').click();
  await answerWrong(page);
  await expectScore('−1');
  await button(page, 'Next hand').click();
  await page.clock.runFor(12_000);
  await page.reload();
  await expect.poll(() => secondsLeft(page)).toBe(18);
  await page.clock.fastForward(18_000);
  await expectStatus(page, /^Time's up/);
  await button(page, 'Next hand').click();
  await button(page, 'Show answer').click();
  await page.clock.runFor(5_000);
  expect(await secondsLeft(page)).toBe(30);
  await expectScore('−1');
  await button(page, 'Next hand').click();
  await answerRight(page);
  await expectScore('0');
});

test('a sprint ends after two minutes, in the top ten', async ({ device }) => {
  const page = await pausedAt(device, '2027-01-01T12:00Z', '#/24/sprint');
  await button(page, 'Start').click();
  for (const solved of [1, 2]) {
    await answerRight(page);
    await expect(page.getByRole('main')).toContainText(`Solved ${solved}`);
  }
  await button(page, 'Skip').click();
  await page.clock.fastForward(120_000);
  await page.reload();
  await expectStatus(page, /^Time's up You solved 2/);
  await expect(page.getByRole('row')).toHaveText([/^1.*2$/]);
});

test('the daily puzzle follows the local date, keeps a streak and shares no spoiler', async ({
  device,
}) => {
  const init = () => (navigator.share = async (shared) => void (window.shared = shared));
  const page = await pausedAt(device, '2027-01-01T18:00Z', '#/24/daily', {
    timezoneId: 'Asia/Shanghai',
    init,
  });
  await button(page, 'Start').click();
  for (const [index, cards] of dailyHands('2027-01-02').entries()) {
    await expect(cardButtons(page)).toHaveText(cards.map(String));
    if (index === 3) await button(page, 'Hint').click();
    await (index === 4 ? button(page, 'Show answer').click() : answerRight(page));
    await button(page, index === 4 ? 'See result' : 'Next hand').click();
  }
  await expect(page.getByText('1-day streak · next in 22 h 0 min')).toBeVisible();
  await expect(page.getByRole('heading', { name: '3.5 of 5' })).toBeVisible();
  await button(page, 'Share').click();
  await expect
    .poll(() => page.evaluate(() => Object.values(window.shared ?? {}).join('\n')))
    .toMatch(
      /^TwoFour 24 · Daily #367 · January 2, 2027\n●●●◐○ 3\.5\/5 · 0:00 · 1-day streak\nhttp\S+#\/24\/daily\/2027-01-02$/,
    );
  await page.clock.setSystemTime('2027-01-03T03:00Z');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Daily #368');
  await expect(page.getByText('1-day streak')).toBeVisible();
});

test('a double tap on Start doesn’t give the hand up, and a fraction can be typed', async ({
  device,
}) => {
  const page = await device('#/24/daily');
  const { width, height } = await button(page, 'Start').boundingBox();
  await button(page, 'Start').dblclick({ position: { x: width - 30, y: height / 2 } });
  await cardsOn(page);
  await page.evaluate(() => (location.hash = '#/24/3-3-8-8'));
  await expect(cardButtons(page)).toHaveText(['3', '3', '8', '8']);
  await page.keyboard.type('8/33-8/38/1/3');
  await expectStatus(page, /^Correct/);
});
