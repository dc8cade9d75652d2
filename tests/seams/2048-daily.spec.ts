import { dailySeed } from '../../src/games/2048/rules/daily.ts';
import { Timeline } from '../../src/games/2048/rules/timeline.ts';
import { expectBoard, figure, playMoves } from '../support/board.ts';
import { button, downloaded, expect, go, newTab, test } from '../support/fixtures.ts';
import { playGreedily } from '../support/games.ts';
import { openSavedGame } from '../support/storage.ts';

const [own, first, second] = [7, dailySeed('2027-01-01'), dailySeed('2027-01-02')].map((seed) =>
  playGreedily({ size: 4, rules: 'standard', seed }),
);
const at = (game, moves) => new Timeline(game, game.letters, moves).position;
const expectAt = (page, game, moves) => expectBoard(page, at(game, moves).board);
const scoreAt = (game, moves) => at(game, moves).score.toLocaleString('en');
const menu = (page) => page.getByRole('button', { name: /^Game menu/ });

async function play(page, game, from, to) {
  await expectAt(page, game, from);
  await playMoves(page, game.letters.slice(from, to));
  await expectAt(page, game, to);
}

function openAt(device, time, hash, options) {
  const prepare = ({ clock }) => clock.install({ time: `${time}+08:00` });
  return device(hash, { timezoneId: 'Asia/Shanghai', prepare, ...options });
}

test('the Daily and the player’s own game leave each other alone, in two tabs and after a review', async ({
  device,
}) => {
  const page = await openAt(device, '2027-01-01T07:00', '#/2048');
  await openSavedGame(page, { ...own, letters: own.letters.slice(0, 20) });
  const daily = await newTab(page, '#/2048');
  await menu(daily).click();
  await daily.getByRole('link', { name: /^Today’s 2048/ }).click();
  await expect(menu(daily)).toContainText('Daily #366');
  await play(daily, first, 0, 60);
  await play(page, own, 20, 25);
  await daily.reload();
  await expect(figure(daily, 'Best')).toHaveText(scoreAt(first, 60));
  await expect(figure(page, 'Best')).toHaveText(scoreAt(own, 25));

  await button(daily, 'New game').click();
  await expectAt(daily, first, 0);
  await button(daily, 'Bring back the last game').click();
  await expectAt(daily, first, 60);
  await menu(daily).click();
  await daily.getByRole('link', { name: 'Review' }).click();
  await daily.getByRole('slider').fill('30');
  await button(daily, 'Play on from here').click();
  await expect(menu(daily)).toContainText('Daily #366');
  await expect(daily).toHaveURL(/#\/2048\/daily$/);
  await expectAt(daily, first, 30);

  await page.reload();
  await expectAt(page, own, 25);
  await button(page, 'Statistics').click();
  await expect(page.getByRole('dialog').getByRole('definition')).toHaveText([
    '1',
    scoreAt(own, 25),
    '0',
  ]);
  await go(daily, '#/');
  await expect(daily.getByRole('link', { name: /^2048/ })).toContainText(
    `Continue at ${scoreAt(own, 25)}`,
  );
});

test('a game under way at midnight stays on its date until today’s is asked for', async ({
  device,
}) => {
  const page = await openAt(device, '2027-01-01T23:50', '#/2048/daily');
  await play(page, first, 0, 20);
  await page.clock.setSystemTime('2027-01-02T00:01+08:00');
  await page.reload();
  await play(page, first, 20, 30);
  await page.clock.setSystemTime('2027-01-02T08:00+08:00');
  await page.reload();
  await expectAt(page, first, 30);
  await expect(menu(page)).toContainText('#366');

  await button(page, 'Today’s 2048').click();
  await expect(page).toHaveURL(/daily$/);
  await page.reload();
  await expect(menu(page)).toContainText('#367');
  await expect(figure(page, 'Best')).toHaveText('0');
  await play(page, second, 0, 5);
  await button(page, 'Statistics').click();
  await button(page, 'Resume').click();
  await expectAt(page, first, 30);
  await expect(figure(page, 'Best')).toHaveText(scoreAt(first, 30));
  await go(page, '#/2048/daily/2027-01-03');
  await expectAt(page, second, 5);
  await expect(page.getByText('January 3, 2027 isn’t out yet')).toBeVisible();
});

test('a board that was not played turns to the new day by itself', async ({ device }) => {
  const page = await openAt(device, '2027-01-01T23:50', '#/2048/daily');
  await expectAt(page, first, 0);
  await page.clock.fastForward('20:00');
  await expect(menu(page)).toContainText('#367');
  await expectAt(page, second, 0);
});

test('a shared link opens its own date after midnight, and a game undone to its start still counts', async ({
  device,
}) => {
  const page = await openAt(device, '2027-01-02T08:00', '#/2048/daily/2027-01-01');
  await expect(menu(page)).toContainText('#366');
  await play(page, first, 0, 1);
  await button(page, 'Undo').click();
  await button(page, 'Statistics').click();
  await expect(page.getByRole('dialog').getByRole('definition').first()).toHaveText('1');
});

test('the text to share gives the number and the score, and owns up to help', async ({
  device,
}) => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await openAt(device, '2027-01-01T12:00', '#/2048/daily', { permissions });
  const end = first.letters.length;
  const result = `#366 · January 1, 2027\n${scoreAt(first, end)} points · highest tile ${Math.max(...first.position.board)}`;
  const shared = () => page.evaluate(() => navigator.clipboard.readText());
  await play(page, first, 0, end);
  await button(page, 'Share').click();
  await expect.poll(shared).toMatch(new RegExp(`${result}\nhttp\\S+#/2048/daily/2027-01-01$`));
  for (const name of ['Undo', 'Redo', 'Share']) await button(page, name).click();
  await expect.poll(shared).toContain(`${result} (I had help.)`);
});

test('a backup carries the Daily, and stirs nothing of the player’s own', async ({ device }) => {
  const old = await openAt(device, '2027-01-01T12:00', '#/2048/daily');
  await play(old, first, 0, 40);
  await go(old, '#/settings');
  const file = await downloaded(old, 'Export backup');

  const page = await openAt(device, '2027-01-01T13:00', '#/2048');
  await openSavedGame(page, { ...own, letters: own.letters.slice(0, 20) });
  await button(page, 'New game').click();
  await go(page, '#/2048/daily');
  await expectAt(page, first, 0);
  await button(page, 'New game').click();
  await go(page, '#/settings');
  await page.getByLabel('Import backup').setInputFiles(file);
  await page.getByLabel('in the backup, is').selectOption('No name yet, on this device');
  await button(page, 'Import').click();
  await expect(page.getByText('The backup was imported')).toBeVisible();
  await go(page, '#/2048/daily');
  await expectAt(page, first, 40);
  await expect(figure(page, 'Best')).toHaveText(scoreAt(first, 40));
  await go(page, '#/2048');
  await button(page, 'Bring back the last game').click();
  await expectAt(page, own, 20);
});
