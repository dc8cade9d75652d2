import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { judge } from '../answer/judge.ts';
import { tableAfter } from '../answer/table.ts';
import { expressionText } from '../arithmetic/expression.ts';
import { dealCards } from '../hands/deal.ts';
import { allHands, handKey } from '../hands/hands.ts';
import { CLASSIC, FRIENDLY, UNTIMED } from '../hands/settings.ts';
import { advise } from '../solver/advice.ts';
import { isSolvable, levelOf, needsFraction } from '../solver/levels.ts';
import { solve } from '../solver/solve.ts';
import { nextPractice } from './practice-deal.ts';
import { FIRST_HANDS, firstPractice, practice } from './practice.ts';
import { answerHand, giveUp } from './judging.ts';
import { markOf, newHand, runOf } from './solo-hand.ts';
import { isNewBest, nextSprintHand, sprint, startSprint } from './sprint.ts';
import { byLevel, statisticsOf } from './statistics.ts';

const random = seededRandom(1);
const deal = (settings, count) =>
  Array.from({ length: count }).reduce(
    (dealt) => [...dealt, dealCards(settings, dealt, random)],
    [],
  );
const play = (settings, cards, ...answers) =>
  answers.reduce(
    (hand, [answer, at]) => answerHand(hand, settings, answer, at),
    newHand(cards, settings, random, 0),
  ).outcome;

describe('scoring', () => {
  const cards = [1, 2, 3, 4];
  test.each([
    ['right', CLASSIC, [['1*2*3*4', 5]], { verdict: 'correct', points: 1, timeMs: 5 }],
    [
      'one try',
      CLASSIC,
      [
        ['1+2+3+4', 5],
        ['1*2*3*4', 6],
      ],
      { verdict: 'wrong', points: -1 },
    ],
    [
      'not an answer',
      CLASSIC,
      [
        ['24', 5],
        ['1*2*3*4', 6],
      ],
      { verdict: 'correct', points: 1 },
    ],
    ['late', CLASSIC, [['1*2*3*4', 30_000]], { verdict: 'timeout', points: 0 }],
    ['a false "No solution"', CLASSIC, [[null, 5]], { verdict: 'wrong', points: -1 }],
    [
      'a retry',
      FRIENDLY,
      [
        ['1+2+3+4', 5],
        ['1*2*3*4', 6],
      ],
      { verdict: 'correct', points: 1 },
    ],
    [
      'a retry with a penalty',
      { ...FRIENDLY, penalty: true },
      [
        ['1+2+3+4', 5],
        ['1*2*3*4', 6],
      ],
      { verdict: 'correct', points: 0 },
    ],
  ])('%s', (_, settings, answers, outcome) =>
    expect(play(settings, cards, ...answers)).toMatchObject(outcome),
  );

  test('a true "No solution"', () =>
    expect(play(CLASSIC, [1, 1, 2, 2], [null, 5]).verdict).toBe('correct'));
  test('an answer after Show answer', () => {
    const shown = giveUp(newHand(cards, CLASSIC, random, 0), 1);
    expect(answerHand(shown, CLASSIC, '1*2*3*4', 2).outcome).toBeNull();
  });
});

test('dealing follows the settings', () => {
  const classic = deal(CLASSIC, 100);
  expect([Math.max(...classic.flat()), classic.every(isSolvable)]).toEqual([9, false]);
  expect(deal(FRIENDLY, 200).filter((cards) => !isSolvable(cards) || needsFraction(cards))).toEqual(
    [],
  );
  expect(deal({ ...FRIENDLY, level: 'rising', rounds: 4 }, 4).map(levelOf)).toEqual([
    'easy',
    'medium',
    'hard',
    'expert',
  ]);
});

describe('practice', () => {
  test('deals a whole pool before any hand again', () => {
    const pool = allHands(9)
      .filter((cards) => levelOf(cards) === 'expert')
      .map(handKey);
    let run = { ...practice.fresh, level: 'expert', highest: 9 };
    for (let lap = 0; lap < 2; lap++) {
      const dealt = pool.map(() => handKey((run = nextPractice(run, random, 0)).hand.cards));
      expect(dealt.sort()).toEqual(pool.toSorted());
    }
  });

  test('brings a missed hand back after four others', () => {
    let run = nextPractice(practice.fresh, random, 0);
    const missed = handKey(run.hand.cards);
    run = practice.count(run, giveUp(run.hand, 1));
    const dealt = Array.from({ length: 9 }, () =>
      handKey((run = nextPractice(run, random, 0)).hand.cards),
    );
    expect([dealt.indexOf(missed), dealt.lastIndexOf(missed)]).toEqual([4, 4]);
  });
});

