import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { button, expect, expectNoScroll } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { test } from './fixtures.ts';
import { KEYS } from './page.ts';

// A card that is used up stays in the page, unseen.
const CARDS = '[aria-label=Cards] button:not(.used)';
const CELLS = '[role=gridcell] span';
const STATUS = '[role=status]';
const STANDINGS = '[aria-label=Standings] :is(bdi, td:last-child)';
const CIRCLE = KEYS.left + KEYS.down + KEYS.right + KEYS.up;
const AUTO_NEXT = 'Go to the next round automatically';

const numbers = async (page, selector) => (await page.texts(selector)).map(parseFloat);
const expectCards = (page, cards) => expect.poll(() => numbers(page, CARDS)).toEqual(cards);

async function cardsOn(page) {
  await expect.poll(() => page.texts(`${CARDS}:enabled`)).toHaveLength(4);
  return numbers(page, CARDS);
}

async function boardOn(page) {
  await page.expectText(CELLS, /^\d+$/);
  return page.texts(CELLS);
}

async function clickAll(page, ...names) {
  for (const name of names) await page.click('button', name);
}

async function answerRight(page) {
  const [solution] = solve(await cardsOn(page));
  if (!solution) return page.click('button', 'No solution');
  await page.click('button', 'Type');
  const keys = solution.replaceAll('−', '-').replaceAll('×', '*').replaceAll('÷', '/');
  await page.type(keys + KEYS.enter);
}

async function giveName(page, name) {
  await page.click('main input');
  await page.type(name);
}

/** Plays twelve moves, reloads, and asks the coach, whose answer comes from a worker. */
async function play2048(page) {
  await page.visit('#/2048');
  await boardOn(page);
  // Once it has answered, the coach has no download that the reload could cut off.
  await page.click('button', 'Hint');
  await page.expectText(STATUS, /best/);
  await page.type(CIRCLE.repeat(3));
  // A game starts with at most 8 on the board, and each move adds 2 or 4.
  const total = (board) => board.reduce((sum, text) => sum + (Number(text) || 0), 0);
  const board = await boardOn(page);
  expect(total(board)).toBeGreaterThan(8);
  await page.reload();
  expect(await boardOn(page)).toEqual(board);
  await page.click('button', 'Hint');
  await page.expectText(STATUS, /best/);
}

test('solo 24 takes clicks and typing, and keeps both across a reload', async ({ webkit }) => {
  await webkit.visit('#/24/1-2-5-7');
  await expectCards(webkit, [1, 2, 5, 7]);
  await clickAll(webkit, '7', 'Plus', '5');
  await expectCards(webkit, [1, 2, 12]);
  await webkit.reload();
  await expectCards(webkit, [1, 2, 12]);
  await expectNoScroll(webkit);
  await clickAll(webkit, 'Times', '2', 'Times', '1');
  await webkit.expectText(STATUS, /^Correct/);

  await webkit.visit('#/24/3-3-8-8');
  await expectCards(webkit, [3, 3, 8, 8]);
  await webkit.click('button', 'Type');
  await webkit.type('8/(3-');
  await webkit.reload();
  await expectCards(webkit, [3, 3, 8, 8]);
  await webkit.type(`8/3)${KEYS.enter}`);
  await webkit.expectText(STATUS, /^Correct/);
});

test('2048 takes keys, survives a reload and gives a hint', async ({ webkit }) => {
  await play2048(webkit);
  await expectNoScroll(webkit);
});

test('both games work once the server has gone', async ({ webkit, server }) => {
  await webkit.expectText('footer', /Ready to play offline/);
  // The coach is kept once it has been fetched.
  await play2048(webkit);
  await webkit.visit('#/');
  await server.stop();
  await webkit.reload();
  await webkit.click('a[href="#/24"]');
  await answerRight(webkit);
  await webkit.expectText(STATUS, /^Correct/);
  await play2048(webkit);
});

test('a WebKit guest plays through the relay, and reloads mid-round', async ({
  webkit,
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, {
    hands: ['1 2 3 4'],
    options: { Time: '5 min', [AUTO_NEXT]: false },
  });
  await webkit.visit(`#/join/${code}`);
  await giveName(webkit, 'Wren');
  await webkit.click('button', 'Join');
  await webkit.expectText('button', /^Leave$/);
  await expect((await room.manage(host)).getByText(/^relayed/)).toBeVisible();
  await host.keyboard.press('Escape');
  await button(host, 'Start').click();

  const cards = await cardsOn(webkit);
  await webkit.reload();
  await expectCards(webkit, cards);
  await answerRight(webkit);
  await webkit.expectText(STATUS, /^Correct/);
  await room.answerWrong(host);
  await room.expectScores(host, { Wren: '1', Hal: '−1' });
  await expect.poll(() => webkit.texts(STANDINGS)).toEqual(['Wren', '1', 'Hal', '−1']);
});

test('a WebKit host judges a relayed guest, and reloads mid-round', async ({ webkit, device }) => {
  await webkit.visit('#/host');
  await giveName(webkit, 'Wren');
  await webkit.click('summary', 'More options');
  await webkit.select('Time', '5 min');
  await webkit.click('label', AUTO_NEXT);
  await webkit.click('button', 'Your own hands');
  await webkit.click('dialog textarea');
  await webkit.type('1 2 3 4');
  await clickAll(webkit, 'Use 1 hand', 'Create room');
  await webkit.expectText('[aria-label="Room code"]', /\d/);
  const [code] = await webkit.texts('[aria-label="Room code"]');
  const jo = await room.join(await device(`#/join/${code.replace(' ', '')}`), 'Jo');
  await webkit.click('button', 'Start');

  const cards = await room.cardsOn(jo);
  await expectCards(webkit, cards);
  await webkit.reload();
  await expectCards(webkit, cards);
  await room.answerWrong(jo);
  await room.expectStatus(jo, /^Wrong/);
  await answerRight(webkit);
  await room.expectScores(jo, { Wren: '1', Jo: '−1' });
  await expect.poll(() => webkit.texts(STANDINGS)).toEqual(['Wren', '1', 'Jo', '−1']);
  await webkit.click('button', 'Manage room');
  await webkit.expectText('dialog', /relayed/);
});
