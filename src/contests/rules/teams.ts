import * as v from 'valibot';
import { mentions } from '../../core/players/teams.ts';
import { shuffled, type Random } from '../../core/random.ts';

export const MAX_TEAM_NAME = 24;

export const TeamSchema = v.object({
  /** Empty for one that goes by its number. */
  name: v.string(),
  /** Pupils' ids. */
  members: v.array(v.string()),
  /** Where each team has its own. */
  level: v.optional(v.string()),
});
export type Team = v.InferOutput<typeof TeamSchema>;

export function resized(teams: readonly Team[], count: number): Team[] {
  return Array.from({ length: count }, (_, place) => teams[place] ?? { name: '', members: [] });
}

/** Each pupil once. One who is in no team, such as a newcomer, goes into the smallest. */
export function withEveryone(teams: readonly Team[], pupils: readonly string[]): Team[] {
  const left = new Set(pupils);
  const filled = teams.map((team) => ({
    ...team,
    members: team.members.filter((id) => left.delete(id)),
  }));
  for (const id of left)
    filled.reduce((a, b) => (b.members.length < a.members.length ? b : a)).members.push(id);
  return filled;
}

/** The absent come last, so that today's teams are even and they still have one next time. */
export function drawnAtRandom(
  teams: readonly Team[],
  pupils: readonly string[],
  absent: readonly string[],
  random: Random,
): Team[] {
  const present = pupils.filter((id) => !absent.includes(id));
  const empty = teams.map((team) => ({ ...team, members: [] }));
  return withEveryone(withEveryone(empty, shuffled(present, random)), pupils);
}

/**
 * Those furthest from the mean first, a team's worth at a time, of whom the best goes to the team that is weakest so far.
 * Measuring from the mean means that a team with one pupil more gains nothing by it.
 */
export function balanced(
  teams: readonly Team[],
  pupils: readonly { id: string; strength: number | undefined }[],
  absent: readonly string[],
  random: Random,
): Team[] {
  const present = pupils.filter(({ id }) => !absent.includes(id));
  const known = present.flatMap(({ strength }) => strength ?? []);
  const mean = known.reduce((sum, each) => sum + each, 0) / (known.length || 1);
  const order = shuffled(present, random)
    .map(({ id, strength = mean }) => ({ id, above: strength - mean }))
    .sort((a, b) => Math.abs(b.above) - Math.abs(a.above));
  const filling = teams.map((team) => ({ team: { ...team, members: [] as string[] }, total: 0 }));
  while (order.length > 0) {
    const next = order.splice(0, teams.length).sort((a, b) => b.above - a.above);
    const isBelow = next.reduce((sum, { above }) => sum + above, 0) < 0;
    const weakestFirst = shuffled(filling, random).sort((a, b) => a.total - b.total);
    // The last few go where they even things out.
    const takers = isBelow ? weakestFirst.slice(-next.length) : weakestFirst;
    next.forEach(({ id, above }, place) => {
      const taker = takers[place];
      taker?.team.members.push(id);
      if (taker) taker.total += above;
    });
  }
  return withEveryone(
    filling.map(({ team }) => team),
    pupils.map(({ id }) => id),
  );
}

export function moved(teams: readonly Team[], pupil: string, to: number): Team[] {
  return teams.map((team, place) => ({
    ...team,
    members: [...team.members.filter((id) => id !== pupil), ...(place === to ? [pupil] : [])],
  }));
}

/** Draws one of `among` who is not yet in `drawn`. Once all have been it starts again, but not with the last. */
export function pickSomeone(
  among: readonly string[],
  drawn: readonly string[],
  random: Random,
): string[] {
  const waiting = among.filter((id) => !drawn.includes(id));
  if (waiting.length > 0) return [...drawn, ...shuffled(waiting, random).slice(0, 1)];
  const others = among.filter((id) => id !== drawn.at(-1) || among.length === 1);
  return shuffled(others, random).slice(0, 1);
}

/** A team that was named after a pupil who is being erased goes by its number. */
export function withoutName(teams: readonly Team[], name: string): Team[] {
  return teams.map((team) => (mentions(team.name, name) ? { ...team, name: '' } : team));
}
