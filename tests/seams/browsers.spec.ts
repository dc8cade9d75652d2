import { readFileSync } from 'node:fs';
import { slide } from '../../src/games/2048/rules/slide.ts';
import { cells, circle, expectBoard, readBoard } from '../support/board.ts';
import { button, expect, go, test } from '../support/fixtures.ts';
import * as room from '../support/room.ts';

/** Does to the page what Chrome's translation does, and marks what it has translated with ». */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const { parentElement } = node;
      if (
        !node.data.trim() ||
        !parentElement.translate ||
        parentElement.closest('font, noscript, option')
      )
        continue;
      const font = Object.assign(document.createElement('font'), { textContent: `${node.data}»` });
      parentElement.insertBefore(font, node);
      node.remove();
    }
  };
  setInterval(pass, 50);
}

test('under page translation, numbers and names stay as they are and the rest stays true', async ({
  device,
}) => {
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo']);
  await jo.evaluate(translate);
  const press = (name) => jo.getByRole('button', { name }).click();
  await expect(jo.getByRole('status')).toHaveText('Make 24. Use each card once.»');
  const before = await room.secondsLeft(jo);
  await expect.poll(() => room.secondsLeft(jo)).toBeLessThan(before);
  await jo.keyboard.type('1*2');
  await expect(room.cardButtons(jo)).toHaveText(['2 = 1 × 2', '3', '4']);
  await jo.keyboard.type('*3*4');
  await expect(jo.getByRole('status')).toHaveText(/^Correct \+1»\s*1 × 2 × 3 × 4 = 24»$/);
  await room.answerWrong(host);
  await room.expectScores(jo, { Jo: '1', Hal: '−1' });
  await button(host, 'Next').click();
  await expect(room.cardButtons(jo)).toHaveText(['2', '3', '4', '6']);
  await expect(jo.getByRole('heading', { level: 1 })).toHaveText('Round 2 of 3»');
  await expect(jo.getByRole('status')).toHaveText('Make 24. Use each card once.»');

  await go(jo, '#/2048');
  await jo.getByRole('grid').waitFor();
  await circle(jo, 16);
  await expect(jo.locator('dd').first()).toHaveText(/^[1-9]\d*$/);
  await expect(jo.getByRole('status')).toHaveText('');
  await press(/Game menu/);
  await press(/5×5/);
  await expect(cells(jo)).toHaveCount(25);
  await expect(jo.getByRole('banner')).toContainText('5×5»');
  await expect(jo.getByRole('banner')).not.toContainText('4×4');
});

test('a browser below the floor gets one plain sentence', async ({ device }) => {
  for (const [locale, text] of [
    ['en', /^TwoFour needs a newer browser/],
    ['zh-TW', /^TwoFour 需要更新的瀏覽器/],
  ]) {
    const page = await device('#/2048', { locale, init: () => delete window.HTMLDialogElement });
    await page.waitForLoadState();
    expect((await page.locator('body').innerText()).trim().split('\n')).toEqual([
      expect.stringMatching(text),
    ]);
  }
});

