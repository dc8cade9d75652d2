import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { solutionIn } from '../answer/judge.ts';
import { expressionText } from '../arithmetic/expression.ts';
import { allHands } from '../hands/hands.ts';
import { UNTIMED } from '../hands/settings.ts';
import { isSolvable } from '../solver/levels.ts';
import { solutionGroups, solve } from '../solver/solve.ts';
import { addWay, seekAnother, waysFound } from './other-ways.ts';
import { answerHand, attemptOf } from './judging.ts';
import { newHand } from './solo-hand.ts';

const won = (cards, answer) =>
  answerHand(newHand(cards, UNTIMED, seededRandom(1), 0), UNTIMED, answer, 5);
const offer = (hand, answer) => addWay(seekAnother(hand), solutionIn(hand.cards, answer));

test('every way of writing every solution credits each distinct one once, and changes no result', () => {
  fc.assert(
    fc.property(fc.constantFrom(...allHands(13).filter(isSolvable)), (cards) => {
      const answers = solutionGroups(cards).flatMap((group) =>
        group.slice(0, 4).map(expressionText),
      );
      const first = won(cards, answers.at(-1));
      const last = answers.reduce(offer, first);
      expect(waysFound(last)).toHaveLength(solve(cards).length);
      expect(attemptOf(last, 9)).toEqual(attemptOf(first, 9));
    }),
    { numRuns: 25 },
  );
});

test.each(['4+6+2+12', '(12+2)+(6+4)', '12-(-2)+6+4'])(
  '%s is no new way after 12+2+6+4',
  (answer) => {
    expect(waysFound(offer(won([12, 2, 6, 4], '12+2+6+4'), answer))).toHaveLength(1);
  },
);

test('a way that has been shown, or copied from a hint, is not found', () => {
  const hand = won([12, 2, 6, 4], '12+2+6+4');
  expect(waysFound(offer(hand, '12*(2+6)/4'))).toHaveLength(2);
  expect(waysFound(offer({ ...hand, sequel: 'shown' }, '12*(2+6)/4'))).toHaveLength(1);
  expect(waysFound({ ...hand, hints: 3 })).toEqual([]);
});
