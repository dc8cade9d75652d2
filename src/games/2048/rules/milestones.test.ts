import { expect, test } from 'vitest';
import { playGreedily } from '../../../../tests/support/games.ts';
import { achieve } from './milestones.ts';
import { Timeline } from './timeline.ts';

const lost = playGreedily({ size: 4, rules: 'standard', seed: 7 });
const won = playGreedily({ size: 6, rules: 'standard', seed: 1 }, ({ wonAt }) => wonAt);
const at = (game, moves) => new Timeline(game, game.letters, moves).position;
const upTo = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The milestones, each with its move, on a walk through a game's positions. */
function cheers(game, walk, best, achieved = { passedBest: null }, target = undefined) {
  const found = [];
  let assisted = false;
  for (const [index, moves] of walk.slice(1).entries()) {
    const [from, to] = [at(game, walk[index]), at(game, moves)];
    assisted ||= to.moves < from.moves;
    const result = achieve(achieved, { from, to, best, assisted, target });
    if (result.milestone) found.push([result.milestone, moves]);
    [achieved, best] = [result.achieved, Math.max(best, to.score)];
  }
  return found;
}

test('a best is cheered once, when it is passed and not when it is equalled', () => {
  const { score } = at(lost, 30);
  const passing = upTo(30, 60).find((moves) => at(lost, moves).score > score);
  const walk = [...upTo(0, 60), ...upTo(0, lost.letters.length)];
  expect(cheers(lost, walk, score)).toEqual([['best', passing]]);
  expect(cheers(lost, walk, lost.position.score)).toEqual([]);
});

test('a first game is cheered at its end, and not again after an undo', () => {
  const end = lost.letters.length;
  expect(cheers(lost, [...upTo(0, end), end - 1, end], 0)).toEqual([['best', end]]);
});

test('a game from an older release is not cheered for passing its own score', () => {
  expect(cheers(lost, upTo(30, 60), at(lost, 30).score, {})).toEqual([]);
  expect(cheers(lost, upTo(30, 60), at(lost, 30).score + 1, {})).toHaveLength(1);
});

test('2048 is cheered once, however often it is undone and made again', () => {
  const end = won.letters.length;
  expect(cheers(won, [end - 1, end, end - 1, end], Infinity)).toEqual([['2048', end]]);
  expect(cheers(won, [end, end - 1, end], Infinity, {})).toEqual([]);
});

test('a challenge is cheered when it is passed and when it ends won, and a lost one never', () => {
  const end = lost.letters.length;
  const { score } = at(lost, 30);
  const passing = upTo(30, 60).find((moves) => at(lost, moves).score > score);
  for (const best of [0, 100, Infinity]) {
    const against = (target) => cheers(lost, upTo(0, end), best, undefined, target);
    expect(against(score)).toEqual([
      ['challenge', passing],
      ['challenge', end],
    ]);
    expect(against(lost.position.score)).toEqual([]);
  }
});
