import { readdirSync, readFileSync } from 'node:fs';
import { createClass } from '../support/classes.ts';
import { keptCoaches } from '../support/coach.ts';
import { button, expect, go, test } from '../support/fixtures.ts';
import { handInLinkFor, hashOf, setHomework } from '../support/homework.ts';
import * as room from '../support/room.ts';
import { staticHost } from '../support/static-host.ts';

const LOGIN = { contentType: 'text/html', body: '<!doctype html><h1>Wi-Fi login</h1>' };
const shows = (text) => (page) => expect(page.getByText(text).first()).toBeVisible();

const openDuel = (page) => page.getByRole('link', { name: 'Duel' }).click();

async function switchLanguages(page) {
  for (const [name, lang] of [
    ['简体中文', 'zh-Hans'],
    ['繁體中文', 'zh-Hant'],
  ]) {
    await button(page, name).click();
    await expect(page.locator('html')).toHaveAttribute('lang', lang);
  }
}

async function hint(page) {
  await button(page, 'Hint').click();
  await room.expectStatus(page, /best/);
}

async function keepCoach(page) {
  await shows('Host a room')(page);
  await expect
    .poll(
      async () => (
        await page.evaluate(() => dispatchEvent(new Event('appinstalled'))),
        keptCoaches(page)
      ),
    )
    .toBe(1);
}

async function host(page) {
  await room.createRoom(page);
  await expect(page.getByText('1 connected')).toBeVisible();
  await button(page, 'Start').click();
  await expect.poll(() => room.secondsLeft(page)).toBeLessThan(30);
}

async function openLists(page) {
  await page.getByText('More options').click();
  await button(page, 'Your own hands').click();
  const input = page.getByLabel('Open a text or CSV file');
  await input.setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from('3388') });
  await expect(button(page, 'Use 1 hand')).toBeEnabled();
  // Only the workbook's reader can tell that this isn't one.
  await input.setInputFiles({ name: 'a.xlsx', mimeType: 'text/plain', buffer: Buffer.from('?') });
  await expect(page.getByRole('alert')).toContainText('can’t be read');
}

/** One device is both the teacher and the pupil. */
async function doHomework(page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await createClass(page, '7A', ['Amy']);
  const link = await setHomework(page);
  await go(page, hashOf(link));
  await page.getByRole('textbox', { name: 'Your name' }).fill('Amy');
  await button(page, 'Start').click();
  await room.cardsOn(page);
  await go(page, '#/');
  await shows('Back to Amy’s homework')(page);
  await go(page, hashOf(handInLinkFor(link, 'Amy')));
  await shows('Handed in')(page);
}

async function joinClassRoom(page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await createClass(page, '7A', ['Amy']);
  await button(page, 'Start a lesson').click();
  await button(page, 'Everyone has a device').click();
  const code = await room.createRoom(page, { projector: true });
  await go(page, `#/join/${code}`);
  await room.join(page, 'Amy');
  // It is written once the teacher's reply has come.
  await page.waitForFunction(() => sessionStorage.getItem('twofour:homework-settled'));
}

async function enterMarks(page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await createClass(page, '7A', ['Amy']);
  await button(page, 'Enter marks').click();
  await expect(button(page, 'Save marks')).toBeVisible();
}

async function inEveryLanguage(page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await go(page, '#/settings');
  await switchLanguages(page);
}

async function openOldData(page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  await page.evaluate(() => localStorage.setItem('twofour:room-choices', '{"board":"default"}'));
  await page.reload();
  await page.getByLabel('Import backup').setInputFiles('tests/fixtures/backup-1.json');
  await expect(button(page, 'Import')).toBeEnabled();
}

