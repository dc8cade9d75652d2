import { expect, test } from 'vitest';
import { teamStandings } from './teams.ts';

const round = (points) => ({
  turns: Object.entries(points).map(([id, points]) => ({
    entrant: Number(id),
    outcome: { points },
  })),
});

test('neither a team’s size nor a latecomer changes its place', () => {
  const entrants = [0, 0, 0, 0, 1, 1, undefined].map((team, id) => ({ id, team }));
  const rounds = [
    round({ 0: 2, 1: 2, 2: 0, 3: 0, 4: 1, 6: 9 }),
    round({ 0: 1, 1: 1, 2: 1, 3: 1, 4: 2, 5: 0 }),
  ];
  expect(teamStandings(entrants, rounds)).toEqual([
    { team: 0, size: 4, points: 2, rank: 1 },
    { team: 1, size: 2, points: 2, rank: 1 },
  ]);
});
