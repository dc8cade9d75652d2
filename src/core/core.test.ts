import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pickLanguage } from '../i18n/languages.ts';
import { parseCode } from './codes.ts';
import { ConfigSchema } from './config.ts';
import { freeName, nameKey, parseName } from './players/names.ts';
import { parseValue } from './schema.ts';
import { remainingMs, resumeClock, startClock, stopClock } from './time/clock.ts';

test.each([
  ['  Jo\t Ann ', { name: 'Jo Ann' }],
  ['明', { name: '明' }],
  ['👨‍👩‍👧‍👦'.repeat(16), { name: '👨‍👩‍👧‍👦'.repeat(16) }],
  ['\u202eJo', { name: 'Jo' }],
  ['\u3164\u200d\u2800', { problem: 'empty' }],
  ['明'.repeat(60), { name: '明'.repeat(60) }],
  ['明'.repeat(61), { problem: 'too-long' }],
])('the name %j', (typed, expected) => expect(parseName(typed)).toEqual(expected));

test('names match across case, width and invisible characters', () => {
  expect(new Set(['Jo Ann', 'ＪＯ　ａｎｎ', 'j\u200do ann'].map(nameKey)).size).toBe(1);
});

test('a suggested name is always a valid one that is free', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 }), (typed) => {
      const { name } = parseName(typed);
      fc.pre(name !== undefined);
      const suggestion = freeName(name, (other) => other.endsWith(' 2'));
      expect(suggestion).toMatch(/ 3$/);
      expect(parseName(suggestion)).toEqual({ name: suggestion });
    }),
  );
});

test.each([
  [' 0123-4567 ', { code: '01234567' }],
  ['０１２３　４５６７', { code: '01234567' }],
  [
    '来玩 http://10.0.0.2:51000/#/join/01234567。',
    { code: '01234567', site: 'http://10.0.0.2:51000/' },
  ],
  ['0123456', null],
  ['https://example.org/#/join/012345678', null],
])('the code %j', (typed, expected) => expect(parseCode(typed)).toEqual(expected));

test('a stopped clock loses no time', () => {
  const resumed = resumeClock(stopClock(startClock(30_000, 100), 10_100), 500_000);
  expect(remainingMs(resumed, 505_000)).toBe(15_000);
});

test('a config with a TURN server needs its credentials', () => {
  const config = (server) =>
    parseValue(ConfigSchema, { signalling: { url: './' }, iceServers: [server] });
  expect(config({ urls: 'turn:example.org' })).toBeUndefined();
  expect(config({ urls: 'stun:example.org' }).signalling.relay).toBe(false);
});

test.each([
  [['fr', 'zh-CN', 'en'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-MO'], 'zh-Hant'],
  [['en-HK', 'zh'], 'en'],
  [['de'], 'en'],
])('a browser with %j gets %s', (tags, language) => expect(pickLanguage(tags)).toBe(language));
