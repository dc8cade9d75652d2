import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { tableAfter } from '../answer/table.ts';
import { cardsOf, handText, isRated, targetOf, withTarget } from '../arithmetic/cards.ts';
import { dealCards } from '../hands/deal.ts';
import { DECKS, drawCards, isRatedDeck } from '../hands/decks.ts';
import { parseHand } from '../hands/hand-list.ts';
import { handPath, isHand, parseHandKey } from '../hands/hands.ts';
import { RATED_LEVELS } from '../hands/level-names.ts';
import { FRIENDLY } from '../hands/settings.ts';
import { judge, solve } from '../index.ts';
import { nextHint } from './hints.ts';
import { levelOf } from './levels.ts';

/** Every value that the cards can make, in unreduced big fractions, sharing nothing with the solver. */
function everyValue(cards) {
  const read = (card) => {
    const [top, bottom = '1'] = String(card).split('/');
    const [whole, places = ''] = top.split('.');
    return [BigInt(whole + places), BigInt(bottom) * 10n ** BigInt(places.length)];
  };
  const from = (values) =>
    values.length === 1
      ? values
      : values.flatMap(([a, b], i) =>
          values.flatMap(([c, d], j) => {
            if (i === j) return [];
            const rest = values.filter((_, k) => k !== i && k !== j);
            const made = [
              [a * d + c * b, b * d],
              [a * d - c * b, b * d],
              [a * c, b * d],
              [a * d, b * c],
            ];
            return made
              .filter(([, bottom]) => bottom !== 0n)
              .flatMap((each) => from([...rest, each]));
          }),
        );
  return from(cards.map(read));
}

const wholeValues = (cards) =>
  everyValue(cards).flatMap(([top, bottom]) => (top % bottom === 0n ? Number(top / bottom) : []));

const dealt = fc
  .tuple(fc.constantFrom(...DECKS), fc.nat())
  .map(([deck, seed]) => drawCards(deck, seededRandom(seed)));
const typedCard = fc.oneof(
  fc.integer({ min: -4, max: 4 }),
  fc.integer({ min: -999, max: 999 }),
  fc.constantFrom('1/2', '-1/2', '0.5', '0.001', '998.99', '-123.45', '997/998', '1/999'),
  fc
    .tuple(fc.integer({ min: -999, max: 999 }), fc.integer({ min: 2, max: 999 }))
    .map((pair) => pair.join('/')),
);
const own = fc
  .array(typedCard, { minLength: 3, maxLength: 4 })
  .map((cards) => parseHand(cards.join(' ')));

function expectSolved(cards, target) {
  const ways = solve(cards, { target });
  expect(ways.length > 0, `${cards} = ${target}`).toBe(wholeValues(cards).includes(target));
  for (const way of ways) expect(judge(cards, way, { target }).kind, way).toBe('correct');
}

test('the solver agrees with a brute force on every deck, and the judge takes all its ways', () => {
  fc.assert(
    fc.property(dealt, (cards) => expectSolved(cards, 24)),
    { numRuns: 500 },
  );
  fc.assert(
    fc.property(
      fc.oneof(dealt, own),
      fc.nat(),
      fc.integer({ min: -30, max: 30 }),
      (cards, pick, any) => {
        const reachable = wholeValues(cards).filter((value) => Math.abs(value) <= 999);
        for (const target of [reachable[pick % reachable.length] ?? 24, any])
          expectSolved(cards, target);
      },
    ),
    { numRuns: 300 },
  );
});

test('a hand of any deck comes back from its text and from its address', () => {
  fc.assert(
    fc.property(fc.oneof(dealt, own), fc.integer({ min: -999, max: 999 }), (cards, target) => {
      const hand = withTarget(cards, target);
      expect([isHand(hand), parseHand(handText(hand)), parseHandKey(handPath(hand))]).toEqual([
        true,
        hand,
        hand,
      ]);
      expect([cardsOf(hand), targetOf(hand)]).toEqual([cards, target]);
    }),
  );
  for (const key of [
    '1-2',
    '1-2-3-4-5',
    '1-2-3-1000',
    '1-2-3-1_0',
    '1-2-t5',
    't5-1-2-3',
    '1-2-3-t1000',
    '1--2-3',
  ])
    expect(parseHandKey(key), key).toBeNull();
});

