// Draws the app's icons and the docs' pictures again: npm run pictures
import { readFileSync } from 'node:fs';
import { solve } from '../../src/games/twenty-four/rules/index.ts';
import { figure } from '../support/board.ts';
import { button, expect, go, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import * as room from '../support/room.ts';
import { openSavedGame } from '../support/storage.ts';
import { tour } from '../support/tour.ts';

test('icons', async ({ page }) => {
  const rounded = readFileSync('public/icon.svg', 'utf8');
  // A phone cuts these to its own shape, so they are square, with the cards well inside.
  const square = (scale) =>
    rounded
      .replace(' rx="14"', '')
      .replace('id="cards"', `transform="scale(${scale})" transform-origin="32 32"`);
  for (const [name, size, svg] of [
    ['icon', 48, rounded],
    ['icon', 192, rounded],
    ['icon', 512, rounded],
    ['apple', 180, square(0.95)],
    ['maskable', 512, square(0.78)],
  ]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
    await page.screenshot({ path: `public/icons/${name}-${size}.png`, omitBackground: true });
  }
});

test('overview', async ({ device, page: sheet }) => {
  const page = await device('#/2048', {
    viewport: { width: 390, height: 760 },
  });
  const shoot = async () =>
    `<img src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
  await openSavedGame(
    page,
    playGreedily({ size: 4, rules: 'standard', seed: 3 }, ({ moves }) => moves === 150),
  );
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(figure(page, 'Best')).not.toHaveText('0');
  const tiles = await shoot();
  await go(page, '#/');
  await page.getByText('Continue at').waitFor();
  await button(page, 'Close').click();
  const home = await shoot();
  await go(page, '#/24');
  await room.answerRight(page);
  await button(page, 'Next hand').click();
  await button(page, 'Tap').click();
  const [first] = await room.cardsOn(page);
  const [solution] = solve(await room.cardsOn(page));
  await room.cardButtons(page).nth(2).click();
  await button(page, 'Plus').click();
  await room.cardButtons(page).nth(3).click();
  await page.keyboard.type(`${first}*`);
  await page.getByRole('status').click();
  const hand = await shoot();
  await room.typeAnswer(page, solution);
  await page.getByText('You found').click();
  const won = await shoot();
  await sheet.setViewportSize({ width: 1680, height: 808 });
  await sheet.setContent(
    `<style>body { display: flex; gap: 24px; margin: 24px; background: #dcd8cf } img { border-radius: 28px }</style>
    ${home}${hand}${won}${tiles}`,
  );
  await sheet.screenshot({ path: 'docs/pictures/overview.jpg', quality: 85 });
});

test('a class', ({ device, server }) =>
  tour(
    'classes',
    { device, server },
    { locale: 'en', viewport: { width: 1180, height: 760 } },
    async (page, name) => {
      if (name !== 'pupils') return;
      await page.getByRole('button', { name: 'Dismiss' }).click();
      await page.evaluate(() => scrollTo(0, 0));
      await page.screenshot({ path: 'docs/pictures/class.jpg', quality: 80 });
    },
  ));

test('the projector', async ({ device, server }) => {
  const NAMES = {
    'projector-lobby': 'lobby',
    'projector-round': 'round',
    'projector-reveal': 'wall',
  };
  await tour(
    'rooms',
    { device, server },
    { locale: 'en', viewport: { width: 1024, height: 768 } },
    (page, name) =>
      NAMES[name] && page.screenshot({ path: `docs/pictures/${NAMES[name]}.jpg`, quality: 80 }),
  );
});
