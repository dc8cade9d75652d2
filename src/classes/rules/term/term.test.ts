import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dayOf, factsOf, handInOn, matchOn } from '../../../../tests/support/term-facts.ts';
import { DAY_MS } from '../../../core/time/calendar.ts';
import { newClass } from '../../../matches/rules/class-info.ts';
import { parseClassName } from './class-name.ts';
import { hardestHands } from './hardest.ts';
import { likelyPupils } from './likely.ts';
import { inOrder } from './order.ts';
import { detailOf, MOST_POINTS } from './pupil-detail.ts';
import { scoreOf } from './scores.ts';
import { termOf } from './term.ts';

const rowsOf = (facts) =>
  Object.fromEntries(termOf(facts, dayOf).pupils.map((pupil) => [pupil.label, pupil]));

const NAMES = ['Amy', 'Ben', 'Cy'];
const MATCHES = [
  matchOn(1.1, [
    ['1-2-3-4', { Amy: 4000, Ben: null, Nobody: null }],
    ['3-3-8-8', { Amy: null, Ben: null }],
  ]),
  matchOn(1.2, [['2-3-4-6', { Amy: 10_000 }, 'hard']]),
  matchOn(2, [], ['Ben']),
  matchOn(3, [['1-2-3-4', { Nobody: 1000 }]]),
  matchOn(8, [['1-2-3-4', { Ben: 9000 }]]),
];
const HOMEWORK = {
  sets: [2, 9].map((day) => ({ id: `set${day}`, setAt: day * DAY_MS })),
  handIns: [
    handInOn(5, 'set2', 'Amy', { '1-1-4-6': 6000, '1-5-5-5': null, '4-6-1-1': 900_000 }, true),
    handInOn(6, 'set2', 'Amy', { '1-1-4-6': 1000, '1-5-5-5': 1000, '4-6-1-1': 1000 }),
  ],
};

describe('the term', () => {
  test('counts days, first hand-ins, a race as attendance, and no stranger', () => {
    const facts = factsOf(NAMES, MATCHES, HOMEWORK);
    expect(rowsOf(facts)).toMatchObject({
      Amy: { lessons: 1, played: 6, solved: 4, typicalMs: 8000, level: 'hard', trend: undefined },
      Ben: { lessons: 3, played: 3, solved: 1, typicalMs: 9000, level: undefined },
      Cy: { lessons: 0, played: 0, solved: 0, typicalMs: null, needsHelp: false },
    });
    expect(termOf(facts, dayOf)).toMatchObject({ lessons: 3, solved: 5 });
  });

  test('starts on its day, and keeps the level from before', () => {
    expect(rowsOf(factsOf(NAMES, MATCHES, { ...HOMEWORK, startDay: 5.5 }))).toMatchObject({
      Amy: { lessons: 0, played: 0, level: 'hard' },
      Ben: { lessons: 1, played: 1 },
    });
  });

  test('gives a pupil in two seats each hand once, with the better result', () => {
    const match = matchOn(1, [
      ['1-2-3-4', { Amy: 5000, 'Amy@tablet': null }],
      ['1-2-3-4', { Amy: null, 'Amy@tablet': 7000 }],
    ]);
    expect(rowsOf(factsOf(['Amy'], [match], { linked: ['Amy', 'Amy@tablet'] })).Amy).toMatchObject({
      played: 2,
      solved: 2,
      lessons: 1,
    });
  });

  test('tells namesakes apart', () => {
    expect(Object.keys(rowsOf(factsOf(['Amy', 'Ben', 'amy'], [])))).toEqual([
      'Amy (1)',
      'Ben',
      'amy (2)',
    ]);
  });

  test('agrees with plain counting, and with the pupil’s own page', () => {
    const time = fc.option(fc.integer({ min: 1, max: 600 }).map((tenths) => tenths * 100));
    const lessons = fc.array(fc.array(time, { minLength: 1, maxLength: 5 }), { maxLength: 30 });
    fc.assert(
      fc.property(lessons, (days) => {
        const matches = days.map((times, day) =>
          matchOn(
            day,
            times.map((Amy, hand) => [`1-2-3-${hand + 1}`, { Amy, Ben: 500 }]),
          ),
        );
        const facts = factsOf(NAMES, matches);
        const { id, solved, played, typicalMs } = rowsOf(facts).Amy;
        const times = days
          .flat()
          .filter(Boolean)
          .sort((a, b) => a - b);
        const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2 || null;
        expect([solved, played, typicalMs]).toEqual([times.length, days.flat().length, median]);
        const { points } = detailOf(facts, id, dayOf);
        expect(points).toHaveLength(Math.min(days.length, MOST_POINTS));
        expect(points.reduce((sum, point) => sum + point.solved, 0)).toBe(solved);
      }),
      { seed: 24, numRuns: 50 },
    );
  });
});

