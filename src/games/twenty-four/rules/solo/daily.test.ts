import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { localDate } from '../../../../core/time/calendar.ts';
import { expressionText } from '../arithmetic/expression.ts';
import { handKey } from '../hands/hands.ts';
import { UNTIMED } from '../hands/settings.ts';
import { isAtLevel, isSolvable } from '../solver/levels.ts';
import { solutionGroups, solve } from '../solver/solve.ts';
import {
  dailyHands,
  dailyOf,
  dailyRecords,
  dateToOpen,
  daysOf,
  dayState,
  marksOf,
  nextDailyHand,
  streak,
  youngHands,
} from './daily.ts';
import { answerHand } from './judging.ts';

describe('the daily puzzle', () => {
  test('never changes', () => {
    expect(['2027-01-01', '2040-02-29'].map((date) => dailyHands(date).join(' ')))
      .toMatchInlineSnapshot(`
      [
        "12,1,11,1 6,11,5,2 7,5,10,3 9,2,5,2 7,6,6,2",
        "1,8,9,6 4,10,2,12 1,2,5,9 8,3,3,13 13,8,9,8",
      ]
    `);
  });

  test('has five solvable hands, and none again for months', () => {
    const hands = Array.from({ length: 120 }, (_, day) =>
      dailyHands(localDate({ at: 1.8e12 + day * 864e5, zone: 0 })),
    ).flat();
    expect(hands.every(isSolvable)).toBe(true);
    expect(new Set(hands.map(handKey)).size).toBe(600);
  });

  const moment = (text) => ({ at: Date.parse(text), zone: Number(text.slice(-6, -3)) * 60 });
  test.each([
    [
      'a 23-hour day',
      ['2027-03-13T23:50-05:00', '2027-03-14T00:10-05:00'],
      '2027-03-15T23:00-04:00',
      2,
    ],
    [
      'a 25-hour day',
      ['2027-11-06T00:01-04:00', '2027-11-07T23:59-05:00'],
      '2027-11-08T09:00-05:00',
      2,
    ],
    [
      'a date lost flying to Asia',
      ['2027-05-01T20:00-07:00', '2027-05-03T09:00+08:00'],
      '2027-05-03T10:00+08:00',
      2,
    ],
    [
      'a date lived twice flying back',
      ['2027-05-02T09:00+08:00', '2027-05-03T01:00+08:00'],
      '2027-05-02T20:00-07:00',
      2,
    ],
    [
      'a missed day',
      ['2027-05-01T23:00+08:00', '2027-05-03T01:00+08:00'],
      '2027-05-03T10:00+08:00',
      1,
    ],
    ['a missed day at the clock change', ['2027-03-13T23:50-05:00'], '2027-03-15T00:10-04:00', 0],
  ])('the streak after %s', (_, played, now, length) => {
    const days = played
      .map(moment)
      .map((when) => [
        localDate(when),
        { zone: when.zone, results: Array(5).fill({ mark: 'solved', at: when.at }) },
      ]);
    expect(streak(new Map(days), moment(now))).toBe(length);
  });
});

