import { dailyNumber } from '../../../../../core/time/calendar.ts';
import { clockText, dateText } from '../../../../../i18n/format.ts';
import type { FirstLevel } from '../../../rules/arithmetic/first-levels.ts';
import { DAILY_HANDS, marksOf, wasLate, type Daily } from '../../../rules/solo/daily.ts';
import { t } from '../../../words/index.ts';

const SIGNS = { solved: '●', helped: '◐', missed: '○' };

export function dailyTitle(date: string, level: FirstLevel | undefined): string {
  return t.daily.numbered(dailyNumber(date)) + (level ? ` · ${t.hand.levels[level]}` : '');
}

/** How a day went, with no card or step in it. */
export function shareText(date: string, day: Daily, streak: number): string {
  const signs = day.results.map(({ mark }) => SIGNS[mark]).join('');
  const time = clockText(day.results.reduce((sum, { timeMs }) => sum + timeMs, 0));
  const more = wasLate(day) ? t.daily.states.late : streak > 0 && t.daily.streak(streak);
  const result = [`${signs} ${marksOf(day)}/${DAILY_HANDS}`, time, more].filter(Boolean);
  const name = `${dailyTitle(date, day.level)} · ${dateText(date, { dateStyle: 'long' })}`;
  return `TwoFour ${t.hand.title} · ${name}\n${result.join(' · ')}`;
}
