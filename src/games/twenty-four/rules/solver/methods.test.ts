import { expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { solutionIn } from '../answer/judge.ts';
import { tableAfter } from '../answer/table.ts';
import { dealCards } from '../hands/deal.ts';
import { allHands, handKey } from '../hands/hands.ts';
import { dealPaper } from '../hands/paper.ts';
import { FRIENDLY } from '../hands/settings.ts';
import { LESSON_HANDS } from '../solo/lessons.ts';
import { advise } from './advice.ts';
import { PLAINEST_METHODS, plainestMethod } from './hand-methods.ts';
import { isSolvable, needsFraction } from './levels.ts';
import { methodToWorkOn } from './method-figures.ts';
import { METHODS } from './method-names.ts';
import { methodOf, methodsOf } from './methods.ts';
import { plainestTree } from './plainest.ts';

const HANDS = allHands(13);

function partings(cards) {
  return Array.from({ length: 2 ** cards.length - 2 }, (_, mask) =>
    [1, 0].map((side) => cards.filter((_, at) => (((mask + 1) >> at) & 1) === side)),
  );
}

/** In whole steps, none below zero. */
function makes(cards) {
  if (cards.length === 1) return cards;
  return partings(cards).flatMap(([left, right]) =>
    makes(left).flatMap((a) =>
      makes(right).flatMap((b) =>
        [a + b, a - b, a * b, a / b].filter((value) => Number.isInteger(value) && value >= 0),
      ),
    ),
  );
}

test('a hand has a product’s method exactly when its cards part into the two factors', () => {
  for (const cards of HANDS) {
    const sides = partings(cards).map((parts) => parts.map(makes));
    const methods = methodsOf(cards);
    for (const [a, b] of [
      [3, 8],
      [4, 6],
      [2, 12],
    ])
      expect(methods.includes(`${a}×${b}`), `${cards}`).toBe(
        sides.some(([left, right]) => left.includes(a) && right.includes(b)),
      );
    expect([methods.length > 0, methods.join() === 'fraction']).toEqual([
      isSolvable(cards),
      needsFraction(cards),
    ]);
  }
});

test.each([
  [[2, 3, 4, 6], '(6+4-2)*3', '3×8'],
  [[3, 8, 5, 5], '3*8+5-5', '3×8'],
  [[3, 8, 5, 5], '3*8*(5/5)', '3×8'],
  [[3, 8, 5, 5], '3*8/5*5', '3×8'],
  [[3, 6, 8, 8], '6*8-3*8', 'difference'],
  [[2, 10, 1, 4], '(2-10)*(1-4)', '3×8'],
  [[2, 9, 3, 3], '2*9+3+3', 'sum'],
  [[7, 7, 1, 2], '(7*7-1)/2', 'quotient'],
  [[3, 3, 8, 8], '8/(3-8/3)', 'fraction'],
  [[1, 2, 3, 4, '=10'], '1+2+3+4', undefined],
])('with %j, %s used %s', (cards, answer, method) => {
  expect(methodOf(solutionIn(cards, answer))).toBe(method);
});

test('the table of plainest methods is the solver’s', () => {
  const places = HANDS.map((cards) => {
    const tree = plainestTree({ cards });
    return METHODS.indexOf(tree && methodOf(tree)) + 1;
  });
  expect(PLAINEST_METHODS).toBe(places.join(''));
  expect(
    [
      [8, 3, 8, 3],
      [3, 8, 1],
      [3, 3, 8, 8, '=9'],
    ].map(plainestMethod),
  ).toEqual(['fraction', undefined, undefined]);
});

test.each(METHODS)('%s is dealt plainest first, hinted by itself, and taught', (method) => {
  const plainest = allHands(9).filter((cards) => plainestMethod(cards) === method).length;
  const settings = { ...FRIENDLY, highest: 9, level: method };
  const [random, dealt] = [seededRandom(1), []];
  while (dealt.length < 20) dealt.push(dealCards(settings, dealt, random));
  const [paper] = dealPaper({ level: method, highest: 9, count: 20, versions: 1 }, random);
  for (const hands of [dealt, paper]) {
    expect(new Set(hands.map(handKey)).size).toBe(20);
    expect(hands.filter((cards) => plainestMethod(cards) === method)).toHaveLength(
      Math.min(20, plainest),
    );
  }
  expect(dealt.slice(0, plainest).map(plainestMethod)).toEqual(
    dealt.slice(0, plainest).map(() => method),
  );
  expect(LESSON_HANDS[method].map(plainestMethod)).toEqual(Array(4).fill(method));
  for (const cards of [...dealt, ...LESSON_HANDS[method]])
    expect(methodOf(advise(tableAfter(cards, []), { cards, method }).solution)).toBe(method);
});

test('a method is named only on enough play, and only if it stands out', () => {
  const named = (...rows) =>
    methodToWorkOn(
      rows.map(([played, solved, typicalMs], at) => ({
        method: METHODS[at],
        played,
        solved,
        typicalMs,
      })),
    );
  expect(named([20, 20, 5], [4, 0, null])).toBeUndefined();
  expect(named([20, 19, 5], [10, 5, 5], [3, 0, null])).toBe('4×6');
  expect(named([20, 20, 12], [10, 10, 5])).toBe('3×8');
  expect(named([20, 19, 6], [10, 9, 5])).toBeNull();
});
