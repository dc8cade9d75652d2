import type { Moment } from '../rules/daily.ts';

export function thisMoment(): Moment {
  return { at: Date.now(), zone: 0 - new Date().getTimezoneOffset() };
}
