import { expect, test } from 'vitest';
import { dailyNumber, datesOfMonth, parseDate, weekdayOf } from './calendar.ts';

test('the Daily is numbered from 1 January 2026', () => {
  expect(['2026-01-01', '2026-12-25', '2029-01-01'].map(dailyNumber)).toEqual([1, 359, 1097]);
});

test('a month has its own days, and a week begins on Monday', () => {
  expect(
    ['2026-12-26', '2027-02-01', '2028-02-29'].map((date) => datesOfMonth(date).length),
  ).toEqual([31, 28, 29]);
  expect(['2026-12-21', '2026-12-27'].map(weekdayOf)).toEqual([0, 6]);
});

test('a date in a link must exist', () => {
  expect(parseDate('2026-03-04')).toBe('2026-03-04');
  for (const text of ['', '2026-02-30', '2026-13-01', '2026-3-4', '2026-03-041', 'today'])
    expect(parseDate(text)).toBeUndefined();
});
