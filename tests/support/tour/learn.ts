import { handPath } from '../../../src/games/twenty-four/rules/hands/hands.ts';
import { solve } from '../../../src/games/twenty-four/rules/index.ts';
import { anyCardsOn, friendsLink } from '../learn.ts';

export async function learn({ t, page, press, shoot, visit }) {
  const typeSolution = async (target) => {
    const [solution] = solve(await anyCardsOn(page, t.hand.cards), { target });
    await press(page, t.hand.type);
    await page.getByRole('textbox').fill(solution);
    await page.keyboard.press('Enter');
  };

  await visit('#/24/methods', 'methods', 'section a');
  await visit('#/24/methods/3x8', 'lesson-intro', 'section');
  await press(page, t.common.start);
  await shoot(page, 'lesson', '[data-pointed]');
  await visit(`#/24/${handPath([-13, '3/4', '0.125', 999, '=-100'])}`, 'own-deck', '.target');
  await visit('#/24/solver/2-3-4-6', 'by-method', 'h3');
  await visit('#/24/solver/n3-1_2-0.25-18-t12', 'solver-own-deck', '.target');
  await visit('#/worksheet/1-2-3-4-t10/n3-n8-1-1/1_2-3-4-999-t12', 'paper-own-deck', '.answers');
  await visit('#/24/challenge', 'challenge', 'form');
  await press(page, t.challenge.new);
  await shoot(page, 'challenge-code', '.code');

  const fractions = Array.from(
    { length: 5 },
    (_, at) =>
      [
        [1, 5, 5, 5],
        [3, 3, 7, 7],
        [3, 3, 8, 8],
      ][at % 3],
  );
  const products = Array.from({ length: 5 }, () => [1, 1, 1, 8]);
  await visit(
    friendsLink([['1/2', -3, -4, 4], ...products, ...fractions]),
    'challenge-link',
    '.head',
  );
  await press(page, t.common.start);
  await shoot(page, 'challenge-hand', '.cards');
  for (let place = 0; place < 11; place++) {
    await (place < 7 ? typeSolution() : press(page, t.solo.showAnswer));
    await press(page, place < 10 ? t.solo.nextHand : t.daily.seeResult);
  }
  await shoot(page, 'challenge-result', 'table');
  await press(page, t.common.statistics);
  await page.locator('dialog .notice').scrollIntoViewIfNeeded();
  await shoot(page, 'method-statistics', 'dialog .notice');
}