/** Between them these use every file of the build, and each file is failed in the first that uses it. */
const USES = [
  ['#/', shows('Host a room')],
  ['#/nowhere', shows('Page not found')],
  ['#/24', shows(/^Tap \d/)],
  ['#/24/classic', shows('Start')],
  ['#/24/sprint', shows('Start')],
  ['#/24/daily', shows('Start')],
  ['#/24/solver/3-3-8-8', shows('Expert')],
  ['#/24/methods', shows('A quotient')],
  ['#/24/challenge', shows('New challenge')],
  ['#/duel', shows('takes the round')],
  ['#/2048', hint],
  ['#/2048/daily', shows('New game')],
  ['#/worksheet', shows('Answers')],
  ['#/challenge/4-standard-7-9', shows('Beat 9')],
  ['#/review/none', shows('isn’t saved')],
  ['#/2048/analysis', shows('Tap a cell')],
  ['#/2048/drill', shows('Nothing to drill')],
  ['#/', keepCoach],
  ['#/settings', shows('Export backup')],
  ['#/settings', switchLanguages],
  ['#/settings', openOldData],
  ['#/check', shows('Rooms will work. If')],
  ['#/join', shows('Room code')],
  ['#/join/12345678', shows('room is no longer open')],
  ['#/top10', shows('No scores yet')],
  ['#/reports', shows('No reports yet')],
  ['#/host', host],
  ['#/host', openLists],
  ['#/duel', inEveryLanguage],
  ['#/host', inEveryLanguage],
  ['#/classes', shows('New class')],
  ['#/classes', inEveryLanguage],
  ['#/homework/x', shows('cut off')],
  ['#/hand-in/x', shows('cut off')],
  ['#/classes', doHomework],
  ['#/classes', joinClassRoom],
  ['#/teams', shows('How many teams')],
  ['#/teams', inEveryLanguage],
  ['#/knockout', shows('New knockout')],
  ['#/classes', enterMarks],
  [
    '#/host',
    async (page) => {
      await room.createRoom(page);
      await go(page, '#/2048');
      await page.reload();
      await expect(page.getByRole('link', { name: 'Back to the room' })).toBeVisible();
    },
  ],
];

/** Opens `hash`, with `fail(route, name)` saying what becomes of each request for one of `files`. */
function visit(device, hash, fail, files = '*') {
  const handle = (route) =>
    fail(route, route.request().url().split('/').at(-1)) ?? route.continue();
  return device(hash, {
    prepare: (page) => page.route(`**/assets/${files}`, handle),
    waitUntil: 'commit',
  });
}

const FILES = readdirSync('dist/assets').filter((name) => name.endsWith('.js'));

test('each file can fail once, and the app goes on by itself', async ({ device }) => {
  test.setTimeout(1_800_000);
  const left = new Set(FILES);

  /** Fails the first of `files` that is asked for and has not yet failed. Gives all that were asked for. */
  async function failOne(hash, works, files) {
    const used = new Set();
    let hasFailed = false;
    const fail = (route, name) => {
      used.add(name);
      if (hasFailed || !left.delete(name)) return;
      hasFailed = true;
      // Half are dropped, and half are answered by a login page.
      return FILES.indexOf(name) % 2 ? route.abort() : route.fulfill(LOGIN);
    };
    const page = await visit(device, hash, fail, files);
    await works(page);
    await page.context().close();
    return used;
  }

  for (const [hash, works] of USES) {
    const used = await test.step(hash, () => failOne(hash, works, '*'));
    const waiting = [...left].filter((name) => used.has(name)).values();
    // Much of a visit is the wait before a retry, so two go on at once.
    const lane = async () => {
      for (const file of waiting) await test.step(file, () => failOne(hash, works, file));
    };
    await Promise.all([lane(), lane()]);
  }
  expect([...left]).toEqual([]);
});

for (const [what, pattern, hash, prepare, works] of [
  ['the first screen', /^24-surface/, '#/24', null, room.cardsOn],
  ['what attaches to a hand', /solo24/, '#/24', null, shows(/^Tap \d/)],
  ['what attaches to the board', /solo2048/, '#/2048', null, shows('New game')],
  ['the first dictionary', /^en-/, '#/24', null, room.cardsOn],
  ['a screen', /^Duel-/, '#/', openDuel, shows('takes the round')],
  ['a file that a screen imports', /^sitting/, '#/', openDuel, shows('takes the round')],
  [
    'a language',
    /^zh-Hans/,
    '#/settings',
    (page) => button(page, '简体中文').click(),
    shows('导出备份'),
  ],
  [
    'the coach',
    /^coach/,
    '#/2048',
    (page) => button(page, 'Hint').click(),
    (page) => room.expectStatus(page, /best/),
  ],
]) {
  test(`when ${what} keeps failing, the app says so, and Try again works`, async ({ device }) => {
    let failing = true;
    const page = await visit(device, hash, (route, name) =>
      failing && pattern.test(name) ? route.abort() : undefined,
    );
    await prepare?.(page);
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    failing = false;
    await button(page, 'Try again').click();
    await works(page);
  });
}

