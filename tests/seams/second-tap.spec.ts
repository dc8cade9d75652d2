import { circle, expectBoard, readBoard } from '../support/board.ts';
import { button, expect, go, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import * as room from '../support/room.ts';
import { openSavedGame } from '../support/storage.ts';
import { doubleTap, fingersOn, inAFlash, placeOf } from '../support/taps.ts';
import { tapsFor } from '../support/tour/duel.ts';

test('a second tap on Start or Next hand takes no hint, and cards are never slowed', async ({
  device,
}) => {
  const page = await device('#/24/daily', { hasTouch: true });
  for (const name of ['Start', 'Next hand']) {
    await doubleTap(button(page, name), { touch: true });
    await room.expectStatus(page, /^\s*Make 24/);
    if (name === 'Next hand') await doubleTap(button(page, 'Tap'), { touch: true });
    const places = await Promise.all(
      [room.cardButtons(page).first(), button(page, 'Plus'), room.cardButtons(page).last()].map(
        placeOf,
      ),
    );
    await inAFlash(page, async () => {
      for (const { x, y } of places) await page.touchscreen.tap(x, y);
    });
    await expect(room.cardButtons(page)).toHaveCount(3);
    await button(page, 'Undo').click();
    await room.answerRight(page);
    await button(page, 'Next hand').waitFor();
  }
  await expect(page.locator('li.solved')).toHaveCount(2);
});

const SIGNS = { '+': 'Plus', '−': 'Minus', '×': 'Times', '÷': 'Divided by' };
const controlFor = (page, tap) =>
  SIGNS[tap] ? button(page, SIGNS[tap]) : page.locator('.place').nth(tap).getByRole('button');

test('a double tap on the winning card picks none in a sprint’s next hand', async ({ device }) => {
  const page = await device('#/24/sprint', { hasTouch: true });
  await button(page, 'Start').click();
  const controls = tapsFor(await room.cardsOn(page)).map((tap) => controlFor(page, tap));
  for (const control of controls.slice(0, -1)) await control.tap();
  await doubleTap(controls.at(-1), { touch: true });
  await expect(page.getByRole('main')).toContainText('Solved 1');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0);
});

