import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { button, expect, expectNoScroll, go, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { inAFlash, placeOf } from '../support/taps.ts';

const pointed = (page) => page.locator('[data-pointed]');
const found = (page) => page.getByText(/^You found/);

test('a newcomer wins the first hand by tapping what is lit, through a slip and a reload', async ({
  device,
}) => {
  const page = await device('#/24');
  await room.cardsOn(page);
  await expect(page.getByText(/^Tap \d+$/)).toBeVisible();
  for (const control of [
    room.cardButtons(page).first(),
    button(page, 'Divided by'),
    room.cardButtons(page).last(),
  ])
    await control.click();
  await page.reload();
  await expect(room.cardButtons(page)).toHaveCount(3);
  for (let taps = 0; await button(page, 'Hint').isVisible(); taps++) {
    expect(taps).toBeLessThan(12);
    await pointed(page).click();
  }
  await room.expectStatus(page, /^Correct \d+ seconds?$/);
  await button(page, 'Next hand').click();
  await room.cardsOn(page);
  await expect(pointed(page)).toHaveCount(0);
  await room.answerRight(page);
  await page.reload();
  await room.expectStatus(page, /^Correct \d+ seconds? · 2 in a row$/);
});

test('hints point at the cards, and a made card says how it was made', async ({ device }) => {
  const page = await device('#/24/1-5-5-5');
  await button(page, 'Hint').click();
  await expect(pointed(page)).toHaveText(['5']);
  await button(page, 'Hint').click();
  await expect(pointed(page)).toHaveText(['1', '5', '']);
  await expect(button(page, 'Divided by')).toHaveAttribute('data-pointed');
  await page.keyboard.type('5+5');
  await expect(room.cardButtons(page)).toHaveText(['1', '10 = 5 + 5', '5']);
  await expect(pointed(page)).toHaveCount(0);
  await button(page, 'Hint').click();
  await expect(pointed(page)).toHaveText(['Undo']);
});

test('a hint drops a half-made step, and goes on from typed work', async ({ device }) => {
  const page = await device('#/24/1-5-5-5');
  await room.cardsOn(page);
  await page.keyboard.type('5-');
  await button(page, 'Hint').click();
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
  await button(page, 'Type').click();
  await page.getByRole('textbox').fill('1/5');
  for (const hint of [/can still be reached/, /Next, 5 − 1\/5/]) {
    await button(page, 'Hint').click();
    await room.expectStatus(page, hint);
  }
  await expect(pointed(page)).toHaveText(['5', '']);
});

test('Find another credits only a distinct way, outlives a reload, and ends once they are shown', async ({
  device,
}) => {
  const page = await device('#/24/12-2-6-4');
  await room.typeAnswer(page, '12+2+6+4');
  await expect(found(page)).toHaveText('You found 1 of 10 ways');
  await button(page, 'Find another').click();
  await room.typeAnswer(page, '(4+6)+(2+12)');
  await room.expectStatus(page, /^\s*That’s the same way as 12 \+ 2 \+ 6 \+ 4/);
  await room.typeAnswer(page, '12+2+6-4');
  await room.expectStatus(page, /^Wrong That makes 16/);
  await button(page, 'Tap').click();
  await page.keyboard.type('2+6');
  await page.reload();
  await room.expectValues(page, [12, 8, 4]);
  await page.keyboard.type('/4*12');
  await room.expectStatus(page, /^Correct That’s a new way/);
  await expect(found(page)).toHaveText('You found 2 of 10 ways');
  await button(page, 'Show them').click();
  await expect(page.getByText('Your way')).toHaveCount(2);
  await expect(button(page, 'Find another')).toBeHidden();
});

test('another way wins no second point in Classic, and runs no clock', async ({ device }) => {
  const page = await device('#/24/classic');
  await button(page, 'Start').click();
  let [score, ways] = [0, []];
  while (ways.length < 2) {
    if (score > 0) await button(page, 'Next hand').click();
    ways = solve(await room.cardsOn(page));
    await room.answerRight(page);
    await room.expectStatus(page, /^Correct \+1/);
    score++;
  }
  const left = await room.secondsLeft(page);
  await button(page, 'Find another').click();
  await room.typeAnswer(page, ways[1]);
  await expect(found(page)).toHaveText(`You found 2 of ${ways.length} ways`);
  await expect(page.getByRole('main')).toContainText(`Score ${score}`);
  expect(await room.secondsLeft(page)).toBe(left);
});

test('no motion holds up a tap: not the deal, a combination or the win', async ({ device }) => {
  const page = await device('#/24/1-2-3-4', { hasTouch: true, reducedMotion: 'no-preference' });
  await room.cardsOn(page);
  const cards = await Promise.all(
    (await room.cardButtons(page).all()).map((card) => card.boundingBox()),
  );
  const times = await placeOf(button(page, 'Times'));
  const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
  const tap = ({ x, y }) => page.touchscreen.tap(x, y);
  await inAFlash(page, async () => {
    for (const [index, card] of cards.entries()) {
      if (index > 0) await tap(times);
      await tap(middle(card));
    }
    await room.expectStatus(page, /^Correct/);
    await tap(middle(await button(page, 'Practice').boundingBox()));
    await expect(page).toHaveURL(/practice$/);
  });
});

test('with reduced motion a win is still, and A, J, Q and K leave a card’s text its number', async ({
  device,
}) => {
  const page = await device('#/24/1-11-12-13');
  await room.openModes(page);
  await page.getByLabel('Show A, J, Q and K').check();
  await page.reload();
  expect(await room.cardsOn(page)).toEqual([1, 11, 12, 13]);
  const letters = await page
    .locator('[data-letter]')
    .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark, '::before').content));
  expect(letters).toEqual(['"A"', '"J"', '"Q"', '"K"']);
  await room.answerRight(page);
  await expect(page.locator('.gold')).toContainText('24');
  expect(
    await page.getByRole('main').evaluate((main) => main.getAnimations({ subtree: true }).length),
  ).toBe(0);
});

