import { expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { judge } from '../answer/judge.ts';
import { difficulty } from '../solver/difficulty.ts';
import { plainestWay } from '../solver/plainest.ts';
import { handKey } from './hands.ts';
import { dealPaper } from './paper.ts';

const mean = (hands) => hands.reduce((sum, cards) => sum + difficulty(cards), 0) / hands.length;

test.each([
  ['easy', 10],
  ['hard', 25],
  ['rising', 100],
])('A and B of a %s paper of %i share no hand, and are equally hard', (level, count) => {
  const [a, b] = dealPaper({ level, count, highest: 13, versions: 2 }, seededRandom(count));
  expect([a.length, b.length, new Set([...a, ...b].map(handKey)).size]).toEqual([
    count,
    count,
    2 * count,
  ]);
  expect(Math.abs(mean(a) / mean(b) - 1)).toBeLessThan(0.01);
  for (const cards of [...a, ...b])
    expect(judge(cards, plainestWay({ cards })).kind).toBe('correct');
});

test('the key divides only where a child would', () => {
  for (const cards of [
    [1, 1, 4, 5],
    [1, 1, 3, 8],
    [2, 2, 4, 6],
    [1, 2, 3, 4],
  ])
    expect(plainestWay({ cards })).not.toContain('÷');
  expect(plainestWay({ cards: [3, 3, 8, 8] })).toContain('÷');
  expect(plainestWay({ cards: [1, 1, 1, 1] })).toBeUndefined();
});
