import { readFileSync } from 'node:fs';
import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { isAtLevel } from '../../src/games/twenty-four/rules/solver/levels.ts';
import { button, downloaded, expect, expectNoScroll, go, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

const title = (page) => page.getByRole('heading', { level: 1 });
const OPTIONS = { Time: '5 min', 'Go to the next round automatically': false };

async function handOn(page) {
  await room.cardButtons(page).first().waitFor();
  return (await room.cardButtons(page).allTextContents()).map(Number);
}
const solveHand = async (page) => room.typeAnswer(page, solve(await handOn(page))[0]);

test('Adding shows two signs, makes no negative step and takes no product; Starter has three cards', async ({
  device,
}) => {
  const page = await device('#/24/practice/adding', { viewport: { width: 320, height: 568 } });
  let cards = await handOn(page);
  while (new Set(cards).size === 1) {
    for (const name of ['Show answer', 'Next hand']) await button(page, name).click();
    cards = await handOn(page);
  }
  expect(isAtLevel(cards, 'adding')).toBe(true);
  await expect(button(page, 'Times')).toBeHidden();
  await room
    .cardButtons(page)
    .nth(cards.indexOf(Math.min(...cards)))
    .click();
  await button(page, 'Minus').click();
  await room
    .cardButtons(page)
    .nth(cards.indexOf(Math.max(...cards)))
    .click();
  await expect(page.getByText('Take the smaller number')).toBeVisible();
  await page.keyboard.type(`${Math.max(...cards)}-`);
  await room
    .cardButtons(page)
    .nth(cards.indexOf(Math.min(...cards)))
    .click();
  await expect(room.cardButtons(page)).toHaveCount(cards.length - 1);
  await page.reload();
  await button(page, 'Undo').click();
  expect(await handOn(page)).toEqual(cards);
  await room.typeAnswer(page, cards.join('*'));
  await expect(page.getByText('Use only + and −')).toBeVisible();
  await expectNoScroll(page);
  await solveHand(page);
  await room.expectStatus(page, /^Correct/);

  await room.openModes(page);
  await button(page, 'Starter').click();
  await expect(page).toHaveURL(/practice\/starter$/);
  await page.reload();
  await room.cardsOn(page, 3);
  await solveHand(page);
  await button(page, 'Statistics').click();
  for (const name of [/^Adding 1/, /^Starter 1/])
    await expect(page.getByRole('row', { name })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Week by week' }).getByRole('row')).toHaveCount(2);
});

test('Auto is a new player’s level, and moves with a kind word that outlives a reload', async ({
  device,
}) => {
  const page = await device('#/24');
  await page.clock.setFixedTime(Date.now());
  await expect(title(page)).toContainText('Easy (Auto)');
  for (let hand = 0; hand < 4; hand++) {
    await solveHand(page);
    await button(page, 'Next hand').click();
  }
  await page.reload();
  await room.expectStatus(page, /Moving up to Medium/);
  for (const name of ['Show answer', 'Next hand', 'Show answer', 'Next hand'])
    await button(page, name).click();
  await room.expectStatus(page, /Let’s try Easy/);
});

test('the solver and a worksheet take three cards, and own hands don’t', async ({ device }) => {
  const page = await device('#/24/solver');
  await page.getByRole('textbox').fill('3 8 1');
  await page.getByRole('link', { name: 'Play it · Starter' }).click();
  expect(await room.cardsOn(page, 3)).toEqual([3, 8, 1]);
  await go(page, '#/worksheet');
  await page.getByLabel('Level').selectOption('Adding');
  const key = await page.locator('.answers').textContent();
  expect(key).not.toMatch(/[×÷]|No solution/);
  await page.reload();
  await expect(page.locator('.answers')).toHaveText(key);
  await go(page, '#/host');
  await page.getByText('More options').click();
  await button(page, 'Your own hands').click();
  await page.getByRole('dialog').getByRole('textbox').fill('3 8 1');
  await expect(page.getByText('A hand has 4 cards, and this has 3.')).toBeVisible();
});

test('a class plays at its own levels, which the projector keeps to itself and the report gives', async ({
  device,
}) => {
  const host = await device('#/host', { viewport: { width: 1024, height: 768 } });
  const code = await room.createRoom(host, {
    projector: true,
    preset: 'Friendly',
    options: { ...OPTIONS, 'Everyone at their own level': true },
  });
  const [mia, leo, dad] = await Promise.all(
    ['Mia', 'Leo', 'Dad'].map(async (name) => room.join(await device(`#/join/${code}`), name)),
  );
  for (const page of [mia, leo]) await button(page, 'Starter').click();
  await button(dad, 'Adding').click();
  await mia.reload();
  await expect(button(mia, 'Starter')).toHaveAttribute('aria-pressed', 'true');
  const manage = await room.manage(host);
  await expect(manage).not.toContainText(/Starter|Adding/);
  await manage.getByLabel('Show and set levels').check();
  for (const name of ['Mia', 'Leo'])
    await expect(manage.getByLabel(`Level for ${name}`)).toContainText('Their choice · Starter');
  await manage.getByLabel('Level for Dad').selectOption('Expert');
  await expect(dad.getByText('The host picks your hands.')).toBeVisible();
  await expect(dad.getByText('Expert')).toHaveCount(0);
  await host.keyboard.press('Escape');
  await button(host, 'Start').click();

  const hands = [await room.cardsOn(mia, 3), await room.cardsOn(dad)];
  expect(await handOn(leo)).toEqual(hands[0]);
  expect(isAtLevel(hands[1], 'expert')).toBe(true);
  await expect(host.getByRole('group', { name: 'Cards' })).toHaveText(
    hands.map((cards) => new RegExp(cards.join('\\s+'))),
  );
  await expect(host.locator('body')).not.toContainText(/Starter|Expert/);
  for (const page of [mia, leo, dad]) await solveHand(page);
  await expect(host.getByRole('region', { name: 'Results' })).toContainText('3 of 3 solved');
  await expect(host.locator('body')).not.toContainText(/Mia|Dad/);
  await expect(host.getByRole('heading', { name: /^2 made/ })).toBeVisible();
  await button(host, hands[1].join(' ')).click();
  await expect(host.getByRole('heading', { name: /^1 made/ })).toBeVisible();

  await room.manage(host, 'End match', 'End match');
  await button(mia, 'TOP10').click();
  await expect(mia.getByRole('dialog')).toContainText('Own levels');
  await go(host, '#/reports');
  await host.locator('a.panel').click();
  await expect(host.getByRole('table', { name: /^By hand/ })).toBeVisible();
  await expect(host.locator('body')).not.toContainText('Dad');
  await host.getByLabel('Freeze or switch off the projector').check();
  await expect(host.getByRole('row', { name: /^Dad Expert 1/ })).toBeVisible();
  expect(readFileSync(await downloaded(host, 'Export CSV'), 'utf8')).toContain('"Mia","Starter",1');
});

test('in a Friendly room the quick find other ways, the stuck get hints, and tapped mistakes reach the wall', async ({
  device,
}) => {
  const {
    host,
    guests: [ann, bo],
  } = await room.startedMatch(device, ['Ann', 'Bo', 'Cy'], {
    projector: true,
    preset: 'Friendly',
    hands: ['1 2 3 4'],
    options: { 'Allow hints': true },
  });
  await room.typeAnswer(ann, '1*2*3*4');
  await button(ann, 'Find another').click();
  await room.typeAnswer(ann, '4*3*2*1');
  await expect(ann.getByText('That’s the same way')).toBeVisible();
  await ann.reload();
  await room.typeAnswer(ann, '(1+2+3)*4');
  await expect(ann.getByText('You found 2 of 3 ways')).toBeVisible();
  await room.expectStatus(ann, /^Correct \+1/);

  await bo.keyboard.type('1+2+3+4');
  await expect(bo.getByText('That makes 10')).toBeVisible();
  await button(bo, 'Hint').click();
  await expect(bo.locator('[data-pointed]')).toHaveText(['Undo']);
  for (const name of ['Undo', 'Undo', 'Undo', 'Hint']) await button(bo, name).click();
  await expect(bo.getByText(/^Make \d+ × \d+/)).toBeVisible();
  const rows = (await room.manage(host)).getByRole('listitem');
  await expect(rows.filter({ hasText: 'Bo' })).toContainText('Stuck · 1 wrong try · 2 hints');
  await expect(rows.filter({ hasText: 'Cy' })).toContainText('Nothing tried yet');
  await host.keyboard.press('Escape');
  await button(host, 'End round').click();
  await expect(host.getByRole('heading', { name: /^1 made/ })).toHaveCount(2);
  await expect(host.locator('.mistake')).toContainText('1 + 2 + 3 + 4 = 10');
});

test('a child who goes straight to Adding is still guided', async ({ device }) => {
  const page = await device('#/24');
  await room.openModes(page);
  await button(page, 'Adding').click();
  await expect(button(page, 'Times')).toBeHidden();
  await expect(page.locator('[data-pointed]')).toHaveCount(1);
});

test('a latecomer picks a level before their first hand, and can change it for the rematch', async ({
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, {
    options: { ...OPTIONS, 'Everyone at their own level': true },
  });
  await button(host, 'Start').click();
  await room.cardsOn(host);
  const mia = await room.askToJoin(await device(`#/join/${code}`), 'Mia');
  await button(mia.getByRole('dialog'), 'Starter').click();
  await room.cardsOn(mia, 3);
  await solveHand(mia);
  await room.expectStatus(mia, /^Correct/);
  await room.manage(host, 'End match', 'End match');
  await button(mia, 'Hard').click();
  await expect((await room.manage(host)).getByLabel('Level for Mia')).toContainText(
    'Their choice · Hard',
  );
  await host.keyboard.press('Escape');
  await button(host, 'Rematch').click();
  expect(isAtLevel(await room.cardsOn(mia), 'hard')).toBe(true);
});

/** Until its first reload, the page's hello names another version. */
const sayingVersion = (version) => `
  if (performance.getEntriesByType('navigation')[0].type !== 'reload') {
    const { stringify } = JSON;
    JSON.stringify = (value, ...rest) =>
      stringify(value?.type === 'hello' ? { ...value, version: ${version} } : value, ...rest);
  }`;

test('whichever side is on an older release is told so, and one tap updates it and takes it into the room', async ({
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host);
  // A later host turns Jo away.
  const init = () => {
    if (performance.getEntriesByType('navigation')[0].type === 'reload') return;
    const { parse } = JSON;
    JSON.parse = (...args) => {
      const value = parse(...args);
      const goodbye = { type: 'goodbye', refusal: { reason: 'version', hostVersion: 99 } };
      return value?.type === 'view' ? goodbye : value;
    };
  };
  const jo = await room.askToJoin(await device(`#/join/${code}`, { init }), 'Jo');
  await button(jo, 'Update now').click();
  await expect(jo.getByText('You’re in, Jo')).toBeVisible();

  await room.askToJoin(await device(`#/join/${code}`, { init: sayingVersion(99) }), 'Al');
  await expect(host.getByText('until you update TwoFour')).toBeVisible();
  await Promise.all([host.waitForEvent('load'), button(host, 'Update now').click()]);
  await button(host, 'Start').click();
  await room.cardsOn(jo);
});
