import { expect, test } from 'vitest';
import { mentions, namesIn, teamId } from './teams.ts';

test.each([
  ['Ava, Diego and Chloe', ['Ava', 'Diego', 'Chloe']],
  ['小明、小红和小刚', ['小明', '小红', '小刚']],
  ['Andy Sandoval', ['Andy Sandoval']],
  ['王和平', ['王和平']],
])('%s names %j', (typed, names) => expect(namesIn(typed)).toEqual(names));

test('a team is the same in any order, and another with another member', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((id) => ({ id }));
  expect(teamId([a, b])).toBe(teamId([b, a]));
  expect(teamId([a, b])).not.toBe(teamId([a, c]));
});

test.each([
  ['Al’s Owls', 'Al', true],
  ['Alligators', 'Al', false],
  ['小明和小红', '小红', true],
])('%s mentions %s: %s', (team, name, does) => expect(mentions(team, name)).toBe(does));
