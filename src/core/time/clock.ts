import * as v from 'valibot';
import { FiniteSchema } from '../schema.ts';

export const ClockSchema = v.object({
  /** Null when untimed. */
  limitMs: v.nullable(FiniteSchema),
  /** Time used before `since`. Negative during a lead-in. */
  spentMs: FiniteSchema,
  /** When it last started running, or null while it stands still. */
  since: v.nullable(FiniteSchema),
});

/** A deadline, not a count of ticks: a hidden tab gets few ticks. */
export type Clock = v.InferOutput<typeof ClockSchema>;

export function startClock(limitMs: number | null, now: number, leadInMs = 0): Clock {
  return { limitMs, spentMs: 0 - leadInMs, since: now };
}

export function elapsedMs({ spentMs, since }: Clock, now: number): number {
  return since === null ? spentMs : spentMs + Math.max(0, now - since);
}

export function remainingMs(clock: Clock, now: number): number {
  if (clock.limitMs === null) return Infinity;
  return Math.min(clock.limitMs, Math.max(0, clock.limitMs - elapsedMs(clock, now)));
}

export function isOverdue(clock: Clock, now: number): boolean {
  return clock.limitMs !== null && elapsedMs(clock, now) >= clock.limitMs;
}

export function stopClock(clock: Clock, now: number): Clock {
  return { ...clock, spentMs: elapsedMs(clock, now), since: null };
}

export function resumeClock(clock: Clock, now: number): Clock {
  return clock.since === null ? { ...clock, since: now } : clock;
}