test('a sprint gets harder, and holds one place in the top ten', () => {
  let run = startSprint(sprint.fresh, random, 0);
  const levels = Array.from({ length: 10 }, () => {
    const level = levelOf(run.hand.cards);
    run = nextSprintHand(
      sprint.count(run, { hints: 0, outcome: { verdict: 'correct', timeMs: 1 }, progress: [] }, 1),
      random,
      1,
    );
    return level[0];
  });
  expect(levels.join('')).toBe('eeemmmhhhe');
  expect(run.best.map(({ solved }) => solved)).toEqual([10]);
});

describe('hints', () => {
  test('go on from the work so far, or say that it is a dead end', () => {
    const advice = advise(tableAfter([2, 3, 5, 7], [{ first: 1, operator: '×', second: 3 }]), {
      cards: [2, 3, 5, 7],
    });
    expect(expressionText(advice.solution)).toContain('3 × 7');
    expect(expressionText(advice.next)).not.toBe('3 × 7');
    expect(
      advise(tableAfter([2, 3, 5, 7], [{ first: 2, operator: '÷', second: 3 }]), {
        cards: [2, 3, 5, 7],
      }),
    ).toBeNull();
  });

  test('always end in a correct answer', () => {
    const move = fc.record({
      first: fc.nat(3),
      second: fc.nat(3),
      operator: fc.constantFrom(...'+−×÷'),
    });
    fc.assert(
      fc.property(
        fc.constantFrom(...allHands(13)),
        fc.array(move, { maxLength: 2 }),
        (cards, moves) => {
          const advice = advise(tableAfter(cards, moves), { cards });
          fc.pre(advice !== null);
          expect(judge(cards, expressionText(advice.solution)).kind).toBe('correct');
        },
      ),
    );
  });

  test('count as help, and the last one as a miss', () => {
    expect([0, 2, 3].map((hints) => markOf({ hints, outcome: { verdict: 'correct' } }))).toEqual([
      'solved',
      'helped',
      'missed',
    ]);
  });
});

test('the run of hands grows with each one solved, outlasts a change of level, and ends at a miss', () => {
  let run = nextPractice(practice.fresh, random, 0);
  const runs = ['solve', 'solve', 'leave', 'solve', 'miss', 'solve'].map((how) => {
    const { hand } = run;
    if (how === 'solve') run = { ...run, hand: answerHand(hand, UNTIMED, solve(hand.cards)[0], 1) };
    if (how === 'miss') run = { ...run, hand: giveUp(hand, 1) };
    const length = runOf(run.hand);
    run = nextPractice(run, random, 0);
    return length;
  });
  expect(runs).toEqual([1, 2, 2, 3, 0, 1]);
});

test('a sprint is a new best only when it beats every earlier one', () => {
  let run = sprint.fresh;
  const bests = [0, 2, 2, 1, 3].map((solved, at) => {
    run = startSprint(run, random, at);
    for (let hand = 0; hand < solved; hand++)
      run = sprint.count(
        run,
        { hints: 0, outcome: { verdict: 'correct', timeMs: 1 }, progress: [] },
        at,
      );
    return isNewBest(run);
  });
  expect(bests).toEqual([false, true, false, false, true]);
});

test('statistics time only the hands that were solved', () => {
  const attempts = [9, 1, 4, 2].map((timeMs, savedAt) => ({ timeMs, savedAt, mark: 'solved' }));
  expect(statisticsOf([...attempts, { timeMs: 99, savedAt: 9, mark: 'missed' }])).toEqual({
    played: 5,
    solved: 4,
    longestRun: 4,
    medianMs: 3,
    trend: [9, 1, 4, 2],
  });
});

test('the rows of the statistics add up, with a right "No solution" among them', () => {
  const all = ['easy', null, 'hard'].map((level) => ({
    level,
    mark: 'solved',
    timeMs: 1,
    savedAt: 0,
  }));
  const solved = byLevel(all).flatMap(({ level, solved }) => (solved ? [[level, solved]] : []));
  expect(solved).toEqual([
    ['easy', 1],
    ['hard', 1],
    [null, 1],
  ]);
  expect(byLevel([]).map(({ level }) => level)).not.toContain(null);
});

test('a newcomer’s first hand is an easy one, and the next is another', () => {
  expect(FIRST_HANDS.map(levelOf)).toEqual(FIRST_HANDS.map(() => 'easy'));
  for (let seed = 0; seed < 600; seed++) {
    const first = firstPractice(seededRandom(seed), 0);
    const next = nextPractice(first, seededRandom(seed), 0);
    expect(handKey(next.hand.cards)).not.toBe(handKey(first.hand.cards));
  }
});