test('a resting finger blocks no card, tool or link, and presses none itself', async ({
  device,
}) => {
  const page = await device('#/24/1-2-3-4', { hasTouch: true, isMobile: true });
  const fingers = await fingersOn(page);
  const tap = async (target) => {
    await placeOf(target);
    await fingers.land({ 1: target });
    await fingers.lift(1);
  };
  await placeOf(button(page, 'Hint'));
  await fingers.land({ 0: button(page, 'Hint') });
  for (const each of [0, '×', 1, '×', 2]) await tap(controlFor(page, each));
  await tap(button(page, 'Undo'));
  await fingers.lift(0);
  await room.expectValues(page, [2, 3, 4]);
  await room.expectStatus(page, /^\s*Make 24\. Use/);
  await fingers.land({ 0: page.getByRole('status') });
  await tap(page.getByRole('link', { name: 'Home' }));
  await expect(page).toHaveURL(/#\/$/);
});

test('a double or held Enter on an answer leaves the verdict up', async ({ device }) => {
  const page = await device('#/24/classic');
  await button(page, 'Start').click();
  for (const isHeld of [false, true]) {
    await button(page, 'Type').click();
    await page.getByRole('textbox').fill((await room.cardsOn(page)).join('-'));
    await inAFlash(page, async () => {
      await page.keyboard.down('Enter');
      await expect(button(page, 'Next hand')).toBeFocused();
      if (!isHeld) await page.keyboard.up('Enter');
      await page.keyboard.down('Enter');
    });
    if (isHeld) {
      await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
      await page.keyboard.down('Enter');
    }
    await page.keyboard.up('Enter');
    await room.expectStatus(page, /^Wrong/);
    await button(page, 'Next hand').click();
  }
});

test('a double click skips one hand, and a question goes with the round that it was about', async ({
  device,
}) => {
  const {
    host,
    guests: [jo, al],
  } = await room.startedMatch(device, ['Jo', 'Al'], { projector: true });
  await host.setViewportSize({ width: 1024, height: 768 });
  await doubleTap(button(host, 'Skip'));
  await expect(room.cardButtons(jo)).toHaveText(['2', '3', '4', '6']);
  await room.answerRight(jo);
  await expect(host.getByText('1 of 2 solved')).toBeVisible();
  await button(host, 'Skip').click();
  await expect(host.getByRole('dialog')).toBeVisible();
  await room.answerRight(al);
  await expect(host.getByRole('dialog')).toBeHidden();
  await doubleTap(button(host, 'Next'));
  await expect(host.getByText('Round 3 of 3')).toBeVisible();
  expect(await room.secondsLeft(host)).toBeLessThanOrEqual(300);
});

test('a tap that was on its way when the round moved on lands on nothing', async ({ device }) => {
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo'], { projector: true, hands: ['1 2 3 4', '1 1 1 1'] });
  const { x, y } = await placeOf(button(jo, 'No solution'));
  await button(host, 'End round').click();
  await room.expectStatus(jo, /^Time's up/);
  await inAFlash(jo, async () => {
    await button(host, 'Next').click();
    await room.cardsOn(jo);
    await jo.mouse.click(x, y);
  });
  await button(host, 'End round').click();
  await room.expectStatus(jo, /^Time's up/);
});

test('Undo stops at a game’s start, and the lost game comes back unchanged', async ({ device }) => {
  const lost = playGreedily({ size: 4, rules: 'standard', seed: 7 });
  const page = await device('#/2048');
  await openSavedGame(page, lost);
  await button(page, 'New game').click();
  await button(page, 'New game').click();
  const start = await readBoard(page);
  await page.keyboard.press('Space');
  await expectBoard(page, start);
  await circle(page, 4);
  const { x, y } = await placeOf(button(page, 'Undo'));
  for (let taps = 0; taps < 7; taps++) await page.mouse.click(x, y);
  await page.keyboard.press('z');
  await expectBoard(page, start);
  await button(page, 'Bring back the last game').click();
  await expectBoard(page, lost.position.board);
  await expect(page.getByRole('status')).toContainText('Game over');
  await expect(page.getByText('Undo or a hint marks this game as assisted.')).toBeVisible();
});

test('a pinch plays no move', async ({ device }) => {
  const page = await device('#/2048', { hasTouch: true });
  await page.getByRole('grid').waitFor();
  const board = await readBoard(page);
  const session = await page.context().newCDPSession(page);
  const fingers = (type, gap) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: gap ? [-1, 1].map((side, id) => ({ id, x: 187 + side * gap, y: 300 })) : [],
    });
  for (const [type, gap] of [
    ['touchStart', 30],
    ['touchMove', 60],
    ['touchMove', 120],
    ['touchEnd'],
  ])
    await fingers(type, gap);
  expect(await readBoard(page)).toEqual(board);
});

test('no dialog loses what was typed', async ({ device }) => {
  const page = await device('#/host');
  for (const [hash, openers, text] of [
    ['#/host', ['More options', 'Your own hands'], '1 2 3 4'],
    ['#/classes', ['New class'], '7A'],
  ]) {
    const field = page.getByRole('dialog').getByRole('textbox').first();
    const reopen = async () => {
      await page.reload();
      for (const opener of openers) await page.getByText(opener, { exact: true }).click();
    };
    await go(page, hash);
    await reopen();
    await field.fill(text);
    const { x, y } = await placeOf(field);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(2, 2);
    await page.mouse.up();
    await expect(field).toHaveValue(text);
    await page.keyboard.press('Escape');
    await reopen();
    await expect(field).toHaveValue(text);
  }
});
