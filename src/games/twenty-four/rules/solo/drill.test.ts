import { expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { DAY_MS } from '../../../../core/time/calendar.ts';
import { isRated } from '../arithmetic/cards.ts';
import { drillAfter } from './drill.ts';
import { nextPractice } from './practice-deal.ts';
import { practice, withChoice } from './practice.ts';
import { byLevel, byWeek } from './statistics.ts';

const cards = [3, 3, 8, 8];
const [quick, slow, missed] = [
  ['solved', 5_000],
  ['solved', 90_000],
  ['missed', 5_000],
].map(([mark, timeMs]) => ({ cards, mark, timeMs }));
const started = { ...practice.fresh, guided: false };

test('a missed or slow hand comes back at longer and longer gaps, until it is quick', () => {
  expect(drillAfter(undefined, quick, 0)).toBeUndefined();
  expect(drillAfter(undefined, { ...missed, cards: [1, 1, 1, 1] }, 0)).toBeUndefined();
  let drill = drillAfter(undefined, missed, 0);
  const gaps = [drill.dueAt];
  for (const played of [slow, missed, { ...quick, mark: 'helped' }, slow, slow]) {
    expect(drillAfter(drill, quick, drill.dueAt - 1)).toBeUndefined();
    const now = drill.dueAt;
    gaps.push((drill = drillAfter(drill, played, now)).dueAt - now);
  }
  expect(gaps.map((gap) => gap / DAY_MS)).toEqual([1, 3, 7, 14, 30, 30]);
  const learnt = drillAfter(drill, quick, drill.dueAt);
  expect([learnt.dueAt, drillAfter(learnt, missed, 0).dueAt]).toEqual([null, DAY_MS]);
});

test('Practice deals it when it is due, between other hands, and not to a child at Adding', () => {
  const drills = [drillAfter(undefined, missed, 0)];
  const next = (run, now = DAY_MS) => nextPractice(run, seededRandom(1), now, drills);
  expect(next(started).hand).toMatchObject({ cards, isDrill: true });
  for (const run of [
    next(started, DAY_MS - 1),
    next(next(started)),
    next(withChoice(started, 'adding')),
    next(withChoice(started, 'sum')),
  ])
    expect(run.hand.isDrill).toBeUndefined();
});

test('other decks, methods and drills leave Auto and the levels’ times alone', () => {
  const drills = [drillAfter(undefined, missed, 0)];
  for (const run of [{ ...started, highest: 'integers' }, withChoice(started, 'sum'), started]) {
    const dealt = nextPractice(run, seededRandom(1), DAY_MS, run === started ? drills : []);
    expect(isRated(dealt.hand.cards)).toBe(run.highest === 10);
    expect(practice.count(dealt, { ...dealt.hand, gaveUp: true }).auto).toEqual({ form: 0 });
  }
  const attempts = [cards, [-3, -8, 1, 1]].map((each, at) => ({
    savedAt: 0,
    cards: each,
    level: 'easy',
    mark: 'solved',
    timeMs: 10 ** at,
  }));
  expect(
    byLevel(attempts).flatMap(({ level, medianMs }) => (medianMs ? [level, medianMs] : [])),
  ).toEqual(['easy', 1, 'other-decks', 10]);
  expect(byWeek(attempts, { at: 0, zone: 0 })).toMatchObject([{ solved: 2, medianMs: 1 }]);
});
