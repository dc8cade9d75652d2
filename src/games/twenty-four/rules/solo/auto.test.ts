import { expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { UNTIMED } from '../hands/settings.ts';
import { isAtLevel } from '../solver/levels.ts';
import { solve } from '../solver/solve.ts';
import { nextPractice } from './practice-deal.ts';
import { practice, withChoice } from './practice.ts';
import { answerHand, giveUp } from './judging.ts';
import { byWeek } from './statistics.ts';

/** A letter a hand: quick, slow, hinted or missed. Gives the level after each, by its first letter. */
function levelsAfter(story, start = practice.fresh) {
  const random = seededRandom(1);
  let run = nextPractice(start, random, 0);
  return [...story]
    .map((how) => {
      const tried = { ...run.hand, hints: how === 'h' ? 1 : 0 };
      const hand =
        how === 'm'
          ? giveUp(tried, 1)
          : answerHand(tried, UNTIMED, solve(tried.cards)[0], how === 's' ? 90_000 : 5_000);
      run = nextPractice(practice.count({ ...run, hand }, hand, 0), random, 0);
      expect(isAtLevel(run.hand.cards, run.level)).toBe(true);
      return run.level === 'expert' ? 'x' : run.level[0];
    })
    .join('');
}

test.each([
  [
    'rises after three quick hands, not counting the guided first',
    'qqqqqqqqqqqqqq',
    'eeemmmhhhxxxxx',
  ],
  ['falls after two misses, and stops at Adding', 'qmmmmmmm', 'eessaaaa'],
  ['stays for slow or hinted hands', 'qqqsqqhqqs', 'eeeeeeeeee'],
  ['forgives a miss between solved hands', 'qmsmqm', 'eeeeee'],
  ['comes back up from Starter', 'qmmqqq', 'eessse'],
])('Auto %s', (_, story, levels) => expect(levelsAfter(story)).toBe(levels));

test('a chosen level stays', () => {
  expect(levelsAfter('qqqqmm', withChoice(practice.fresh, 'starter'))).toBe('ssssss');
});

test('weeks begin on the player’s own Monday, and keep the gaps', () => {
  const attempt = (time, level, mark = 'solved') => ({
    savedAt: Date.parse(time),
    level,
    mark,
    timeMs: 4,
  });
  const weeks = byWeek(
    [
      attempt('2026-01-05T12:00Z', 'expert'),
      attempt('2026-12-06T15:00Z', 'adding'),
      attempt('2026-12-06T17:00Z', 'starter'),
      attempt('2026-12-21T01:00Z', 'easy'),
      attempt('2026-12-22T01:00Z', 'hard', 'missed'),
    ],
    { at: Date.parse('2026-12-26T12:00Z'), zone: 480 },
  );
  expect(weeks.map(({ monday, level, solved, played }) => [monday, level, solved, played])).toEqual(
    [
      ['2026-11-30', 'adding', 1, 1],
      ['2026-12-07', 'starter', 1, 1],
      ['2026-12-14', undefined, 0, 0],
      ['2026-12-21', 'easy', 1, 2],
    ],
  );
});
