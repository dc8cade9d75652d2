import fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOn, tableAfter } from '../answer/table.ts';
import { fractionText } from '../arithmetic/fraction.ts';
import { allHands } from '../hands/hands.ts';
import { nextHint } from './hints.ts';
import { isSolvable } from './levels.ts';
import { solve } from './solve.ts';
import { typedWork } from './typed-work.ts';

const hintKind = (cards, draft) => nextHint({ cards }, typedWork(cards, draft), 1).kind;

test.each([
  ['1 5 5 5', '1/5', '1/5 5 5', 'next'],
  ['1 5 5 5', '（5 - 1÷5) x', '24/5 5', 'finish'],
  ['1 5 5 5', '5+5=10', '1 10 5', 'dead-end'],
  ['1 2 3 4', '1+2+3+4', '10', 'dead-end'],
  ['3 3 8 8', '8/(3-8', '3 3 8 8', 'next'],
  ['1 2 3 5', '(1+2)*(3', '3 3 5', 'next'],
  ['1 2 3 4', '7+1', '1 2 3 4', 'next'],
  ['1 2 3 4', '1+1', '1 2 3 4', 'next'],
  ['1 2 3 4', 'what?', '1 2 3 4', 'next'],
  ['1 2 3 4', `${'('.repeat(190)}1+2`, '1 2 3 4', 'next'],
])('with %s, typing %s leaves %s', (hand, draft, left, kind) => {
  const cards = hand.split(' ').map(Number);
  const parts = partsOn(tableAfter(cards, typedWork(cards, draft)));
  expect(parts.map(({ value }) => fractionText(value)).join(' ')).toBe(left);
  expect(hintKind(cards, draft)).toBe(kind);
});

test('no start of a right answer is called a dead end', () => {
  fc.assert(
    fc.property(fc.constantFrom(...allHands(13).filter(isSolvable)), fc.nat(), (cards, pick) => {
      const solutions = solve(cards);
      const answer = solutions[pick % solutions.length];
      for (const { index, 0: token } of answer.matchAll(/\d+|\S/g))
        expect(hintKind(cards, answer.slice(0, index + token.length))).not.toBe('dead-end');
    }),
  );
});