test('the solver’s cards are picked, erased and picked afresh', async ({ device }) => {
  const page = await device('#/24/solver');
  for (const name of ['3', '3', '8', '13', 'Delete', '8']) await button(page, name).click();
  await expect(page.getByText('8 ÷ (3 − 8 ÷ 3)')).toBeVisible();
  for (const name of ['1', '1', '1', '1']) await button(page, name).click();
  await expect(page.getByText('no solution')).toBeVisible();
  await expect(page).toHaveURL(/1-1-1-1$/);
  await button(page, 'Delete').click();
  await expect(page).toHaveURL(/solver\/1-1-1$/);
  await expect(page.getByText('no solution')).toBeVisible();
  await page.getByRole('textbox').fill('381');
  await expect(page).toHaveURL(/3-8-1$/);
});

test('a hand fills every window with no scrolling, and its controls are 44 px', async ({
  device,
}) => {
  const page = await device('#/24/classic');
  const smallest = () =>
    page
      .locator('button:visible, a:visible')
      .evaluateAll((controls) =>
        Math.min(
          ...controls.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]),
        ),
      );
  const atEverySize = async () => {
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [844, 390],
      [1024, 768],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(smallest).toBeGreaterThanOrEqual(44);
      await expectNoScroll(page);
    }
  };
  await button(page, 'Start').click();
  await atEverySize();
  await expect
    .poll(async () => (await page.getByRole('group', { name: 'Cards' }).boundingBox()).width)
    .toBeGreaterThan(0.55 * 1920);
  await button(page, 'Type').click();
  await atEverySize();
  await go(page, '#/24/1-2-3-4');
  await room.typeAnswer(page, '1*2*3*4');
  await found(page).waitFor();
  await atEverySize();
  for (const [hash, name] of [
    ['#/24/daily', 'Start'],
    ['#/24/solver', 'Delete'],
  ]) {
    await go(page, hash);
    await button(page, name).waitFor();
    await atEverySize();
  }
});

test('a toast covers no control or text, and shows above a dialog', async ({ device }) => {
  const page = await device('#/24/solver/3-3-8-8', {
    viewport: { width: 320, height: 568 },
    init: () => {
      navigator.share = undefined;
      Object.defineProperty(navigator, 'clipboard', {
        value: { writeText: async () => undefined },
      });
    },
  });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const covered = () =>
    page.getByText(/Copied|only on this computer/).evaluate((toast) => {
      const own = toast.getBoundingClientRect();
      const top = document.querySelector('dialog[open]') ?? document.body;
      // What lies lower than a dialog's edge is scrolled out of sight.
      const limit = top === document.body ? Infinity : top.getBoundingClientRect().bottom;
      if (limit < Infinity && limit > own.top) return ['It is over the dialog'];
      if (!top.contains(toast)) return ['It is behind the dialog'];
      return [...top.querySelectorAll('button, a, input, [role=status]')]
        .filter((control) => {
          const { left, right, top, bottom } = control.getBoundingClientRect();
          return (
            bottom <= limit &&
            left < own.right &&
            right > own.left &&
            top < own.bottom &&
            bottom > own.top
          );
        })
        .map((control) => control.outerHTML);
    });
  await button(page, 'Share').click();
  await expect.poll(covered).toEqual([]);
  await room.openModes(page);
  await expect.poll(covered).toEqual([]);
  await page.getByRole('link', { name: 'Practice' }).click();
  await room.cardsOn(page);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(covered).toEqual([]);
    await expectNoScroll(page);
  }
});

test('the first screen neither waits for the font nor shifts when it comes', async ({ device }) => {
  const page = await device('health');
  let answer;
  const mayAnswer = new Promise((resolve) => (answer = resolve));
  await page.route('**/*.woff2', async (route) => route.continue(await mayAnswer));
  await page.goto(page.url().replace('health', '#/24/1-2-3-4'), { waitUntil: 'commit' });
  await room.cardButtons(page).first().click();
  const before = await page.getByRole('status').boundingBox();
  answer();
  await page.evaluate(() => document.fonts.ready);
  await button(page, 'Plus').click();
  expect(await page.getByRole('status').boundingBox()).toEqual(before);
});
