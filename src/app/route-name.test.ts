import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanHash, splitHash } from './route-name.ts';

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

/** As a browser gives it. */
const opened = (hash) => cleanHash(new URL(`https://example.org/${hash}`).hash);

const LINKS = [
  '#/',
  '#/24',
  '#/24/3-3-8-8',
  '#/24/practice/easy',
  '#/24/daily/2026-12-30',
  '#/2048/daily/2026-12-30',
  '#/challenge/4-standard-7-12340',
  '#/homework/10aZz9',
  '#/hand-in/10aZz9',
  '#/join/12345678',
  '#/join/12345678?game=24',
  `#/join/12345678?${new URLSearchParams({ host: '李 A.&/%#?)', game: '2048' })}`,
  '#/worksheet/1-2-3-4/3-3-8-8?level=easy&cards=10',
  '#/classes',
  '#/classes/7a/pupil/k3x9-1',
  '#/reports/k3x9',
];
const TAILS = [
  ...'。.),，！!?？;:*_-"”」】>…~\'',
  '...',
  '，快来',
  ' come and play',
  ').',
  '😀',
  '%',
];

test.each(LINKS)('%s survives whatever follows it', (link) => {
  for (const tail of ['', ...TAILS, '。&shareTo=weixin'])
    expect(opened(link + tail), tail).toBe(link);
  if (link !== '#/') expect(opened(`${link}快来`)).toBe(link);
  for (const tail of ['&shareTo=weixin', '?from=singlemessage&isappinstalled=0']) {
    const [path, query] = opened(link + tail).split('?');
    const [ownPath, ownQuery] = link.split('?');
    expect(path).toBe(ownPath);
    for (const [key, value] of new URLSearchParams(ownQuery))
      expect(new URLSearchParams(query).get(key)).toBe(value);
  }
});

test.each(LINKS)('%s survives being escaped, once or twice', (link) => {
  for (const route of [link, link.slice(1)]) {
    const once = encodeURIComponent(`${route}。`);
    for (const escaped of [once, encodeURIComponent(once)])
      expect(opened(`#${escaped}`)).toBe(link);
  }
  expect(opened(link.replaceAll('/', '%2f'))).toBe(link);
});

test('a class keeps every character of its name', () => {
  const names = fc.oneof(
    fc.string({ minLength: 1 }),
    fc.constantFrom('七（1）班。', '7a (b)', 'a/b?#', '%2F'),
  );
  fc.assert(
    fc.property(fc.constantFrom('classes', 'top10', 'reports/of'), names, (route, name) => {
      const link = `#/${route}/${encodeURIComponent(name)}`;
      expect(opened(`${link}&shareTo=weixin`)).toBe(link);
      expect(opened(`#${encodeURIComponent(link.slice(1))}`)).toBe(link);
    }),
  );
});

test('cleaning makes no other hand of a bad one, and no Home of a word', () => {
  expect(opened('#/24/3-3-8.5-8')).toBe('#/24/3-3-8.5-8');
  expect(opened('#/作业')).toBe(`#/${encodeURIComponent('作业')}`);
});

test('a clean hash stays as it is', () => {
  const pieces = fc.constantFrom(...'/#?&=.-_%a3好', '%2F', '%25', '%23', 'classes/', 'host=');
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const clean = opened(`#/${parts.join('')}`);
      expect(opened(clean)).toBe(clean);
    }),
  );
});
