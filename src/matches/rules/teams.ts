import type { Outcome } from '../../core/round.ts';

type Rounds = readonly { turns: readonly { entrant: number; outcome: Outcome | null }[] }[];

/** Best first, by points alone. Those who are level share a place. */
export function rankedByPoints<Row extends { points: number }>(
  rows: readonly Row[],
): (Row & { rank: number })[] {
  return rows
    .map((row) => ({ ...row, rank: 1 + rows.filter(({ points }) => points > row.points).length }))
    .sort((a, b) => a.rank - b.rank);
}

export function pointsOf(entrant: number, rounds: Rounds): number {
  const own = rounds.flatMap(({ turns }) => turns.filter((turn) => turn.entrant === entrant));
  return own.reduce((sum, { outcome }) => sum + (outcome?.points ?? 0), 0);
}

export interface TeamStanding {
  team: number;
  size: number;
  points: number;
  rank: number;
}

/**
 * For teams whose members play by themselves. In each round a team gets the mean of those who were dealt in,
 * so neither its size nor a latecomer helps or harms it.
 */
export function teamStandings(
  entrants: readonly { id: number; team?: number }[],
  rounds: Rounds,
): TeamStanding[] {
  const teams = [...new Set(entrants.flatMap(({ team }) => team ?? []))].sort((a, b) => a - b);
  return rankedByPoints(
    teams.map((team) => {
      const ids = new Set(entrants.filter((each) => each.team === team).map(({ id }) => id));
      const means = rounds.map(({ turns }) => {
        const own = turns.flatMap(({ entrant, outcome }) => (ids.has(entrant) && outcome) || []);
        return own.reduce((sum, { points }) => sum + points, 0) / (own.length || 1);
      });
      const total = means.reduce((sum, mean) => sum + mean, 0);
      // Places go by what is shown.
      return { team, size: ids.size, points: Math.round(100 * total) / 100 };
    }),
  );
}
