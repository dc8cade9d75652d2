import { solutionGroups } from '../../../src/games/twenty-four/rules/solver/solve.ts';

export const cardsIn = (half, words = { cards: 'Cards' }) =>
  half.getByRole('group', { name: words.cards }).getByRole('button');

/** Waits for a hand, and gives its cards. */
export async function handIn(half, words) {
  await cardsIn(half, words).first().waitFor();
  return (await cardsIn(half, words).allTextContents()).map((text) => parseInt(text));
}

/** The taps that solve a hand: places and signs. */
export function tapsFor(cards, limit) {
  const [[tree]] = solutionGroups(cards, limit);
  const free = [...cards];
  const taps = [];
  let chosen;
  const placeOf = (part) => {
    if (!part.operator) {
      const place = free.indexOf(part.value.top);
      free[place] = null;
      return place;
    }
    const [first, second] = [placeOf(part.left), placeOf(part.right)];
    taps.push(...(chosen === first ? [] : [first]), part.operator, second);
    return (chosen = second);
  };
  placeOf(tree);
  return taps;
}

export const controlIn = (half, tap, words) =>
  typeof tap === 'number'
    ? half.locator('.place').nth(tap).getByRole('button')
    : half.getByRole('button', { name: words.operators[tap] });

export async function solveByTaps(half, words, limit) {
  const taps = tapsFor(await handIn(half, words), limit);
  // Cards are never guarded, so the second of a double tap on Start may have chosen one.
  const isChosen = (await controlIn(half, taps[0], words).getAttribute('aria-pressed')) === 'true';
  for (const tap of taps.slice(isChosen ? 1 : 0)) await controlIn(half, tap, words).click();
}

export async function duel({ t, page, press, shoot, visit }) {
  const [mia, dad] = ['Mia', 'Dad'].map((name) => page.getByRole('region', { name }));
  // These hear each finger for themselves, and not through the guard's clicks.
  const touch = (within, name) => within.getByRole('button', { name }).click();
  const take = (half, limit) => solveByTaps(half, t.hand, limit);

  await visit('#/duel', 'seating', 'form');
  for (const [side, [name, level]] of [
    ['Mia', 'starter'],
    ['Dad', 'hard'],
  ].entries()) {
    await page.getByLabel(t.duel.nameOf(side + 1)).fill(name);
    await page.getByLabel(t.hand.level).nth(side).selectOption(t.hand.levels[level]);
  }
  await press(page, t.common.start);
  await shoot(page, 'first-round', '.cards');
  await take(dad);
  await shoot(page, 'taken', '.gold');
  await cardsIn(mia, t.hand).first().click();
  await touch(dad, t.duel.pass);
  await shoot(page, 'offer', '.offer');
  await touch(page, t.duel.pause);
  await shoot(page, 'paused', 'h2');
  await touch(page, t.duel.resume);
  await touch(mia, t.duel.pass);
  await shoot(page, 'passed', '.missed');
  for (let round = 0; round < 5; round++) await take(mia, 'starter');
  await shoot(page, 'podium', '.podium');
  await press(page, t.recap.title);
  await shoot(page, 'recap', 'dialog');
  await press(page, t.common.close);
  await page.locator('dialog').waitFor({ state: 'detached' });
  await press(page, t.duel.changePlayers);
  await shoot(page, 'record', 'form');
}
