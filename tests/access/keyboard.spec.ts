import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { circle, figure, readBoard } from '../support/board.ts';
import { expect, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

const hasFocus = (control) =>
  control.evaluateAll(([element]) => element === document.activeElement);

/** Tabs to a control, which must then be in view with a ring around it. */
async function reach(page, role, name) {
  const control = page.getByRole(role, { name, exact: typeof name === 'string' }).last();
  await control.waitFor();
  for (let tabs = 0; !(await hasFocus(control)); tabs++) {
    expect(tabs, `Tabs to reach ${name}`).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeInViewport();
  await expect(control).toHaveCSS('outline-style', 'solid');
}

async function use(page, role, ...names) {
  for (const name of names) {
    await reach(page, role, name);
    // Where no Tab was needed, the app would drop so quick an Enter as the second of a double one.
    await page.keyboard.press('Shift');
    await page.keyboard.press('Enter');
  }
}

async function fillIn(page, name, text) {
  await reach(page, 'textbox', name);
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test('a room can be made, joined, played and closed by keyboard alone', async ({ device }) => {
  const [host, jo] = await Promise.all([device(), device()]);
  await use(host, 'link', /^Host a room/);
  await use(host, 'button', /^Friendly/);
  await fillIn(host, 'Your name', 'Hal');
  await use(jo, 'link', /^Join a room/);
  await reach(jo, 'textbox', 'Room code');
  await jo.keyboard.type(await host.getByLabel('Room code').textContent());
  await fillIn(jo, 'Your name', 'Jo');
  await expect(host.getByText('2 connected')).toBeVisible();
  await use(host, 'button', 'Start');
  await expect(host.getByRole('heading', { name: 'Round 1 of 5' })).toBeFocused();

  await use(jo, 'button', 'Type');
  await fillIn(jo, 'Your answer', solve(await room.cardsOn(jo))[0]);
  await room.expectStatus(jo, /^Correct/);
  await use(host, 'button', 'Manage room', 'End match', 'End match');
  await room.expectScores(host, { Jo: '1', Hal: '0' });
  await use(jo, 'button', 'TOP10');
  await expect(jo.getByRole('table', { name: 'TOP10' })).toContainText('Jo');
  await jo.keyboard.press('Escape');
  await expect(jo.getByRole('button', { name: 'TOP10' })).toBeFocused();

  await use(host, 'button', 'Change the game', '2048 race', 'Done', 'Start');
  await jo.getByRole('grid').waitFor();
  await circle(jo, 12);
  await expect(figure(jo, 'Score')).not.toHaveText('0');
  await use(host, 'button', 'Manage room', 'Close room', 'Close room');
  await expect(jo.getByRole('alert')).toContainText('closed the room');
});

test('solo 24, the coach, the review and a backup work by keyboard alone', async ({ device }) => {
  const page = await device();
  await use(page, 'link', /^24/);
  await use(page, 'button', 'Hint', 'Show answer');
  await expect(page.getByRole('button', { name: 'Next hand' })).toBeFocused();
  await use(page, 'button', /^Mode/);
  await use(page, 'link', 'Solver');
  await fillIn(page, /Four numbers/, '3 3 8 8');
  await expect(page.getByText('8 ÷ (3 − 8 ÷ 3)')).toBeVisible();

  await use(page, 'link', 'Home', /^2048/);
  await page.getByRole('grid').waitFor();
  await circle(page, 40);
  await use(page, 'button', 'Hint', 'Watch it play', 'Fastest', 'Stop', /^Game menu/);
  await use(page, 'link', 'Review');
  await reach(page, 'slider', 'Move');
  await page.keyboard.press('Home');
  const first = await readBoard(page);
  expect(first.filter(Boolean)).toHaveLength(2);
  await use(page, 'button', 'Play on from here');
  await expect(figure(page, 'Score')).toHaveText('0');

  await use(page, 'link', 'Home', 'Settings');
  await Promise.all([page.waitForEvent('download'), use(page, 'button', 'Export backup')]);
  // Asked for well ahead: the browser takes a moment to start catching file dialogs.
  const choosing = page.waitForEvent('filechooser');
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Import backup')).toBeFocused();
  await page.keyboard.press('Enter');
  await choosing;
});

test('the last seconds are announced, and sound waits for its switch', async ({ device }) => {
  const page = await device('#/24/classic', {
    init: () => {
      window.heard = { notes: 0, buzzes: 0 };
      navigator.vibrate = () => ++window.heard.buzzes;
      OscillatorNode.prototype.start = () => window.heard.notes++;
      OscillatorNode.prototype.stop = () => undefined;
    },
  });
  const heard = () => page.evaluate(() => window.heard);
  await page.clock.install();
  await use(page, 'button', 'Start');
  await room.cardsOn(page);
  await page.clock.fastForward(25_100);
  await expect(page.locator('[aria-live=assertive]')).toHaveText('5 seconds left');
  await page.clock.fastForward(6_000);
  await room.expectStatus(page, /^Time's up/);
  expect(await heard()).toEqual({ notes: 0, buzzes: expect.any(Number) });
  expect((await heard()).buzzes).toBeGreaterThan(1);

  await use(page, 'link', 'Home', 'Settings');
  await reach(page, 'checkbox', 'Sounds');
  await page.keyboard.press('Space');
  await use(page, 'link', 'Home', /^24/);
  await use(page, 'button', 'Next hand');
  await room.answerRight(page);
  await expect.poll(async () => (await heard()).notes).toBeGreaterThan(0);
});
