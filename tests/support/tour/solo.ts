import { solve } from '../../../src/games/twenty-four/rules/index.ts';

export async function solo({ t, page, press, shoot, visit }) {
  const cards = page.getByRole('group', { name: t.hand.cards }).getByRole('button');
  const typeSolution = async () => {
    await cards.first().waitFor();
    const [solution] = solve((await cards.allTextContents()).map(Number));
    await press(page, t.hand.type);
    await page.getByRole('textbox').fill(solution);
    await page.keyboard.press('Enter');
  };

  await shoot(page, 'home');
  await visit('#/24', 'first-hand', '[data-pointed]');
  await page.getByRole('button', { name: t.solo.mode }).click();
  await shoot(page, 'menu', 'dialog');
  await page.getByLabel(t.common.letters).check();
  await press(page, t.common.close);
  await press(page, t.solo.hint);
  await press(page, t.hand.type);
  await shoot(page, 'typing', 'input');
  await press(page, t.solo.showAnswer);
  await shoot(page, 'ways', '.hand');
  await visit('#/24/12-2-6-4', 'puzzle', '[data-letter=Q]');
  await press(page, t.hand.tap);
  await page.keyboard.type('6-4');
  await press(page, t.solo.hint);
  await press(page, t.solo.hint);
  await page.keyboard.type('*');
  await shoot(page, 'half-made', '[data-pointed]');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('12+2+6+4');
  await shoot(page, 'won', '.gold');
  await press(page, t.ways.findAnother);
  await shoot(page, 'another', '.cards');
  await press(page, t.ways.show);
  await visit('#/24/classic', 'classic-intro', 'section');
  await press(page, t.common.start);
  await shoot(page, 'classic', '.cards');
  await visit('#/24/daily', 'daily', '.month');
  await press(page, t.common.start);
  await shoot(page, 'daily-hand', '.cards');
  await press(page, t.daily.calendar);
  await shoot(page, 'calendar', 'dialog');
  await press(page, t.common.close);
  for (const place of [1, 2, 3, 4, 5]) {
    if (place === 3) await press(page, t.solo.hint);
    await (place === 4 ? press(page, t.solo.showAnswer) : typeSolution());
    await press(page, place === 5 ? t.daily.seeResult : t.solo.nextHand);
  }
  await shoot(page, 'daily-result', '.finished');
  await visit('#/24/daily/2999-01-01', 'daily-future', '[role=alert]');
  await visit('#/24/solver', 'picker', '.picked');
  await visit('#/24/solver/2-4-6-8', 'solver', '.hand');
  await press(page, t.common.statistics);
  await shoot(page, 'statistics', 'dialog table');
  await visit('#/24/sprint', 'sprint-intro', 'section');
  await press(page, t.common.start);
  await typeSolution();
  await shoot(page, 'sprint', '.correct');
  await visit('#/', 'home-again', '.kept');
  await visit('#/settings', 'settings', '.check');
  await page.locator('[type=file]').setInputFiles('tests/fixtures/backup-1.json');
  await shoot(page, 'import', 'dialog');
  await visit('#/check', 'check', '[role=alert]');
  await visit('#/worksheet', 'worksheet', '.answers');
}