test('with no offline copy, the other modes of 24 open after the network has gone', async ({
  device,
}) => {
  const page = await device('#/24');
  await room.cardsOn(page);
  const files = await page.waitForFunction(() => {
    const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    const modes = ['DailyMode', 'SolverMode'].map((mode) =>
      fetched.find((name) => name.includes(mode)),
    );
    return modes.every(Boolean) && modes;
  });
  // A mode's own file can arrive before those that it imports.
  await page.evaluate(
    async (urls) => void (await Promise.all(urls.map((url) => import(url)))),
    await files.jsonValue(),
  );
  await expect(page.getByRole('button', { name: /^Mode/ })).toBeVisible();

  await page.context().setOffline(true);
  await go(page, '#/24/solver/3-3-8-8');
  await shows('Expert')(page);
  await go(page, '#/24/daily');
  await button(page, 'Start').click();
  await room.cardsOn(page);
});

test('a mode that could not be fetched ahead opens once the network is back', async ({
  device,
}) => {
  let failing = true;
  const page = await visit(device, '#/24', (route, name) =>
    failing && name.startsWith('DailyMode') ? route.abort() : undefined,
  );
  await room.cardsOn(page);
  await page.waitForFunction(() => JSON.stringify(localStorage).includes('loading another mode'));
  await expect(page.getByRole('alert')).toHaveCount(0);

  failing = false;
  await go(page, '#/24/daily');
  await button(page, 'Start').click();
  await room.cardsOn(page);
});

test('the join form takes a name before any file of a game has come', async ({ device }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  // Words that only the two games' dictionaries have.
  const isGames = (name) =>
    /First to a tile|Today’s five hands/.test(readFileSync(`dist/assets/${name}`, 'utf8'));
  const page = await visit(device, '#/join/12345678?host=Ms+Lee&game=2048', (route, name) =>
    isGames(name) ? released.then(() => route.continue()) : undefined,
  );
  await expect(page.getByRole('heading', { name: 'Ms Lee' })).toBeVisible();
  const field = page.getByRole('textbox', { name: 'Your name' });
  await field.fill('Jo');
  release();
  await expect(page.getByText('2048 race')).toBeVisible();
  await expect(field).toHaveValue('Jo');
});

test('the page shows the app’s name until the first screen, or a message, takes its place', async ({
  device,
}) => {
  for (const [answer, instead] of [
    ['continue', room.cardsOn],
    ['abort', shows('could not be loaded')],
  ]) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    const page = await visit(device, '#/24', (route) => released.then(() => route[answer]()));
    const name = page.getByText('TwoFour', { exact: true });
    await expect(name).toBeVisible();
    release();
    await instead(page);
    await expect(name).toBeHidden();
  }
});

test('a script that the network has put into the page fails without stopping the app', async ({
  device,
}) => {
  const site = await staticHost('dist', {});
  const filtered = readFileSync('dist/index.html', 'utf8').replace(
    '</head>',
    `<script src="${site.url}filter.js"></script></head>`,
  );
  let visits = 0;
  site.intercept = ({ url }, response) =>
    url.endsWith('/') &&
    ++visits &&
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(filtered);
  await room.cardsOn(await device('#/24', { url: site.url }));
  expect(visits).toBe(1);
  site.stop();
});

test('the offline copy takes no login page for a file, and fills by itself afterwards', async ({
  device,
}) => {
  const site = await staticHost('dist', {});
  const file = FILES.find((name) => /^Challenge/.test(name));
  let asked = 0;
  site.intercept = ({ url }, response) =>
    url.endsWith(file) &&
    ++asked <= 2 &&
    response.writeHead(200, { 'Content-Type': 'text/html' }).end(LOGIN.body);
  const page = await device('#/', { url: site.url, serviceWorkers: 'allow' });
  await expect(page.getByText('Ready to play offline').first()).toBeVisible({ timeout: 30_000 });
  expect(
    await page.evaluate(async (name) => (await caches.match(`assets/${name}`)).text(), file),
  ).toBe(readFileSync(`dist/assets/${file}`, 'utf8'));
  site.stop();
  await go(page, '#/challenge/4-standard-7-9');
  await shows('Beat 9')(page);
});
