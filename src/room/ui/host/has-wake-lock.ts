/** There is none over plain http. An installed iOS app grants one from 16.4, and honours it from 18.4. */
export function hasWakeLock(browser: { userAgent: string; standalone?: boolean }): boolean {
  if (!('wakeLock' in browser)) return false;
  if (!browser.standalone) return true;
  // An iPad names no version of its system, and so gets the benefit of a warning.
  const [, major = 0, minor = 0] =
    /Version\/(\d+)\.(\d+)/.exec(browser.userAgent) ??
    /(?:iPhone|CPU) OS (\d+)_(\d+)/.exec(browser.userAgent) ??
    [];
  return Number(major) * 100 + Number(minor) >= 1804;
}