describe('the judge', () => {
  test.each([
    [[-3, -8, 1, 1], '-3*-8*1*1', 'correct'],
    [[-3, -8, 1, 1], '(−3)(−8)×1÷1 = 24', 'correct'],
    [[-3, -8, 1, 1], '3*8*1*1', 'not-a-card'],
    [[-3, 21, 1, 1], '21--3*1*1', 'correct'],
    [[-3, 27, 1, 1], '27-3*1*1', 'correct'],
    [[-3, 21, 1, 1], '21-3*1*1', 'wrong'],
    [[3, -3, 24, 1], '24*1-3-(-3)', 'correct'],
    [[-3, 8, 1, 1], '-(-3)*8*1*1', 'negation'],
    [[-3, 10, 2, 1], '-(10-2)*(-3)*1', 'correct'],
    [['1/2', 3, 4, 1], '3/1/2*4*1', 'bare-fraction'],
    [['1/2', 3, 4, 1], '3 ÷ 1/2 × 4 × 1', 'bare-fraction'],
    [['-1/2', -3, 4, 1], '-3/-1/2*4*1', 'bare-fraction'],
    [['-1/2', -6, 8, 1], '-(1/2)*-6*8*1', 'correct'],
    [['1/2', 3, 4, 1], '3/(1/2)*4*1', 'correct'],
    [['1/2', 3, 4, 1], '3/½*4*1', 'correct'],
    [['1/2', 3, 4, 1], '3/.5*4*1', 'correct'],
    [['1/2', 3, 4, 1], '1/2*3*4*1', 'wrong'],
    [['1/2', 3, 4, 1], '1/2*3*4', 'unused'],
    [['1/2', 1, 2, 24], '24/1/2/(1/2)', 'bare-fraction'],
    [['1/2', 1, 2, 24], '24÷1÷2÷(1/2)', 'correct'],
    [['0.25', 6, 1, 1], '6/(1/4)*1*1', 'correct'],
    [['0.1', '0.2', 80], '(0.1+0.2)*80', 'correct'],
    [[1, 2, 3, 4, '=10'], '1+2+3+4=10', 'correct'],
    [[1, 2, 3, 4, '=10'], '1*2*3*4', 'wrong'],
    [[1, 2, 3, '=-4'], '1-2-3 = -4', 'correct'],
  ])('with %j, %s is %s', (cards, answer, expected) => {
    const { kind, problem } = judge(cards, answer);
    expect(problem?.cause ?? kind).toBe(expected);
  });

  test('is exact where the products pass what a number holds', () => {
    const cards = ['998.99', '998.97', '998.97', '998.99'];
    expect(judge(cards, '(998.99/998.97)*(998.97/998.99)', { target: 1 }).kind).toBe('correct');
    expect(judge(cards, '998.99*998.97*998.97*998.99', { target: 1 }).kind).toBe('wrong');
  });
});

test.each(DECKS.filter((deck) => !isRatedDeck(deck)))(
  '%s deals each level, and hints lead to its target',
  (highest) => {
    const random = seededRandom(1);
    for (const level of RATED_LEVELS)
      for (let deal = 0; deal < 5; deal++) {
        const cards = dealCards({ ...FRIENDLY, highest, level }, [], random);
        expect([levelOf(cards), isRated(cards), cards.includes(0)]).toEqual([level, false, false]);
        expect(judge(cards, nextHint({ cards }, [], 2).sum).kind).toBe('correct');
        expect(tableAfter(cards, [])).toHaveLength(4);
      }
  },
);
