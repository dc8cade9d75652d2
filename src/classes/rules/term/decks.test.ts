import { expect, test } from 'vitest';
import { handInFor } from '../../../../tests/support/homework.ts';
import { games } from '../../../../tests/support/table.ts';
import { dayOf, factsOf } from '../../../../tests/support/term-facts.ts';
import { seededRandom } from '../../../core/random.ts';
import { DAY_MS } from '../../../core/time/calendar.ts';
import { FRIENDLY } from '../../../games/twenty-four/rules/hands/settings.ts';
import { readSummaries, summarise } from '../../../matches/rules/summary.ts';
import { handInsOf, markHandIn, newAssignment } from '../homework/assignment.ts';
import { makeTask } from '../homework/task.ts';
import { termOf } from './term.ts';

const NAMES = ['Amy', 'Ben'];

/** Amy gets quicker day by day, and passes Ben half way. */
function termWith(cards) {
  const matches = Array.from({ length: 20 }, (_, day) => {
    const turns = [30 - day, 20.5].map((seconds, entrant) => ({
      entrant,
      progress: [],
      outcome: { verdict: 'correct', points: 1, timeMs: 1000 * seconds },
    }));
    const match = {
      at: (day + 1) * DAY_MS,
      classId: { value: 'class' },
      setup: { game: '24', settings: FRIENDLY },
      entrants: NAMES.map((name, id) => ({ id, name, players: [{ id: name, name }] })),
      rounds: [1, 2, 3].map((number) => ({ number, deal: [{ cards: cards(number) }], turns })),
      offTop10: {},
    };
    return summarise(match, `match-${day}`, games);
  });
  return termOf(factsOf(NAMES, readSummaries(matches)), dayOf);
}

test('another deck or target counts as solved, and makes no time, trend or method’s figure', () => {
  const usual = termWith((number) => [number, number, 3, 8]);
  expect(usual.pupils[0]).toMatchObject({ solved: 60, typicalMs: 20_500, trend: 'improving' });
  expect(usual.methods.reduce((sum, { played }) => sum + played, 0)).toBe(120);
  for (const cards of [
    (number) => [number, number, -3, -8],
    (number) => [number, 2, 3, 8, '=10'],
  ]) {
    const { pupils, methods } = termWith(cards);
    expect(pupils[0]).toMatchObject({ solved: 60, typicalMs: null, trend: undefined });
    expect(methods.every(({ played }) => played === 0)).toBe(true);
  }
});

test('so does homework of another deck', () => {
  const task = makeTask(
    'class',
    '7A',
    { source: 'easy', deck: 'fractions', count: 3, hands: [], due: null },
    seededRandom(1),
  );
  const set = newAssignment('class', task, 1);
  const handIns = handInsOf([
    { ...set, papers: { go: markHandIn(set, handInFor(task, 'Amy'), 2) } },
  ]);
  const { pupils } = termOf(
    factsOf(NAMES, [], { sets: [{ id: task.id, setAt: 1 }], handIns }),
    dayOf,
  );
  expect(pupils[0]).toMatchObject({ solved: 3, typicalMs: null });
});
