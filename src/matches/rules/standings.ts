import { fullTimeMs, type Outcome } from '../../core/round.ts';
import type { Clock } from '../../core/time/clock.ts';

export interface Standing {
  rank: number;
  points: number;
  timeMs: number;
  /** In the last round. */
  last: Outcome | null;
}

/** Points first, then the lower total time. A round that an entrant missed counts as its full time. */
export function standings<Entrant extends { id: number }>(
  entrants: readonly Entrant[],
  rounds: readonly {
    clock: Clock;
    turns: readonly { entrant: number; outcome: Outcome | null }[];
  }[],
): (Entrant & Standing)[] {
  const closed = rounds.map(({ clock, turns }) => ({
    missedMs: fullTimeMs(clock, 0),
    outcomes: new Map(turns.map(({ entrant, outcome }) => [entrant, outcome])),
  }));
  const rows = entrants.map((entrant) => {
    const row: Standing = { rank: 0, points: 0, timeMs: 0, last: null };
    for (const { missedMs, outcomes } of closed) {
      row.last = outcomes.get(entrant.id) ?? null;
      row.points += row.last?.points ?? 0;
      row.timeMs += row.last?.timeMs ?? missedMs;
    }
    return { ...entrant, ...row };
  });

  const wins = (row: Standing): number => (row.last?.wins ? 1 : 0);
  const order = (a: Standing, b: Standing): number =>
    wins(b) - wins(a) || b.points - a.points || a.timeMs - b.timeMs;
  rows.sort(order).forEach((row, index) => {
    const above = rows[index - 1];
    row.rank = above && order(above, row) === 0 ? above.rank : index + 1;
  });
  return rows;
}
