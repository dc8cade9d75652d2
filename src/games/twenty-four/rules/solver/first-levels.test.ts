import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { judge } from '../answer/judge.ts';
import { tableAfter } from '../answer/table.ts';
import { expressionText, stepsOf } from '../arithmetic/expression.ts';
import { dealCards, pileOf } from '../hands/deal.ts';
import { allHands, handKey } from '../hands/hands.ts';
import { CLASSIC } from '../hands/settings.ts';
import { revealHand } from '../room/reveal.ts';
import { advise } from './advice.ts';
import { isAtLevel } from './levels.ts';
import { solutionGroups, solve } from './solve.ts';

/** Tries every choice of signs, with none of the solver. */
const addsUpTo24 = (cards) =>
  cards.reduce((sums, card) => sums.flatMap((sum) => [sum + card, sum - card]), [0]).includes(24);

describe('easiest first', () => {
  const hands = allHands(13).filter(addsUpTo24);

  test('all 220 hands that adding and taking away solve are shown, hinted and put on the wall that way', () => {
    expect(hands).toHaveLength(220);
    for (const cards of hands) {
      const hinted = advise(tableAfter(cards, []), { cards }).solution;
      for (const text of [
        solve(cards)[0],
        expressionText(hinted),
        revealHand(cards, []).ways[0].text,
      ])
        expect(text).toMatch(/^\d+( \+ \d+)*( − \d+)*$/);
      expect(stepsOf(hinted).every(({ right }) => right.operator === null)).toBe(true);
    }
  });

  test.each([
    [[7, 7, 7, 3], '7 + 7 + 7 + 3'],
    [[6, 6, 5, 7], '6 + 6 + 7 + 5'],
    [[10, 10, 7, 3], '10 + 10 + 7 − 3'],
  ])('%j', (cards, way) => expect(solve(cards)[0]).toBe(way));

  test('a hint goes on by adding where it can, whatever has been made', () => {
    const { next } = advise(tableAfter([2, 8, 4, 4], [{ first: 0, operator: '×', second: 1 }]), {
      cards: [2, 8, 4, 4],
    });
    expect(expressionText(next)).toBe('2 × 8 + 4');
  });
});

describe('the first two levels', () => {
  test('Adding has every hand of three or four cards to 10 that + and − solve, and shows no other way', () => {
    const candidates = pileOf('adding', 13, seededRandom(1));
    const hands = candidates.filter((cards) => isAtLevel(cards, 'adding'));
    expect(hands).toEqual(candidates.filter(addsUpTo24));
    expect([
      ...[...new Set(hands.map(({ length }) => length))].sort(),
      Math.max(...hands.flat()),
    ]).toEqual([3, 4, 10]);
    for (const { operator, value } of hands.flatMap((cards) =>
      solutionGroups(cards, 'adding').flat().flatMap(stepsOf),
    ))
      expect(['+−'.includes(operator), value.top >= 0]).toEqual([true, true]);
  });

  test('every way of a Starter hand can be made in whole steps', () => {
    for (const cards of allHands(10, 3)) {
      expect(solutionGroups(cards, 'starter')).toHaveLength(solve(cards).length);
      for (const text of solve(cards)) {
        const { kind, expression } = judge(cards, text);
        expect([
          kind,
          stepsOf(expression).every(({ value }) => value.bottom === 1 && value.top >= 0),
        ]).toEqual(['correct', true]);
      }
    }
  });

  test.each(['adding', 'starter'])(
    '%s deals 30 different hands, all solvable, even under Classic',
    (level) => {
      const [dealt, random] = [[], seededRandom(1)];
      while (dealt.length < 30) dealt.push(dealCards({ ...CLASSIC, level }, dealt, random));
      expect(new Set(dealt.map(handKey)).size).toBe(30);
      expect(dealt.every((cards) => isAtLevel(cards, level))).toBe(true);
    },
  );

  test.each([
    [[3, 8, 1], '3*8*1', undefined, 'correct'],
    [[3, 8, 1], '3*8', undefined, 'invalid'],
    [[3, 8, 1], '3*8+1', 'starter', 'wrong'],
    [[10, 10, 7, 3], '7-10+10+3', 'adding', 'wrong'],
    [[10, 10, 7, 3], '-3+7+10+10', 'adding', 'correct'],
    [[2, 4, 8, 10], '2*10+8-4', 'adding', 'invalid'],
  ])('%j, %s at %s is %s', (cards, answer, level, kind) =>
    expect(judge(cards, answer, level).kind).toBe(kind),
  );
});
