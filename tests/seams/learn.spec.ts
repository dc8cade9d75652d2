import { parseHandIn } from '../../src/classes/rules/homework/hand-in-link.ts';
import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { plainestMethod } from '../../src/games/twenty-four/rules/solver/hand-methods.ts';
import { createClass } from '../support/classes.ts';
import { button, downloaded, expect, go, test } from '../support/fixtures.ts';
import { handInLinkFor, hashOf, linkIn, setHomework } from '../support/homework.ts';
import { anyCardsOn, friendsLink } from '../support/learn.ts';
import * as room from '../support/room.ts';

const DAY_MS = 86_400_000;
const recap = (page) => page.getByRole('region', { name: 'Recap' }).getByRole('listitem');
const link = (page, name) => page.getByRole('link', { name });
const withClock = { prepare: ({ clock }) => clock.install() };

async function answer(page, target) {
  const cards = await anyCardsOn(page);
  await room.typeAnswer(page, solve(cards, { target })[0]);
  await room.expectStatus(page, /^Correct/);
  return cards;
}

async function playThrough(page, count, missed = []) {
  const hands = [];
  for (let place = 0; place < count; place++) {
    hands.push(await anyCardsOn(page));
    await (missed.includes(place) ? button(page, 'Show answer').click() : answer(page));
    await button(page, place < count - 1 ? 'Next hand' : 'See result').click();
  }
  return hands;
}

async function shared(page, name) {
  await page.evaluate(
    () => (navigator.share = async (data) => (window.sent = data.text ?? data.url)),
  );
  await button(page, name).click();
  const sent = await page.waitForFunction(() => window.sent);
  return hashOf((await sent.jsonValue()).split('\n').at(-1));
}

test('a lesson is learnt by tapping, outlives a reload, and leads to practice of its method', async ({
  device,
}) => {
  const page = await device('#/24/methods');
  await link(page, /^3 × 8/).click();
  await button(page, 'Start').click();
  await room.expectStatus(page, /Aim for 3 × 8/);
  while (!(await page.getByRole('status').textContent()).startsWith('Correct'))
    await page.locator('[data-pointed]').click();
  await room.expectStatus(page, /· 3 × 8/);
  for (const place of [2, 3, 4]) {
    await button(page, 'Next hand').click();
    await page.reload();
    await expect(page.getByRole('button', { name: /^Mode/ })).toContainText(`${place}/4`);
    await answer(page);
  }
  await button(page, 'Finish').click();
  await link(page, 'Practise it').click();
  await room.expectStatus(page, 'Make 24 as 3 × 8.');
  expect(plainestMethod(await room.cardsOn(page))).toBe('3×8');
  await go(page, '#/24/methods');
  await expect(link(page, /Finished/)).toHaveText(/^3 × 8/);
});

test('two phones race on one code with no network, and the result goes there and back', async ({
  device,
}) => {
  const [one, other] = [await device('#/24/challenge'), await device('#/24/challenge')];
  await one.getByText('More options').click();
  await one.getByLabel('Hands', { exact: true }).selectOption('5');
  await one.getByLabel('Card range').selectOption('Fractions');
  await button(one, 'New challenge').click();
  const code = await one.getByLabel('Challenge code').textContent();
  await expect(one.locator('.hand')).toHaveCount(0);

  const box = other.getByRole('textbox', { name: 'Enter a code' });
  await box.waitFor();
  await other.context().setOffline(true);
  await box.fill(code.slice(0, 7) + (code.endsWith('A') ? 'B' : 'A'));
  await button(other, 'Start').click();
  await expect(other.getByRole('alert')).toContainText('mistyped');
  await box.fill(code.toLowerCase());
  await button(other, 'Start').click();
  await expect(button(other, 'Hint')).toHaveCount(0);
  const theirs = await playThrough(other, 5, [1]);

  await button(one, 'Start').click();
  await anyCardsOn(one);
  await one.reload();
  expect(await playThrough(one, 5)).toEqual(theirs);
  await go(other, await shared(one, 'Challenge a friend'));
  await expect(other.getByRole('heading', { name: 'Your friend wins' })).toBeVisible();
  await expect(recap(other).nth(1)).toContainText('Plainest way');
  const reply = await shared(other, 'Send my result');
  for (const again of [false, true]) {
    await (again ? one.reload() : go(one, reply));
    await expect(one.getByRole('heading', { name: 'You win' })).toBeVisible();
    await expect(one.getByRole('row', { name: /^Solved/ })).toHaveText(/5\s*4$/);
  }

  await go(one, '#/settings');
  const file = await downloaded(one, 'Export backup');
  const third = await device('#/settings');
  await third.getByLabel('Import backup').setInputFiles(file);
  await button(third, 'Import').click();
  await expect(third.getByRole('dialog')).toHaveCount(0);
  await go(third, `#/24/challenge/${code}`);
  await expect(third.getByRole('heading', { name: 'You win' })).toBeVisible();
});

