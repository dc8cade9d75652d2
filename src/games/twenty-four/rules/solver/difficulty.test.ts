import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseExpression, type Parsed } from '../answer/parse.ts';
import { allHands } from '../hands/hands.ts';
import { difficulty, softMinimum, treeCost } from './difficulty.ts';
import { RATED_LEVELS } from '../hands/level-names.ts';
import { isAtLevel, isSolvable, levelOf, needsFraction } from './levels.ts';

const costOf = (text: string): number =>
  treeCost((parseExpression(text, []) as Parsed).expression!);

test('a hand has a finite difficulty and a level exactly when it can be solved', () => {
  for (const cards of allHands(13)) {
    expect(Number.isFinite(difficulty(cards))).toBe(isSolvable(cards));
    expect(levelOf(cards) !== null).toBe(isSolvable(cards));
  }
});

test('the order of the cards does not matter', () => {
  const cards = fc.array(fc.integer({ min: 1, max: 13 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(cards, (hand) => {
      expect(difficulty(hand.toReversed())).toBe(difficulty(hand));
    }),
  );
});

test.each([
  ['fractions', '(13−1)×(5−3)', '(5−1÷5)×5'],
  ['negative steps', '(9−5)×(8−2)', '(5−9)×(2−8)'],
  ['big numbers', '3×9−2−1', '9×11−5×15'],
])('%s make a tree cost more', (_, easier, harder) => {
  expect(costOf(easier)).toBeLessThan(costOf(harder));
});

test('another way to solve a hand lowers the soft minimum', () => {
  expect(softMinimum([2])).toBeCloseTo(2);
  expect(softMinimum([2, 5])).toBeLessThan(2);
  expect(softMinimum([])).toBe(Infinity);
});

test('an obvious hand is easy, and a notorious one is for experts', () => {
  expect(levelOf([8, 1, 3, 1])).toBe('easy');
  expect(levelOf([8, 3, 8, 3])).toBe('expert');
});

test('a hand needs a fraction only if it can be solved, and in no other way', () => {
  expect(needsFraction([5, 5, 1, 5])).toBe(true);
  expect(needsFraction([1, 2, 3, 4])).toBe(false);
  expect(needsFraction([1, 1, 1, 1])).toBe(false);
});

test('easy and medium hands never need a fraction', () => {
  const levels = allHands(13).filter(needsFraction).map(levelOf);
  expect(levels).toHaveLength(16);
  for (const level of levels) expect(['hard', 'expert']).toContain(level);
});

test.each([9, 10, 13])('cards to %i give every level 50 hands in whole numbers', (highest) => {
  const levels = allHands(highest)
    .filter((cards) => !needsFraction(cards))
    .map(levelOf);
  for (const level of RATED_LEVELS) {
    expect(levels.filter((other) => other === level).length, level).toBeGreaterThanOrEqual(50);
  }
});

test('a hand that adding and taking away will solve is never Hard or Expert', () => {
  const sums = allHands(13).filter((cards) => isAtLevel(cards, 'adding'));
  expect(new Set(sums.map(levelOf))).toEqual(new Set(['easy', 'medium']));
});