test('nothing is needed that Safari 15.4 or Chrome 100 lacks, by the libraries either', async ({
  device,
}) => {
  const init = () => {
    for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
      delete Array.prototype[name];
    for (const [owner, ...names] of [
      [URL, 'canParse', 'parse'],
      [AbortSignal, 'timeout', 'any'],
      [Promise, 'withResolvers', 'try'],
      [Object, 'groupBy'],
      [Map, 'groupBy'],
      [Intl, 'Segmenter'],
      [window, 'Iterator'],
      [Navigator.prototype, 'wakeLock', 'userActivation'],
    ])
      for (const name of names) delete owner[name];
  };
  const open = (hash, options) => device(hash, { ...options, init });
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(open, ['Jo']);
  for (const page of [jo, host]) await room.answerRight(page);
  await room.expectScores(jo, { Jo: '1', Hal: '1' });
  await button(jo, 'TOP10').click();
  await expect(jo.getByRole('table', { name: 'TOP10' })).toContainText('Jo');
  const [styles] = /<style>.+<\/style>/s.exec(readFileSync('dist/index.html', 'utf8'));
  expect(styles).not.toMatch(/light-dark\(|(?<![\w-])-?[\d.]+cq|:has\(|\(\w+ ?[<>]/);
});

test('where storage may be cleared, the player is told once, and only with something to lose', async ({
  device,
}) => {
  const warning = (page) => page.getByText('may clear your saved games');
  // Safari before 17 promises in vain, and has no `estimate`.
  for (const [promises, isOldSafari] of [[false], [true], [true, true]]) {
    const isKept = promises && !isOldSafari;
    const page = await device('#/2048', {
      init: `if (isSecureContext) {
        navigator.storage.persist = navigator.storage.persisted = async () => ${promises};
        if (${isOldSafari}) delete StorageManager.prototype.estimate;
      }`,
    });
    const goHome = async () => {
      await page.getByRole('link', { name: 'Home' }).click();
      await page.getByText('Host a room').waitFor();
    };
    await goHome();
    await expect(warning(page)).toBeHidden();
    for (const visit of [1, 2]) {
      await go(page, '#/2048');
      await page.getByRole('grid').waitFor();
      await circle(page, 4);
      await goHome();
      await expect(warning(page)).toBeVisible({ visible: !isKept && visit === 1 });
    }
  }
});

test('a wake lock that was refused is taken at the next tap', async ({ device }) => {
  const init = () => {
    if (!isSecureContext) return;
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      if (!window.tapped) throw new DOMException('No tap yet', 'NotAllowedError');
      return { released: false, number: ++window.locks, release() {} };
    };
    addEventListener('pointerdown', () => (window.tapped = true));
  };
  const host = await device('#/host', { init });
  await room.createRoom(host);
  await host.reload();
  await room.manage(host, 'Close');
  expect(await host.evaluate(() => window.locks)).toBe(1);
});

test('the QR code looks the same under a forced dark mode', async ({ device }) => {
  const host = await device('#/host');
  await room.createRoom(host);
  const { x, y, width, height } = await host.getByRole('img', { name: /QR/ }).boundingBox();
  const picture = () =>
    host.screenshot({ clip: { x: x + 12, y: y + 12, width: width - 24, height: height - 24 } });
  await go(host, '#/settings');
  await button(host, 'Light').click();
  await go(host, '#/host');
  await host.getByRole('img', { name: /QR/ }).evaluate((image) => image.decode());
  const [plain, page] = [await picture(), await host.screenshot()];
  await (
    await host.context().newCDPSession(host)
  ).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await host.screenshot()).equals(page)).toBe(false);
  expect((await picture()).equals(plain)).toBe(true);
});

test('the key marked Z undoes on QWERTZ, and a phone can have its own keyboard', async ({
  device,
}) => {
  const page = await device('#/2048', { hasTouch: true, isMobile: true });
  await page.getByRole('grid').waitFor();
  const start = await readBoard(page);
  await page.keyboard.press(slide(start, 'left').moved ? 'ArrowLeft' : 'ArrowRight');
  const moved = await readBoard(page);
  for (const [key, code, board] of [
    ['z', 'KeyY', start],
    ['y', 'KeyZ', moved],
    ['я', 'KeyZ', start],
  ]) {
    await page.evaluate((init) => dispatchEvent(new KeyboardEvent('keydown', init)), { key, code });
    await expectBoard(page, board);
  }
  await go(page, '#/24');
  await button(page, 'Type').click();
  await expect(page.getByRole('textbox')).toHaveAttribute('inputmode', 'none');
  await button(page, 'Use the device’s keyboard').click();
  await page.reload();
  await expect(page.getByRole('textbox')).toHaveAttribute('inputmode', 'text');
});