describe('needing help', () => {
  const flagged = (hands, solves) => {
    const dealt = Array.from({ length: hands }, (_, hand) => [
      `hand${hand}`,
      Object.fromEntries(NAMES.map((name) => [name, solves(name, hand) ? 5000 : null])),
    ]);
    const { pupils } = termOf(factsOf(NAMES, [matchOn(1, dealt)]), dayOf);
    return pupils.filter(({ needsHelp }) => needsHelp).map(({ label }) => label);
  };

  test('takes ten hands, far below the class', () => {
    expect(flagged(10, (name, hand) => name !== 'Cy' || hand < 4)).toEqual(['Cy']);
    expect(flagged(9, (name) => name !== 'Cy')).toEqual([]);
    expect(flagged(10, (name, hand) => name !== 'Cy' || hand < 7)).toEqual([]);
  });

  test('is not for hands that beat everyone, or for a pupil who has caught up', () => {
    expect(flagged(20, (name, hand) => hand < (name === 'Cy' ? 1 : 3))).toEqual([]);
    expect(flagged(70, (name, hand) => name !== 'Cy' || hand >= 40)).toEqual([]);
  });
});

test('a pupil’s page has their homework, and the hands not solved since they were missed', () => {
  const facts = factsOf(NAMES, MATCHES, HOMEWORK);
  const { Amy, Ben } = rowsOf(facts);
  expect(detailOf(facts, Ben.id, dayOf).missed).toEqual([[3, 3, 8, 8]]);
  expect(detailOf(facts, Amy.id, dayOf)).toMatchObject({
    missed: [
      [1, 5, 5, 5],
      [3, 3, 8, 8],
    ],
    homework: [{ result: { solved: 2, played: 3, isLate: true } }, { result: undefined }],
  });
  const last = ({ results }) => results.at(-1);
  expect([Amy, Ben].map((pupil) => dayOf(last(pupil).at))).toEqual([6, 8]);
  const goes = Amy.results
    .map((result) => scoreOf(facts, result))
    .filter(({ kind }) => kind === 'homework');
  expect(goes.map(({ solved, played }) => [solved, played])).toEqual([
    [2, 3],
    [3, 3],
  ]);
});

test('the hardest hands are those that many missed', () => {
  const hands = [
    { key: '1-2-3-4', solved: 30, played: 30 },
    { key: '1-5-5-5', solved: 0, played: 1 },
    { key: '3-3-8-8', solved: 2, played: 30 },
  ];
  expect(hardestHands(hands).map(({ key }) => key)).toEqual(['3-3-8-8', '1-5-5-5']);
});

test('pupils with no figure are sorted last either way', () => {
  const { pupils } = termOf(factsOf(['Cy', 'Ben', 'Amy'], MATCHES), dayOf);
  const names = (by, isFalling) =>
    inOrder(pupils, { by, isFalling }, 'en').map(({ label }) => label);
  expect(names('name', false)).toEqual(['Amy', 'Ben', 'Cy']);
  expect(names('time', false)).toEqual(['Amy', 'Ben', 'Cy']);
  expect(names('time', true)).toEqual(['Ben', 'Amy', 'Cy']);
});

test.each([
  ['zoe', ['Zoë Adams']],
  ['Sam', ['Sam Taylor', 'Samira Khan']],
  ['Taylor Sam', ['Sam Taylor']],
  ['Bne', ['Ben Okafor']],
  ['benny99', ['Ben Okafor']],
  ['ZA', ['Zoë Adams']],
  ['小明', ['王小明']],
  ['王晓明', ['王小明']],
  ['Dragon', []],
  ['42', []],
])('"%s" is likely to be %j', (name, likely) => {
  const names = ['Samira Khan', 'Sam Taylor', 'Ben Okafor', 'Zoë Adams', '王小明', '李思琪'];
  const pupils = names.map((each) => ({ id: each, name: each, results: [] }));
  expect(likelyPupils({ id: '', name, results: [], among: [] }, pupils)).toEqual(likely);
});

test('a class’s name is taken only by another that is not archived', () => {
  const archived = { ...newClass('7B', 1), archived: { value: true, savedAt: 1 } };
  const known = new Map([
    ['a', newClass('7A', 1)],
    ['b', archived],
  ]);
  expect(parseClassName(' ７a ', known)).toEqual({ problem: 'taken' });
  expect(parseClassName('7a', known, 'a')).toEqual({ name: '7a' });
  expect(parseClassName('7B', known)).toEqual({ name: '7B' });
  expect(parseClassName('x'.repeat(41), known)).toEqual({ problem: 'too-long' });
});
