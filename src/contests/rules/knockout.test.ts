import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { bracketOf, decide, knockouts, meeting, restingOn, toPlay, topOf } from './knockout.ts';
import { readNames } from './typed-names.ts';

const of = (count) => ({
  savedAt: 0,
  title: '',
  classId: '',
  entrants: Array.from({ length: count }, (_, seed) => ({ name: `${seed}` })),
  results: {},
});

function playOut(knockout, winnerOf = (pair) => Math.min(...pair)) {
  let played = 0;
  for (let next; (next = toPlay(knockout)[0]); played++)
    knockout = decide(knockout, next, { winner: winnerOf(meeting(next)) }, 1);
  return { knockout, played };
}

test('from 4 to 64, the top seeds get the byes and meet last, and all but one lose once', () => {
  const random = seededRandom(1);
  for (let count = 4; count <= 64; count++) {
    const [first] = bracketOf(of(count));
    const byes = first.filter(({ sides }) => sides.includes('bye')).map(({ winner }) => winner);
    expect(byes.sort((a, b) => a - b)).toEqual([...Array(2 * first.length - count).keys()]);
    expect(bracketOf(playOut(of(count)).knockout).at(-1)[0].sides).toEqual([0, 1]);
    expect(playOut(of(count), (pair) => pair[Math.floor(2 * random())]).played).toBe(count - 1);
  }
});

test('a correction takes away only what followed from the mistake', () => {
  const { knockout } = playOut(of(8));
  const [[pairing]] = bracketOf(knockout);
  expect(restingOn(knockout, pairing)).toBe(2);
  const corrected = decide(knockout, pairing, { winner: 7 }, 2);
  expect(toPlay(corrected).map(meeting)).toEqual([[7, 3]]);
  expect(bracketOf(corrected).at(-1)[0]).toMatchObject({
    sides: [undefined, 1],
    winner: undefined,
  });
  // An older backup undoes none of it.
  expect(knockouts.merge(corrected, knockout)).toEqual(corrected);
});

test('results from two computers are put together', () => {
  const [one, two] = toPlay(of(4));
  const [a, b] = [decide(of(4), one, { winner: 3 }, 1), decide(of(4), two, { winner: 1 }, 2)];
  expect(toPlay(knockouts.merge(a, b)).map(meeting)).toEqual([[3, 1]]);
  expect(knockouts.merge(a, b)).toEqual(knockouts.merge(b, a));
});

test('the top of a paper takes in all who are level with its last', () => {
  const ranked = [9, 8, 7, 7, 7, 6].map((merit) => ({ merit }));
  expect([2, 4].map((count) => topOf(ranked, count).length)).toEqual([2, 5]);
});

test.each([
  ['1. Amy\r\n\r\n2) Ben\n3、王芳', { names: ['Amy', 'Ben', '王芳'] }],
  ['Amy, Ben，王芳', { names: ['Amy', 'Ben', '王芳'] }],
  ['Amy\namy', { twice: 'amy' }],
])('typed entrants: %j', (text, read) => expect(readNames(text)).toEqual(read));
