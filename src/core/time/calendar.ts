// Dates as a player's own calendar has them, written as 2027-01-31.

export const DAY_MS = 86_400_000;
/** The date of the first Daily. */
export const FIRST_DAILY = '2026-01-01';

/** A game begun before midnight can be finished this long after it. */
export const OVERNIGHT_MS = 2 * 60 * 60_000;

/** A moment, and the minutes that the local clock was ahead of UTC then. */
export interface Moment {
  at: number;
  zone: number;
}

export function localDate({ at, zone }: Moment): string {
  return new Date(at + zone * 60_000).toISOString().slice(0, 10);
}

/** Counted on the calendar, so a day of 23 or 25 hours is still one day. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return localDate({ at: Date.parse(date) + days * DAY_MS, zone: 0 });
}

/** 0 for a Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

export function datesOfMonth(date: string): string[] {
  const month = date.slice(0, 8);
  const dates = Array.from({ length: 31 }, (_, index) => addDays(`${month}01`, index));
  return dates.filter((each) => each.startsWith(month));
}

export function parseDate(text: string): string | undefined {
  const [date] = /^\d{4}-\d\d-\d\d$/.exec(text) ?? [];
  // Date.parse takes 30 February for a day in March.
  return date && !Number.isNaN(Date.parse(date)) && addDays(date, 0) === date ? date : undefined;
}

export function dailyNumber(date: string): number {
  return dayNumber(date) - dayNumber(FIRST_DAILY) + 1;
}

/** Whether a date is over, with its night. */
export function isPast(date: string, now: Moment): boolean {
  return localDate({ ...now, at: now.at - OVERNIGHT_MS }) > date;
}
