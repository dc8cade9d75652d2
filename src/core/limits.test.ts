import { expect, test } from 'vitest';
import { limitPassed } from './limits.ts';

test.each([
  ['a\r\n'.repeat(5_000), undefined, undefined],
  ['a\r'.repeat(5_001), 'lines', undefined],
  ['a\u2028'.repeat(20_001), 'lines', 'chatLines'],
  ['a'.repeat(10_000), undefined, undefined],
  ['a'.repeat(2 ** 20), 'lineLength', undefined],
  ['a'.repeat(2 ** 20 + 1), 'megabytes', 'megabytes'],
])('text %# as a list, and as a chat', (text, list, chat) => {
  expect([limitPassed(text), limitPassed(text, 'chatLines')]).toEqual([list, chat]);
});
