import en from '../../src/games/twenty-four/words/en.ts';
import {
  button,
  downloaded,
  expect,
  expectNoScroll,
  go,
  newTab,
  test,
} from '../support/fixtures.ts';
import { doubleTap, fingersOn, placeOf } from '../support/taps.ts';
import { cardsIn, controlIn, handIn, tapsFor } from '../support/tour/duel.ts';

const PHONE = { hasTouch: true, isMobile: true };

const halves = (page, names = ['Player 1', 'Player 2']) =>
  names.map((name) => page.getByRole('region', { name, exact: true }));
const control = (half, tap) => controlIn(half, tap, en.hand);
const expectPoints = (half, points) =>
  expect(half.getByRole('img')).toHaveAccessibleName(`${points} of 5 points`);
const expectChosen = (card, chosen = true) =>
  expect(card).toHaveAttribute('aria-pressed', String(chosen));

async function start(device, options) {
  const page = await device('#/duel', options);
  await button(page, 'Start').click();
  return [page, ...halves(page)];
}

async function tapAll(half, taps) {
  for (const tap of taps) await control(half, tap).click();
}

async function take(half, limit) {
  await tapAll(half, tapsFor(await handIn(half), limit));
  await expect(half.getByRole('status')).toHaveText(/^Correct/);
}

async function seat(page, ...players) {
  for (const [side, [name, level]] of players.entries()) {
    await page.getByRole('textbox').nth(side).fill(name);
    if (level) await page.getByLabel('Level').nth(side).selectOption(level);
  }
}

test('both tap at the same moment, and two wins at once are one point', async ({ device }) => {
  const [page, one, two] = await start(device, PHONE);
  const cards = await handIn(one);
  expect(await handIn(two)).toEqual(cards);
  const fingers = await fingersOn(page);
  const taps = tapsFor(cards);
  for (const [index, tap] of taps.entries()) {
    await fingers.land({ 0: control(one, tap), 1: control(two, tap) });
    await fingers.lift(0, 1);
    if (index < taps.length - 1)
      for (const half of [one, two]) await expectChosen(control(half, tap));
  }
  await expect(page.getByRole('status').filter({ hasText: /^Correct/ })).toHaveCount(1);
  await expect(page.getByRole('status').filter({ hasText: /takes the round/ })).toHaveCount(1);
  await expect(page.getByRole('img', { name: '1 of 5 points' })).toHaveCount(1);
  await expect(page.getByRole('img', { name: '0 of 5 points' })).toHaveCount(1);
});