describe('a day played from the calendar', () => {
  const random = seededRandom(1);
  const at = (text) => ({ at: Date.parse(`${text}Z`), zone: 0 });
  /** Deals the first hand at `begun`, and solves all five at `ended`. */
  function play(date, begun, ended = begun) {
    const mode = dailyOf(date);
    let run = nextDailyHand(mode.fresh, date, at(begun), random);
    while (run.hand) {
      const hand = answerHand(run.hand, UNTIMED, solve(run.hand.cards)[0], at(ended).at);
      run = nextDailyHand(
        mode.count({ ...run, hand }, hand, at(ended).at),
        date,
        at(ended),
        random,
      );
    }
    return run;
  }

  test.each([
    ['on its date', '2027-01-02T09:00', '2027-01-02T09:10', 'kept'],
    ['over midnight', '2027-01-02T23:58', '2027-01-03T00:20', 'kept'],
    ['from just after midnight', '2027-01-03T00:05', '2027-01-03T00:20', 'late'],
    ['until next morning', '2027-01-02T23:58', '2027-01-03T07:00', 'late'],
    ['weeks later', '2027-02-01T09:00', '2027-02-01T09:10', 'late'],
  ])('%s', (_, begun, ended, state) => {
    expect(dayState(play('2027-01-02', begun, ended))).toBe(state);
  });

  test('mends no streak, and does not take the place of today', () => {
    const days = new Map([
      ['2027-01-01', play('2027-01-01', '2027-01-01T09:00')],
      ['2027-01-02', play('2027-01-02', '2027-01-03T00:05')],
    ]);
    expect(dateToOpen(days, at('2027-01-03T00:10'))).toBe('2027-01-03');
    days.set('2027-01-03', play('2027-01-03', '2027-01-03T00:15'));
    expect(streak(days, at('2027-01-03T09:00'))).toBe(1);
  });

  test('keeps the streak in sight for as long as it can be finished in time', () => {
    const after = (begun, now) => {
      const eve = nextDailyHand(dailyOf('2027-01-02').fresh, '2027-01-02', at(begun), random);
      const days = new Map([
        ['2027-01-01', play('2027-01-01', '2027-01-01T09:00')],
        ['2027-01-02', eve],
      ]);
      return streak(days, at(now));
    };
    expect(after('2027-01-02T23:50', '2027-01-03T01:59')).toBe(1);
    expect(after('2027-01-02T23:50', '2027-01-03T02:00')).toBe(0);
    expect(after('2027-01-03T00:05', '2027-01-03T00:10')).toBe(0);
  });

  test('does not spoil the same day played in time on another device', () => {
    const [kept, late] = ['2027-01-02T09:00', '2027-01-05T09:00'].map((time) =>
      play('2027-01-02', time),
    );
    expect([dailyRecords.merge(kept, late), dailyRecords.merge(late, kept)].map(dayState)).toEqual([
      'kept',
      'kept',
    ]);
  });
});

test.each([
  ['helped helped helped helped helped', 2.5],
  ['solved solved helped helped missed', 3],
])('a day that was %s has %d marks', (marks, total) => {
  expect(marksOf({ results: marks.split(' ').map((mark) => ({ mark })) })).toBe(total);
});

describe('a young player’s Daily', () => {
  const DATE = '2027-01-01';

  test('never changes', () => {
    expect(['adding', 'starter'].map((level) => youngHands(DATE, level).join(' ')))
      .toMatchInlineSnapshot(`
      [
        "7,9,5,3 5,5,9,5 2,10,10,6 2,9,10,7 9,8,1,8",
        "2,10,7 4,10,10 8,6,4 7,3,3 2,3,10",
      ]
    `);
  });

  test.each(['adding', 'starter'])('at %s has five hands that its own steps solve', (level) => {
    for (let day = 10; day < 16; day++) {
      const date = `2027-01-${day}`;
      const now = { at: Date.parse(date), zone: 0 };
      const mode = dailyOf(date, level);
      let run = mode.fresh;
      while ((run = nextDailyHand(run, date, now, seededRandom(1))).hand) {
        expect([run.hand.level, isAtLevel(run.hand.cards, level)]).toEqual([level, true]);
        const [[tree]] = solutionGroups(run.hand.cards, level);
        run = mode.count(run, answerHand(run.hand, UNTIMED, expressionText(tree), now.at), now.at);
      }
      expect([marksOf(run), new Set(youngHands(date, level).map(handKey)).size]).toEqual([5, 5]);
    }
  });

  test.each([
    [['missed'], undefined],
    [['solved'], 1],
    [Array(5).fill('missed'), 5],
  ])('gives way to a standard one with %j only if that has earned something', (marks, length) => {
    const run = { ...dailyOf(DATE).fresh, results: marks.map((mark) => ({ mark })) };
    expect(daysOf(new Map([[DATE, run]]), 'adding').get(DATE)?.results.length).toBe(length);
  });

  test('keeps its place in the streak when the player moves up', () => {
    const at = Date.parse(DATE);
    const results = Array(5).fill({ mark: 'solved', timeMs: 1, at });
    const records = new Map([
      [DATE, dailyOf(DATE).fresh],
      [`${DATE}-adding`, { ...dailyOf(DATE, 'adding').fresh, results }],
    ]);
    expect(streak(daysOf(records, undefined), { at, zone: 0 })).toBe(1);
  });
});
