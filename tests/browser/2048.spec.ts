import { slide } from '../../src/games/2048/rules/index.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';
import { savedGames } from '../../src/games/2048/store/records.ts';
import { cells, expectBoard, readBoard } from '../support/board.ts';
import { button, expect, expectNoScroll, newTab, test } from '../support/fixtures.ts';
import { KEY_OF, playGreedily } from '../support/games.ts';
import { openSavedGame, putRecords } from '../support/storage.ts';

const START = { size: 4, rules: 'standard', seed: 7 };
const whole = playGreedily(START);
const boardAt = (moves, game = whole) => new Timeline(game, game.letters, moves).position.board;

async function openAt(device, moves, options, game = whole) {
  const page = await device('#/2048', options);
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, moves) });
  return page;
}

async function play(page, from, to, keys = KEY_OF) {
  for (const letter of whole.letters.slice(from, to)) await page.keyboard.press(keys[letter]);
}

test('no key is dropped, whatever the speed, and a reload or a crash loses no move', async ({
  device,
}) => {
  const page = await openAt(device, 0, { reducedMotion: 'no-preference' });
  await play(page, 0, 20, { u: 'w', d: 's', l: 'a', r: 'd' });
  await play(page, 20, 40, { u: 'k', d: 'j', l: 'h', r: 'l' });
  for (const key of ['Alt+w', 'Control+ArrowUp', 'Shift+ArrowRight'])
    await page.keyboard.press(key);
  await page.evaluate(
    (codes) => {
      for (const code of codes) dispatchEvent(new KeyboardEvent('keydown', { code }));
      location.reload();
    },
    [...whole.letters.slice(40, 100)].map((letter) => KEY_OF[letter]),
  );
  await page.waitForEvent('load');
  await expectBoard(page, boardAt(100));

  await play(page, 100, 110);
  await expect(page.getByText(/New [24], row \d, column \d/)).toBeAttached();
  const session = await page.context().newCDPSession(page);
  await Promise.all([
    page.waitForEvent('crash'),
    void session.send('Page.crash').catch(() => undefined),
  ]);
  await expectBoard(await newTab(page, '#/2048'), boardAt(110));
});

test('two tabs play one game', async ({ device }) => {
  const first = await openAt(device, 10);
  const second = await newTab(first, '#/2048');
  await expectBoard(second, boardAt(10));
  await play(second, 10, 15);
  await expectBoard(first, boardAt(15));
  await play(first, 15, 20);
  await expectBoard(second, boardAt(20));
});

test('undo works after the end and can’t re-roll, and a game comes back after New game and a reload', async ({
  device,
}) => {
  const end = whole.letters.length;
  const page = await openAt(device, end - 1);
  await play(page, end - 1, end);
  await expect(page.getByRole('status')).toContainText('Game over');
  for (let count = 0; count < 3; count++) await button(page, 'Undo').click();
  await expect(page.getByText('Best, assisted')).toBeVisible();
  await button(page, 'Redo').click();
  await play(page, end - 2, end - 1);
  await expectBoard(page, boardAt(end - 1));

  await button(page, 'New game').click();
  expect((await readBoard(page)).filter(Boolean)).toHaveLength(2);
  await page.reload();
  await button(page, 'Bring back the last game').click();
  await expectBoard(page, boardAt(end - 1));
  await button(page, 'Game menu 2048 · 4×4').click();
  await button(page, '5×5').click();
  await expect(cells(page)).toHaveCount(25);
  await button(page.getByRole('dialog'), '4×4').click();
  await button(page, 'Close').click();
  await expectBoard(page, boardAt(end - 1));
  await button(page, 'Statistics').click();
  await expect(page.getByRole('dialog')).toContainText(
    new RegExp(`Games played\\s*1\\s*Best\\s*${whole.position.score.toLocaleString('en')}`),
  );
});

test('a swipe below the board moves before it ends, and presses nothing', async ({ device }) => {
  const won = playGreedily({ size: 6, rules: 'standard', seed: 1 }, ({ wonAt }) => wonAt);
  const moves = won.letters.length;
  const page = await openAt(
    device,
    moves - 1,
    { hasTouch: true, viewport: { width: 320, height: 568 } },
    won,
  );
  const [dx, dy] = { u: [0, -20], d: [0, 20], l: [-20, 0], r: [20, 0] }[won.letters.at(-1)];
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: 240, y: 455 });
  await touch('touchMove', { x: 240 + dx, y: 455 + dy });
  await expect(page.getByRole('status')).toContainText('You win!');
  await touch('touchEnd');
  await expectBoard(page, boardAt(moves, won));
  await expectNoScroll(page);

  const { x, y } = await button(page, 'New game').boundingBox();
  await page.mouse.move(x + 10, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 20);
  await page.mouse.up();
  const after = new Timeline(won, won.letters);
  after.play('right');
  await expectBoard(page, after.position.board);
  await button(page, 'Keep going').click();
  await expect(page.getByText('You win!')).toBeHidden();
});

test('a damaged game is set aside and reported', async ({ device }) => {
  const page = await openAt(device, 10);
  await putRecords(page, [[savedGames, 'saved', 'scrambled']]);
  await page.reload();
  await expect(page.getByText('A damaged record was set aside')).toBeVisible();
  await expect(cells(page)).toHaveCount(16);
  await page.evaluate(() => (location.hash = '#/settings'));
  await expect(page.getByText('Damaged records set aside: 1')).toBeVisible();
});

test('with storage blocked the app says so, and play goes on', async ({ device }) => {
  const init = () => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  };
  const page = await device('#/2048', { init });
  await expect(page.getByRole('alert')).toContainText('Not saving');
  await expect(cells(page)).toHaveCount(16);
  for (const key of Object.values(KEY_OF)) await page.keyboard.press(key);
  expect((await readBoard(page)).reduce((a, b) => a + b)).toBeGreaterThan(8);
});

test('a game begun while storage was failing stays on screen, with the saved one behind it', async ({
  device,
}) => {
  const init = () => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      if (sessionStorage.failing) throw new DOMException('Not now', 'UnknownError');
      return open.apply(this, args);
    };
  };
  const page = await openAt(device, 50, { init });
  // Or the saved game would open from the journal.
  await putRecords(page, []);
  await page.evaluate(() => (sessionStorage.failing = true));
  await page.reload();
  await expect(cells(page)).toHaveCount(16);
  const first = await readBoard(page);
  await page.keyboard.press(slide(first, 'left').moved ? 'ArrowLeft' : 'ArrowRight');
  await page.evaluate(() => delete sessionStorage.failing);
  await expect(page.getByRole('alert')).toBeHidden();
  await button(page, 'Undo').click();
  await expectBoard(page, first);
  await button(page, 'Bring back the last game').click();
  await expectBoard(page, boardAt(50));
});