test('a sprint ends in a recap and a challenge, and its missed hand is back next day', async ({
  device,
}) => {
  const page = await device('#/24/sprint', withClock);
  await button(page, 'Start').click();
  const missed = await room.cardsOn(page);
  await button(page, 'Skip').click();
  await room.expectStatus(page, /Skipped/);
  const solved = await answer(page);
  await page.clock.fastForward(120_000);
  await expect(recap(page)).toHaveText([/Plainest way/, /Your answer/, /Plainest way/]);
  await button(page, 'Challenge a friend').click();
  await expect(page.getByRole('heading', { name: /^1 of 2/ })).toBeVisible();

  const friend = await device(await shared(page, 'Challenge a friend'));
  await button(friend, 'Start').click();
  expect(await playThrough(friend, 2)).toEqual([missed, solved]);
  await expect(friend.getByRole('heading', { name: 'You win' })).toBeVisible();

  await page.clock.fastForward(DAY_MS);
  await go(page, '#/24/practice');
  await answer(page);
  await button(page, 'Next hand').click();
  await room.expectStatus(page, 'This one is back for another try.');
  expect(await answer(page)).toEqual(missed);
});

test('a challenge is each player’s own on a shared phone', async ({ device }) => {
  const page = await device('#/settings');
  await button(page, 'Add a player').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Mum');
  await page.getByRole('textbox', { name: 'New player’s name' }).fill('Kit');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await go(page, friendsLink([[1, 2, 3, 4]]));
  await button(page, 'Mum').click();
  await button(page, 'Start').click();
  await playThrough(page, 1, [0]);
  await expect(page.getByRole('heading', { name: 'Your friend wins' })).toBeVisible();
  const sent = await shared(page, 'Send my result');
  await button(page, 'Kit').click();
  await expect(button(page, 'Start')).toBeVisible();
  await expect(recap(page)).toHaveCount(0);

  const friend = await device(sent);
  await button(friend, 'Start').click();
  await playThrough(friend, 1);
  await go(page, await shared(friend, 'Send my result'));
  await expect(page.getByText('This is a reply to Mum')).toBeVisible();
});

test('a room plays other cards and targets once they are allowed, and ends in each player’s recap', async ({
  device,
}) => {
  const host = await device('#/host');
  await host.getByText('More options').click();
  await host.getByLabel('Time', { exact: true }).selectOption('5 min');
  await host.getByLabel('Go to the next round automatically').uncheck();
  await button(host, 'Your own hands').click();
  await host.getByRole('dialog').getByRole('textbox').fill('1 2 3 4 = 10\n1/2 -3 -4 1');
  await expect(button(host, 'Use 1 hand')).toBeVisible();
  await host.getByLabel('Allow other cards').check();
  await button(host, 'Use 2 hands').click();
  const code = await room.createRoom(host);
  const guest = await room.join(await device(`#/join/${code}`), 'Ava');
  await button(host, 'Start').click();
  await expect(guest.getByText('Make 10', { exact: true })).toBeVisible();
  await answer(guest, 10);
  await room.typeAnswer(host, '1*2*3*4');
  await room.expectStatus(host, /^Wrong/);
  await button(host, 'Next').click();

  await room.expectStatus(guest, /Make 24/);
  await room.typeAnswer(guest, '-3*-4/1/2*1');
  await expect(guest.getByText('That can be read two ways')).toBeVisible();
  await room.typeAnswer(guest, '-3*-4/(1/2)*1');
  await room.expectStatus(host, /Make 24/);
  await button(host, 'Tap').click();
  await host.keyboard.type('-3*-4/1/2*1');
  await room.expectStatus(host, /^Correct/);
  await button(host, 'Results').click();
  await guest.reload();
  await expect(recap(guest)).toHaveText([
    /= 10.*Your answer/,
    /Your answer \(−3\) × \(−4\) ÷ \(1\/2\)/,
  ]);
  await expect(recap(host).first()).toHaveText(/Your answer 1 × 2 × 3 × 4.*Plainest way/);
});

test('homework of another deck is marked, and a class is told which method to work on', async ({
  device,
}) => {
  const teacher = await device('#/classes');
  await createClass(teacher, '7A', ['Amy']);
  const classHash = hashOf(teacher.url());
  const handIn = async (handInLink) => {
    await go(teacher, hashOf(handInLink));
    await expect(teacher.getByText('Handed in')).toBeVisible();
    await go(teacher, classHash);
  };
  const pupil = await device(
    hashOf(await setHomework(teacher, { 'Card range': 'Integers', 'Number of hands': '2' })),
  );
  await pupil.getByRole('textbox', { name: 'Your name' }).fill('Amy');
  await button(pupil, 'Start').click();
  const hands = await playThrough(pupil, 2);
  expect(hands.map((cards) => cards.some((card) => card < 0))).toEqual([true, true]);
  const sent = await linkIn(pupil, 'Hand-in link');
  const { player, device: tablet } = parseHandIn(sent.split('/').at(-1));
  await handIn(sent);
  await expect(teacher.getByRole('row', { name: /Amy/ })).toContainText('100%');

  for (const [from, solved] of [
    ['3 × 8', 10],
    ['A difference', 3],
  ])
    await handIn(
      handInLinkFor(await setHomework(teacher, { 'What to set': from }), 'Amy', {
        solved,
        player,
        device: tablet,
      }),
    );
  await expect(teacher.getByText('To work on: A difference')).toBeVisible();
  await link(teacher, 'Amy').click();
  await link(teacher, 'Worksheet of it').click();
  await expect(teacher.getByText('Go past 24 and take away')).toBeVisible();
  await go(teacher, classHash);
  await button(teacher, 'Deal it').click();
  await button(teacher, 'Create room').click();
  await expect(teacher.getByText(/A difference/).first()).toBeVisible();
});
