import { expect, test } from 'vitest';
import { hasWakeLock } from './has-wake-lock.ts';

const iPhone = (version) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) Mobile`;
const IPAD = 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15';

test.each([
  ['plain http', { userAgent: 'Chrome/140' }, false],
  ['https', { userAgent: 'Chrome/140', wakeLock: {} }, true],
  ['Safari 17', { userAgent: iPhone('17_5'), wakeLock: {}, standalone: false }, true],
  ['installed on 18.3', { userAgent: iPhone('18_3_1'), wakeLock: {}, standalone: true }, false],
  ['installed on 18.4', { userAgent: iPhone('18_4'), wakeLock: {}, standalone: true }, true],
  ['installed on an iPad', { userAgent: IPAD, wakeLock: {}, standalone: true }, false],
])('a wake lock holds, or not: %s', (_, browser, holds) => {
  expect(hasWakeLock(browser)).toBe(holds);
});
