import { circle, expectBoard, readBoard, readScore } from '../support/board.ts';
import { button, downloaded, expect, go, newTab, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { stepsOf } from '../../src/games/twenty-four/rules/arithmetic/expression.ts';
import { shownTree, solutionGroups } from '../../src/games/twenty-four/rules/solver/solve.ts';

const SIGNS = { '+': 'Plus', '−': 'Minus', '×': 'Times', '÷': 'Divided by' };

/** The database never answers. */
const withoutDatabase = () => {
  if (location.host && !sessionStorage.hasDatabase)
    indexedDB.open = () =>
      Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
};

/** Holds back every script that the page does not ask for by itself, until the returned function is called. */
async function holdTheRest(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/assets\/.*solo(24|2048)/, (route) => released.then(() => route.continue()));
  return release;
}

/** Keeps what the first frame with a board or a hand showed. */
function watchFirstFrame() {
  const look = () => {
    const found = [...document.querySelectorAll('[role=gridcell], .cards button:enabled')];
    if (found.length === 0) return requestAnimationFrame(look);
    const { lang, dataset } = document.documentElement;
    window.first = {
      values: found.map(({ textContent }) => parseInt(textContent) || 0),
      lang,
      theme: dataset.theme,
    };
  };
  requestAnimationFrame(look);
}
const firstFrame = async (page) => (await page.waitForFunction(() => window.first)).jsonValue();

async function tapOut(page, cards, count = 3) {
  const cardOf = ({ top }, pressed) =>
    room
      .cardButtons(page)
      .and(page.locator(`[aria-pressed=${pressed}]`))
      .filter({ hasText: new RegExp(`^\\s*${top}\\s*(=|$)`) })
      .first();
  for (const step of stepsOf(shownTree(solutionGroups(cards)[0], cards, true)).slice(0, count)) {
    if ((await cardOf(step.left.value, true).count()) === 0)
      await cardOf(step.left.value, false).click();
    await button(page, SIGNS[step.operator]).click();
    await cardOf(step.right.value, false).click();
  }
}

test('2048 is played and saved with no database and no menus, and nothing moves as they come', async ({
  device,
}) => {
  let release;
  const page = await device('#/2048', {
    init: withoutDatabase,
    prepare: async (page) => (release = await holdTheRest(page)),
  });
  const grid = page.getByRole('grid');
  const place = await grid.boundingBox();
  const start = await readBoard(page);
  await circle(page, 8);
  const board = await readBoard(page);
  expect(board).not.toEqual(start);
  await expect(button(page, 'New game')).toHaveCount(0);
  await page.evaluate(() => (sessionStorage.hasDatabase = 'yes'));

  await page.reload();
  await expectBoard(page, board);
  release();
  await expect(button(page, 'Undo')).toBeEnabled();
  expect(await grid.boundingBox()).toEqual(place);
  await button(page, 'Statistics').click();
  await expect(page.getByRole('dialog')).toContainText(/played\s*1/i);
});

test('a hand is tapped out before the judge has come, and counts once, through a reload too', async ({
  device,
}) => {
  for (const reloads of [false, true]) {
    let release;
    const page = await device('#/24', {
      prepare: async (page) => (release = await holdTheRest(page)),
    });
    const cards = await room.cardsOn(page);
    await tapOut(page, cards);
    await room.expectValues(page, [24]);
    if (reloads) await page.reload();
    await room.expectValues(page, [24]);
    release();
    await room.expectStatus(page, /^\s*Correct/);
    await button(page, 'Statistics').click();
    await expect(page.getByRole('dialog').getByRole('definition').first()).toHaveText('1');
  }
});

test('nothing of a hand moves as the rest arrives', async ({ device }) => {
  let release;
  const page = await device('#/24', {
    prepare: async (page) => (release = await holdTheRest(page)),
  });
  await room.cardsOn(page);
  const places = () =>
    Promise.all(
      [room.cardButtons(page).first(), button(page, 'Plus'), button(page, 'Hint')].map((each) =>
        each.boundingBox(),
      ),
    );
  const before = await places();
  release();
  await expect(button(page, 'Statistics')).toBeVisible();
  expect(await places()).toEqual(before);
});

