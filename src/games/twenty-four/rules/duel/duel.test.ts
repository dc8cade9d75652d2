import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../../core/random.ts';
import { parseJson } from '../../../../core/schema.ts';
import { expressionText } from '../arithmetic/expression.ts';
import { handKey } from '../hands/hands.ts';
import { firstLevel, LEVELS } from '../hands/level-names.ts';
import { isAtLevel } from '../solver/levels.ts';
import { solutionGroups } from '../solver/solve.ts';
import { duelRecords, FRESH_DUEL } from './duel.ts';
import {
  answerRound,
  finishersOf,
  isOver,
  keepMoves,
  moveOn,
  roundOf,
  scoreOf,
  stageOf,
  startMatch,
  togglePass,
  winnerOf,
  withClock,
} from './match.ts';
import { seatedIn } from './players.ts';
import { headToHead } from './results.ts';

const pair = (first, second, levels = ['easy', 'easy']) =>
  [first, second].map((id, side) => ({ id, level: levels[side] }));
const begin = (levels, seed = 1) => startMatch(pair('Mia', 'Dad', levels), seededRandom(seed), 0);
const cardsOf = (match) => roundOf(match).hands.map(({ cards }) => cards);

function take(match, side, now = 0) {
  const [[tree]] = solutionGroups(cardsOf(match)[side], firstLevel(match.players[side].level));
  return answerRound(match, side, expressionText(tree), now);
}

describe('a match', () => {
  test.each(
    LEVELS.flatMap((level, at) => [
      [level, level],
      [level, LEVELS.at(at - 1)],
    ]),
  )('of %s against %s deals each their level, never twice, and ends at five', (...levels) => {
    let match = begin(levels);
    const dealt = [];
    for (let round = 0; round < 9; round++) {
      const [first, second] = cardsOf(match);
      expect([isAtLevel(first, levels[0]), isAtLevel(second, levels[1])]).toEqual([true, true]);
      if (levels[0] === levels[1]) expect(second).toEqual(first);
      else dealt.push(handKey(second));
      dealt.push(handKey(first));
      expect(winnerOf(match)).toBeUndefined();
      match = moveOn(take(match, (round + 1) % 2), 0);
    }
    expect(new Set(dealt).size).toBe(dealt.length);
    expect(match.stage).toBe('finished');
    expect(finishersOf(match, ['Mia', 'Dad'])).toMatchObject([
      { name: 'Dad', rank: 1, points: 5 },
      { name: 'Mia', rank: 2, points: 4 },
    ]);
    const duel = { ...FRESH_DUEL, match };
    expect(parseJson(duelRecords.schema, JSON.stringify(duel))).toEqual(duel);
  });

  test('gives one point for two answers in the same instant', () => {
    expect(scoreOf(take(take(begin(), 1), 0))).toEqual([0, 1]);
  });

  test('gives nothing for a wrong total, or while it is paused', () => {
    const match = begin();
    const [cards] = cardsOf(match);
    const wrong = answerRound(match, 0, `${cards.join('÷')}`, 0);
    expect([scoreOf(wrong), isOver(roundOf(wrong))]).toEqual([[0, 0], false]);
    expect(scoreOf(take(wrong, 0))).toEqual([1, 0]);
    expect(scoreOf(take({ ...match, stage: 'paused' }, 0))).toEqual([0, 0]);
  });

  test('passes a round only when both agree', () => {
    const offered = togglePass(begin(), 0);
    expect(moveOn(offered, 0)).toBe(offered);
    expect(scoreOf(take(offered, 0))).toEqual([1, 0]);
    expect(isOver(roundOf(togglePass(togglePass(offered, 0), 1)))).toBe(false);
    const next = moveOn(togglePass(offered, 1), 0);
    expect([next.rounds.length, scoreOf(next), isOver(roundOf(next))]).toEqual([2, [0, 0], false]);
  });

  test('counts no time while its clock is stopped', () => {
    const resumed = withClock(withClock(begin(), false, 1_000), true, 60_000);
    expect(roundOf(take(resumed, 0, 62_000)).hands[0].outcome.timeMs).toBe(3_000);
  });

  test('deals the same in two tabs, and a stale tab takes back no round', () => {
    const match = begin();
    const taken = take(match, 0);
    expect(cardsOf(moveOn(taken, 5))).toEqual(cardsOf(moveOn(taken, 9)));
    const moved = keepMoves(match, 1, [{ first: 0, operator: '+', second: 1 }]);
    const ahead = { ...FRESH_DUEL, savedAt: 1, match: taken };
    expect(duelRecords.merge(ahead, { ...FRESH_DUEL, savedAt: 2, match: moved })).toBe(ahead);
  });
});

test.each([
  [[{}, {}], [], [undefined, undefined]],
  [
    [{}, {}],
    ['mia', 'dad'],
    ['mia', 'dad'],
  ],
  [
    [{}, { id: 'mia' }],
    ['mia', 'dad'],
    ['dad', 'mia'],
  ],
  [
    [{ id: '' }, { name: 'Gran' }],
    ['mia', 'dad'],
    [undefined, undefined],
  ],
  [[{ id: 'removed' }, {}], ['mia'], [undefined, 'mia']],
  [
    [{ id: 'mia' }, { id: 'mia' }],
    ['mia', 'dad'],
    ['mia', undefined],
  ],
])('the seats %j, among %j, show %j', (seats, offered, shown) => {
  expect(
    seatedIn(
      seats.map((seat) => ({ name: '', ...seat })),
      offered,
    ),
  ).toEqual(shown);
});

test('a record follows two players to either side and through a merge, and leaves out other rivals', () => {
  const results = [
    { players: pair('mia', 'dad'), score: [5, 2] },
    { players: pair('dad', 'mia2', ['hard', 'adding']), score: [4, 5] },
    { players: pair('dad', 'mia'), score: [5, 0] },
    { players: pair('mia', 'mum'), score: [5, 0] },
  ];
  expect(headToHead(results, [['mia', 'mia2'], ['dad']])).toEqual([2, 1]);
  expect(headToHead(results, [['dad'], ['mia']])).toEqual([1, 1]);
  expect(headToHead(results, [['dad'], ['mum']])).toEqual([0, 0]);
});

test('a match that is won goes to its podium, and not to a pause that offers to give it up', () => {
  let match = begin();
  const stages = () => [
    stageOf(match, false),
    stageOf(match, true),
    stageOf({ ...match, stage: 'paused' }, false),
  ];
  for (let round = 0; round < 4; round++) match = moveOn(take(match, 0), 0);
  expect(stages()).toEqual(['playing', 'paused', 'paused']);
  match = take(match, 0);
  expect(stages()).toEqual(['playing', 'finished', 'finished']);
});
