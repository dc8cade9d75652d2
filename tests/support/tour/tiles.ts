import { dailySeed } from '../../../src/games/2048/rules/daily.ts';
import { Timeline } from '../../../src/games/2048/rules/timeline.ts';
import { playMoves } from '../board.ts';
import { playGreedily } from '../games.ts';
import { openSavedGame } from '../storage.ts';

/** A whole game of the Daily that a page has. */
async function dailyMoves(page) {
  const date = await page.evaluate(() => new Date().toLocaleDateString('sv'));
  return playGreedily({ size: 4, rules: 'standard', seed: dailySeed(date) }).letters;
}

export async function tiles({ t, page, press, shoot, visit, server }) {
  await visit('#/2048', '2048-new', '[role=grid]');
  const game = playGreedily({ size: 4, rules: 'standard', seed: 3 });
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, 150) });
  await press(page, t.tiles.hint);
  await shoot(page, '2048-hint', '.moves .best');
  await press(page, t.coach.watch);
  await shoot(page, '2048-watch', '.stop');
  await page.getByRole('button', { name: t.tiles.menu }).click();
  await shoot(page, '2048-menu', 'dialog');
  await visit('#/', 'home-2048', '[data-value="64"]');
  await visit('#/challenge/4-standard-7-12340', 'challenge', '[role=img]');
  await press(page, t.coach.accept);
  await shoot(page, '2048-challenge', '[role=grid]');
  await openSavedGame(page, game, 'finished');
  await shoot(page, '2048-over');
  await visit('#/review/finished', 'review', '[type=range]');
  await press(page, t.coach.yourMove);
  await shoot(page, 'review-reason', '[aria-pressed=true]');
  await visit('#/2048/drill', 'drill', '.ways');
  await page.locator('.ways button:enabled').first().click();
  await shoot(page, 'drill-answered', '.best');
  await visit('#/2048/analysis', 'analysis-empty', '[role=grid]');
  await visit('#/2048/analysis/2-4-0-2-64-16-4-2-4-32-16-4-64-2-32-16', 'analysis', '.best');
  await page.goto(server.url + '#/2048');
  await openSavedGame(
    page,
    playGreedily({ size: 6, rules: 'standard', seed: 1 }, ({ moves }) => moves === 12_000),
    'large',
  );
  await page.keyboard.press('ArrowUp');
  await press(page, t.common.statistics);
  await shoot(page, '2048-statistics', '.bars');
  await page.keyboard.press('Escape');
  await shoot(page, '2048-large');

  const play = (letters) => playMoves(page, letters);
  const best = new Timeline(game, game.letters, 200).position.score;
  await openSavedGame(page, { ...game, letters: game.letters.slice(0, 195), best }, 'leading');
  await play(game.letters.slice(195, 205));
  await shoot(page, '2048-best', '.cheers');
  const won = playGreedily({ size: 5, rules: 'standard', seed: 1 }, ({ wonAt }) => wonAt);
  await openSavedGame(page, { ...won, letters: won.letters.slice(0, -1) }, 'winning');
  await play(won.letters.slice(-1));
  await shoot(page, '2048-won', '.cheers');
  await press(page, t.tiles.keepGoing);

  await page.goto(server.url + '#/2048/daily');
  await page.getByText(t.dailyTiles.same).waitFor();
  await shoot(page, '2048-daily');
  await play(await dailyMoves(page));
  await shoot(page, '2048-daily-over', '.ribbon');
  await page.getByRole('button', { name: t.tiles.menu }).click();
  await shoot(page, '2048-daily-menu', 'dialog');
}
