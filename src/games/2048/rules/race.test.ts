import { expect, test } from 'vitest';
import { makeChallengeHash, parseChallenge } from './challenge.ts';
import { race } from './race.ts';
import { liveView } from './rivals.ts';

const rivals = [50, 0, 80, 50, 10, 70, 60, 20].map((score, index) => ({
  id: index + 1,
  name: `P${index + 1}`,
  progress: { ...race.begin({ seed: 1 }), score },
}));
const seen = (viewer, leadersOnly = false, among = rivals) => {
  const { place, racers } = liveView(among, viewer, leadersOnly);
  return [place, ...racers.map(({ name, place }) => `${place} ${name}`)];
};

test('a player sees their place and their neighbours, and equal scores share a place', () => {
  expect(seen(3)).toEqual([1, '2 P6', '3 P7']);
  expect(seen(4)).toEqual([4, '4 P1', '6 P8']);
  expect(seen(2)).toEqual([8, '6 P8', '7 P5']);
  expect(seen(1, false, rivals.slice(0, 1))).toEqual([1]);
});

test('a projector room names nobody outside the top five', () => {
  expect(seen(null, true)).toEqual([null, '1 P3', '2 P6', '3 P7', '4 P1', '4 P4']);
  expect(seen(8, true)).toEqual([6, '4 P4', '7 null']);
  expect(seen(null, true, rivals.slice(0, 2))).toEqual([null, '1 P1', '2 null']);
});

test('a challenge link reads back', () => {
  const challenge = { size: 5, rules: 'console', seed: 2 ** 32 - 1, target: 12_340 };
  const text = makeChallengeHash(challenge).split('/').at(-1);
  expect(text).toBe('5-console-4294967295-12340');
  expect(parseChallenge(text)).toEqual(challenge);
});

test.each([
  '',
  '4-standard-7',
  '9-standard-7-8',
  '4-easy-7-8',
  '4-standard-4294967296-8',
  '4-standard-7-8x',
])('the challenge "%s" is refused', (text) => expect(parseChallenge(text)).toBeUndefined());