test('a resting finger blocks nothing, and lifting it presses nothing in the next hand', async ({
  device,
}) => {
  const page = await device('#/duel', PHONE);
  const [one, two] = halves(page);
  const fingers = await fingersOn(page);
  const tap = async (target) => {
    await placeOf(target);
    await fingers.land({ 1: target });
    await fingers.slide(0, 3);
    await fingers.lift(1);
  };
  await fingers.land({ 0: page.getByText('The first to make 24') });
  await tap(button(page, 'Start'));
  const taps = tapsFor(await handIn(two));
  await fingers.lift(0);
  await placeOf(control(one, 0));
  await fingers.land({ 0: control(one, 0) });
  await tap(button(page, 'Pause'));
  await tap(button(page, 'Resume'));
  await expectChosen(control(one, 0));
  for (const each of taps) await tap(control(two, each));
  await expectPoints(two, 1);
  await handIn(one);
  await fingers.lift(0);
  await control(two, 1).tap();
  await expectChosen(control(two, 1));
  await expectChosen(control(one, 0), false);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('each has keys of their own, by place, which may be held and overlap', async ({ device }) => {
  const [page, one, two] = await start(device, { viewport: { width: 1280, height: 720 } });
  const cards = await handIn(one);
  await expect(control(one, 0)).toHaveAttribute('aria-keyshortcuts', 'Q');
  await expect(control(two, '×')).toHaveAttribute('data-key', 'L');
  await expect(control(one, 0)).toHaveAccessibleName(String(cards[0]));
  await page.keyboard.down('KeyQ');
  await page.keyboard.down('KeyQ');
  await expectChosen(control(one, 0));
  const session = await page.context().newCDPSession(page);
  const signs = { '+': 'KeyJ', '−': 'KeyK', '×': 'KeyL', '÷': 'Semicolon' };
  // As a Chinese input method sends them.
  for (const tap of tapsFor(cards))
    for (const type of ['rawKeyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', {
        type,
        key: 'Process',
        code: signs[tap] ?? `Key${'UIOP'[tap]}`,
        windowsVirtualKeyCode: 229,
      });
  await expectPoints(two, 1);
  await handIn(one);
  await page.keyboard.down('KeyQ');
  await control(two, 2).press('Enter');
  await expectChosen(control(two, 2));
  await expectChosen(control(one, 0), false);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeVisible();
});

test('a hand is passed only by both, and a double tap is one offer', async ({ device }) => {
  const [, one, two] = await start(device, PHONE);
  const cards = await handIn(one);
  await doubleTap(button(one, 'Pass'), { touch: true });
  await expectChosen(button(one, 'Pass'));
  await button(one, 'Pass').tap();
  await expectChosen(button(one, 'Pass'), false);
  await doubleTap(button(one, 'Pass'));
  await expect(two.getByRole('status')).toHaveText('Player 1 wants to pass.');
  expect(await handIn(two)).toEqual(cards);
  await button(two, 'Pass').click();
  for (const half of [one, two]) await expect(half).toContainText(/Passed.*= 24/);
  expect(await handIn(one)).not.toEqual(cards);
  for (const half of [one, two]) await expectPoints(half, 0);
});

test('a pause hides the cards, and a reload or a second tab keeps everything', async ({
  device,
}) => {
  const [page, one, two] = await start(device);
  await take(one);
  await page.reload();
  await handIn(two);
  await tapAll(two, [0, '+', 1]);
  const table = () => Promise.all([one, two].map((half) => handIn(half)));
  const before = await table();
  expect(before[1]).toHaveLength(3);
  await page.reload();
  expect(await table()).toEqual(before);

  await button(page, 'Pause').click();
  await page.reload();
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(cardsIn(page)).toHaveCount(0);
  await button(page, 'Resume').click();
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await expect(cardsIn(page)).toHaveCount(0);
  await button(page, 'Resume').click();
  expect(await table()).toEqual(before);

  const tab = await newTab(page, '#/duel');
  await take(halves(tab)[0]);
  await expectPoints(one, 2);
  expect(await handIn(one)).toEqual(await handIn(halves(tab)[0]));
  await expectPoints(two, 0);

  await button(page, 'Pause').click();
  await button(page, 'Change players').click();
  await button(page, 'End match').click();
  await expect(button(tab, 'Start')).toBeVisible();
  await expect(page.getByText('Matches won')).toBeHidden();
});

test('a match is played offline to the podium, and its record follows the players into a backup', async ({
  device,
}) => {
  const page = await device('#/', { serviceWorkers: 'allow' });
  await expect(page.getByText('Ready to play offline').first()).toBeVisible({ timeout: 30_000 });
  await page.context().setOffline(true);
  await page.reload();
  await page.getByRole('link', { name: /^Duel/ }).click();
  await seat(page, ['Mia', 'Adding'], ['Dad', 'Hard']);
  await button(page, 'Start').click();
  const [mia, dad] = halves(page, ['Mia', 'Dad']);
  await expect(button(dad, 'Times')).toBeVisible();
  await expect(button(mia, 'Times')).toBeHidden();
  for (let round = 0; round < 5; round++) await take(mia, 'adding');
  await expect(dad).toContainText(/Mia takes the round.*= 24.*Your hand.*= 24/);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Mia wins' })).toBeVisible();
  await page.reload();
  await expect(page.getByText('Mia 1 – 0 Dad')).toBeVisible();
  await button(page, 'Rematch').click();
  await expectPoints(mia, 0);

  await go(page, '#/settings');
  const backup = await downloaded(page, 'Export backup');
  const other = await device('#/settings');
  await other.getByLabel('Import backup').setInputFiles(backup);
  await expect(other.getByRole('row', { name: /^Duels 1/ })).toBeVisible();
  await button(other, 'Import').click();
  await expect(other.getByText('The backup was imported')).toBeVisible();
  await go(other, '#/duel');
  await button(other, 'Pause').click();
  await button(other, 'Change players').click();
  await button(other, 'End match').click();
  const first = other.getByRole('combobox', { name: 'Player 1' });
  await expect(first).toHaveValue('Mia');
  await expect(other.getByLabel('Level').last()).toHaveValue('Hard');
  await first.selectOption('Dad');
  await expect(other.getByText('Dad 0 – 1 Mia')).toBeVisible();
  await expect(other.getByLabel('Level').last()).toHaveValue('Adding');
  await first.selectOption('Someone else');
  await seat(other, ['Mia']);
  await expect(other.getByText('Matches won')).toBeHidden();
  await button(other, 'Start').click();
  for (const half of halves(other, ['Mia (2)', 'Mia (1)'])) await expectPoints(half, 0);
});

test('it is face to face upright and side by side sideways, and fits', async ({ device }) => {
  const page = await device('#/duel');
  await seat(page, ['Wilhelmina Maude'], ['Wilhelmina Maude']);
  await button(page, 'Start').click();
  const [one, two] = halves(page, ['Wilhelmina Maude (1)', 'Wilhelmina Maude (2)']);
  await handIn(one);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [768, 1024],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(async () => {
      await expectNoScroll(page);
      for (const each of await page.getByRole('button').all()) {
        const box = await each.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThan(43.9);
        expect(
          Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
        ).toBeGreaterThanOrEqual(0);
      }
      const [near, far, next] = await Promise.all(
        [control(one, 0), control(two, 0), control(two, 1)].map((card) => card.boundingBox()),
      );
      const upright = height > width;
      expect([far.y < near.y - 44, next.x < far.x]).toEqual([upright, upright]);
    }).toPass({ timeout: 5_000 });
  }
});
