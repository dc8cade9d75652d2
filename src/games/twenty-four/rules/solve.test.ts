import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allHands } from './hands.ts';
import { judge } from './judge.ts';
import { revealHand } from './reveal.ts';
import { groupIndex, solutionGroups, solve } from './solve.ts';

test.each([
  [9, 404, 995],
  [10, 566, 1343],
  [13, 1362, 3017],
])('cards to %i give the published totals', (highest, solvable, solutions) => {
  const counts = allHands(highest).map((cards) => solve(cards).length);
  expect(counts.filter(Boolean)).toHaveLength(solvable);
  expect(counts.reduce((a, b) => a + b)).toBe(solutions);
});

test('every solution is correct, distinct, and changes value if a pair of brackets goes', () => {
  for (const cards of allHands(13)) {
    const groups = solutionGroups(cards);
    solve(cards).forEach((text, index) => {
      const { kind, expression } = judge(cards, text);
      expect([kind, groupIndex(groups, expression)]).toEqual(['correct', index]);
      const opens = [];
      [...text].forEach((character, at) => {
        if (character === '(') opens.push(at);
        if (character !== ')') return;
        const open = opens.pop();
        const without = text.slice(0, open) + text.slice(open + 1, at) + text.slice(at + 1);
        expect(judge(cards, without).kind, text).toBe('wrong');
      });
    });
  }
});

test('the order of the cards does not matter', () => {
  const cards = fc.array(fc.integer({ min: 1, max: 13 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(cards, (hand) => void expect(solve(hand)).toEqual(solve(hand.toReversed()))),
  );
});

test('a reveal groups answers by way, and counts a player once for each mistake', () => {
  const { ways, mistakes } = revealHand(
    [1, 2, 3, 4],
    [['1*2*3*4'], ['4*3*2/1'], ['1+2+3+4', '4+3+2+1', '-(-4)*(1+2+3)'], ['2+1+4+3'], [null], []],
  );
  expect(ways.map(({ count }) => count)).toEqual([2, 1, 0]);
  expect(ways[0].text).toBe('1 × 2 × 3 × 4');
  expect(mistakes).toEqual([
    { text: '1+2+3+4', count: 2 },
    { text: null, count: 1 },
  ]);
});
