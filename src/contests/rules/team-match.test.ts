import { expect, test } from 'vitest';
import { games } from '../../../tests/support/matches.ts';
import { seededRandom } from '../../core/random.ts';
import { solve } from '../../games/twenty-four/rules/index.ts';
import { mergeMatches, resultsOf, withoutMembers } from '../../matches/rules/match.ts';
import { listedPlayer } from '../../matches/rules/player.ts';
import { summarise } from '../../matches/rules/summary.ts';
import { pointsOf } from '../../matches/rules/teams.ts';
import {
  accountOf,
  award,
  awardsIn,
  call,
  giveTo,
  moveOn,
  scoresOf,
  shownTask,
  startMatch,
  takeBack,
  USUAL_SETTINGS,
  verdictOn,
} from './team-match.ts';

const teams = [
  { name: '', members: ['amy', 'ben'] },
  { name: '', members: ['cy'] },
];
const start = (settings = {}, seed = 1) =>
  startMatch(
    { classId: '7a', teams, settings: { ...USUAL_SETTINGS, ...settings } },
    seededRandom(seed),
    0,
  );
const account = (match) =>
  accountOf(match, ['Owls', 'Foxes'], (id) => listedPlayer({ id, name: id }));

test('by default there are ten hands, each with a solution', () => {
  for (let seed = 0; seed < 5; seed++) {
    let match = start({}, seed);
    for (let hand = 0; hand < 10; hand++) {
      expect(match.stage).toBe('playing');
      expect(solve(shownTask(match).cards)).not.toEqual([]);
      match = moveOn(match, 0);
    }
    expect([match.stage, match.rounds.length]).toEqual(['finished', 10]);
  }
});

test('the judge tells a wrong answer, a way that has scored, and a different one', () => {
  const match = start({ hands: [[1, 2, 3, 4]] });
  expect(verdictOn(call(match, '1+2+3+4'))).toEqual({ isRight: false });
  expect(verdictOn(call(match, null))).toEqual({ isRight: false });
  const scored = award(call(match, '1*2*3*4'), 1, 4_000);
  expect(verdictOn(scored)).toBeUndefined();
  expect(verdictOn(call(scored, '4*3*2*1'))).toEqual({ isRight: true, sameAs: 1 });
  expect(verdictOn(call(scored, '(1+2+3)*4'))).toEqual({ isRight: true, isNewWay: true });
  expect(verdictOn(call(award(match, 0, 0), '1*2*3*4')).isNewWay).toBe(false);
});

test('an answer that went to the wrong team can go to the right one', () => {
  const match = call(start({ hands: [[1, 2, 3, 4]] }), '1*2*3*4');
  const mended = award(takeBack(award(match, 0, 0)), 1, 0);
  expect(awardsIn(mended)).toMatchObject([{ team: 1, answer: match.table.called }]);
});

test('after any points and undos, the newest account has the points on the screen', () => {
  const random = seededRandom(4);
  for (let run = 0; run < 20; run++) {
    let match = start({}, run);
    let stored = account(match);
    const given = [];
    for (let now = 1; match.stage !== 'finished'; now++) {
      const [what, team] = [random(), Math.floor(2 * random())];
      if (what < 0.5) given.push(team);
      const place = Math.floor(random() * given.length);
      if (what < 0.5) match = award(match, team, now);
      else if (what < 0.8) match = moveOn(match, now);
      else if (given.splice(place, 1).length > 0) match = takeBack(match, awardsIn(match)[place]);
      stored = mergeMatches(account({ ...match, savedAt: now }), stored);
      const points = [0, 1].map((each) => given.filter((one) => one === each).length);
      expect(scoresOf(match)).toEqual(points);
      expect([0, 1].map((id) => pointsOf(id, stored.rounds))).toEqual(points);
    }
  }
});

test('a team’s result is no pupil’s own, even in a team of one', () => {
  const summary = summarise(account(award(start(), 1, 900)), 'm', games);
  expect([summary.ranking, summary.times.length]).toEqual([null, 0]);
  expect(JSON.parse(summary.teamResults).map(({ name, rank }) => [name, rank])).toEqual([
    ['Foxes', 1],
    ['Owls', 2],
    ['Owls', 2],
  ]);
});

test('an erased member stays erased when an older copy comes back, and the team keeps its point', () => {
  const whole = account(award(start(), 0, 900));
  const [amy, ben] = whole.entrants[0].players;
  const merged = mergeMatches({ ...whole, savedAt: 9 }, withoutMembers(whole, [amy.id]));
  expect(merged.entrants[0].players).toEqual([ben]);
  expect(pointsOf(0, merged.rounds)).toBe(1);
});

test('a point can go to another team later, and the hand that a match was ended on is not missed', () => {
  const ended = { ...moveOn(award(start(), 0, 900), 1_000), stage: 'finished' };
  expect(scoresOf(giveTo(ended, awardsIn(ended)[0], 1))).toEqual([0, 1]);
  expect(resultsOf(account(ended)).rounds).toHaveLength(1);
});
