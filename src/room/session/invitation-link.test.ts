import { expect, test } from 'vitest';
import { parseCode } from '../../core/codes.ts';
import { joinHash, parseInvitation } from './invitation-link.ts';

const games = new Map([
  ['24', {}],
  ['2048', {}],
]);
const linkOf = (host, game = '24') => `https://example.org/${joinHash('12345678', { host, game })}`;

test.each(['Mum', null, '欧阳子涵'.repeat(4), 'a&game=2048 #/?%', '<b>x</b>', 'מיה'])(
  'a link carries %s, inside a sentence too',
  (host) => {
    const text = `来玩 ${linkOf(host)}。See you`;
    expect(parseInvitation(text, games)).toEqual({ host, game: '24' });
    expect(parseCode(text)).toEqual({ code: '12345678', site: 'https://example.org/' });
  },
);

test('a link that is cut anywhere invites to nothing', () => {
  const link = linkOf('小明', '2048');
  for (let end = 0; end < link.length; end++)
    expect(parseInvitation(link.slice(0, end), games)).toBeNull();
});

test.each([
  'host=%E5%B0&game=24',
  'host=&game=24',
  `host=${'x'.repeat(61)}&game=24`,
  'host=Jo&game=constructor',
])('%s is no invitation', (query) => {
  expect(parseInvitation(`#/join/12345678?${query}`, games)).toBeNull();
});

test('a name that would crowd the QR code is left out', () => {
  expect(linkOf('👨‍👩‍👧'.repeat(16))).toBe(linkOf(null));
});