test('a returning player’s first frame has their own game, language and theme, whatever the database does', async ({
  device,
}) => {
  const page = await device('#/2048', { init: watchFirstFrame });
  await circle(page, 8);
  const board = await readBoard(page);
  await go(page, '#/24');
  await tapOut(page, await room.cardsOn(page), 1);
  const cards = (await room.cardButtons(page).allTextContents()).map((text) => parseInt(text));
  await go(page, '#/settings');
  await button(page, 'Dark').click();
  await button(page, '简体中文').click();
  await page.context().addInitScript(withoutDatabase);
  for (const [hash, values] of [
    ['#/2048', board],
    ['#/24', cards],
  ])
    expect(await firstFrame(await newTab(page, hash))).toEqual({
      values,
      lang: 'zh-Hans',
      theme: 'dark',
    });
});

test('the first frame after an import has the imported game', async ({ device }) => {
  const there = await device('#/2048');
  await circle(there, 12);
  const board = await readBoard(there);
  await go(there, '#/settings');
  const backup = await downloaded(there, 'Export backup');

  const here = await device('#/2048', { init: watchFirstFrame });
  await firstFrame(here);
  await go(here, '#/settings');
  await here.getByLabel('Import backup').setInputFiles(backup);
  await button(here, 'Import').click();
  await room.expectStatus(here, /^The backup was imported/);
  expect((await firstFrame(await newTab(here, '#/2048'))).values).toEqual(board);
});

test('a game outlives the clearing of web storage alone', async ({ device }) => {
  const page = await device('#/2048');
  await circle(page, 12);
  const board = await readBoard(page);
  await expect.poll(() => readScore(page)).toBeGreaterThan(0);
  await go(page, '#/');
  await page.getByText(/^Continue/).waitFor();
  await page.goto(page.url().replace('#/', 'health'));
  await page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await page.goto(page.url().replace('health', '#/2048'));
  await expectBoard(page, board);
});

test('dealing keeps the cards and the keypad mounted', async ({ device }) => {
  const page = await device('#/24');
  await room.cardsOn(page);
  const controls = () => page.locator('.cards button, .cards svg, .keys button');
  await controls().evaluateAll((all) => all.forEach((each) => (each.isOld = true)));
  await tapOut(page, await room.cardsOn(page));
  await expect(room.cardButtons(page)).toHaveCount(0);
  await button(page, 'Next hand').click();
  await room.cardsOn(page);
  expect(await controls().evaluateAll((all) => all.map(({ isOld }) => isOld))).toEqual(
    Array(16).fill(true),
  );
});

test('a guest asks for the config and the room once, and fetches a game only when it is played', async ({
  device,
}) => {
  const host = await device('#/host');
  const code = await room.createRoom(host, { projector: true });
  const asked = [];
  let isFailing = true;
  const guest = await device(`#/join/${code}`, {
    prepare: async (page) => {
      // A request that takes over a second is sent again, which a busy machine must not turn into a failure.
      await page.addInitScript(() => {
        const { setInterval } = window;
        window.setInterval = (run, ms) => setInterval(run, ms === 1_000 ? 4_000 : ms);
      });
      page.on('request', (request) => asked.push(request.url()));
      await page.route('**/assets/2048-table*', (route) =>
        isFailing ? route.abort() : route.continue(),
      );
    },
  });
  await guest.getByText('5 rounds').waitFor();
  await room.join(guest, 'Jo');
  expect(asked.flatMap((url) => /config\.json|lookup|2048-table|woff2/.exec(url) ?? [])).toEqual([
    'config.json',
    'lookup',
  ]);

  await button(host, 'Change the game').click();
  await button(host, '2048 race').click();
  await button(host, 'Done').click();
  await expect(guest.getByRole('alert')).toContainText('could not be loaded');
  await expect(host.getByText('1 connected')).toBeVisible();
  isFailing = false;
  await button(host, 'Start').click();
  await expect(guest.getByRole('grid', { name: 'Board' })).toBeVisible();
});
