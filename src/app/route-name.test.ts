import { expect, test } from 'vitest';
import { splitHash } from './route-name.ts';

test.each([
  ['', '', []],
  ['#/', '', []],
  ['#/24', '24', []],
  ['#24/practice/easy', '24', ['practice', 'easy']],
  ['#/24/daily', '24/daily', []],
  ['#/24//daily/2026-12-01/?from=chat', '24/daily', ['2026-12-01']],
  ['#/2048/daily', '2048', ['daily']],
  ['#/join/12345678?host=a/b', 'join', ['12345678']],
])('%s', (hash, name, path) => {
  const routes = ['', '24', '24/daily', '2048', 'join'];
  expect(splitHash(hash, (each) => routes.includes(each))).toEqual([name, path]);
});
