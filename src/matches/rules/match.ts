import * as v from 'valibot';
import { mentions } from '../../core/players/teams.ts';
import { higher, latest, mergeByKey, union, type Stamped } from '../../core/record.ts';
import type { MatchResults } from '../../core/results.ts';
import { isEarned, OutcomeSchema } from '../../core/round.ts';
import { CountSchema, FiniteSchema, OrdinalSchema } from '../../core/schema.ts';
import { ClockSchema } from '../../core/time/clock.ts';
import { makePlayer, StoredPlayerSchema, type Player } from './player.ts';
import { standings } from './standings.ts';

export const TurnSchema = v.object({
  entrant: CountSchema,
  progress: v.unknown(),
  outcome: v.nullable(OutcomeSchema),
  /** How many of the entrant's actions have been taken, so that a resent one counts once. */
  acted: CountSchema,
});
export type Turn = v.InferOutput<typeof TurnSchema>;

export const RoundSchema = v.object({
  /** As the players saw it. A skipped round uses up a number. */
  number: OrdinalSchema,
  deal: v.unknown(),
  clock: ClockSchema,
  /** When the host ended it by hand. No later action counts. */
  endedMs: v.optional(FiniteSchema),
  /** An entrant who was never present during the round has no turn. */
  turns: v.array(TurnSchema),
});
export type Round = v.InferOutput<typeof RoundSchema>;

export const EntrantSchema = v.object({
  id: CountSchema,
  /** What the match's screens showed, which may be a friendly name or a team's. */
  name: v.string(),
  /** One, or a team's. A family's team has none. */
  players: v.array(StoredPlayerSchema),
  /** They answered together, so the result is nobody's own, even if there is only one of them. */
  isTeam: v.optional(v.literal(true)),
  /** The team, from 0, that the host put them into. They answered by themselves. */
  team: v.optional(CountSchema),
});
export type Entrant = v.InferOutput<typeof EntrantSchema>;

export const PaperSchema = v.object({ title: v.string(), outOf: OrdinalSchema });
export type Paper = v.InferOutput<typeof PaperSchema>;

export const PLACES = ['room', 'screen', 'paper'] as const;

/** The one account of what was played. Reports, TOP10s and a class's figures all derive from it. */
export interface Match {
  /** When its entrants or rounds last changed. */
  savedAt: number;
  /** When its last round closed. */
  at: number;
  place: (typeof PLACES)[number];
  classId: Stamped<string>;
  /** The TOP10 that it counts for. */
  ranking: string;
  /** Null where only the points are known. It then has no deals, no answers and no report. */
  setup: { game: string; settings: unknown } | null;
  /** On paper, each entrant's points in the one round are the number of hands that they solved. */
  paper?: Paper;
  entrants: Entrant[];
  /** Those that count. */
  rounds: Round[];
  /** The ids of entrants who were erased, so that no other copy puts them back. */
  erased: number[];
  /** The same for the ids of players who were erased from a team. */
  erasedMembers?: string[];
  /** By entrant: the last round whose points were taken off the TOP10. */
  offTop10: Record<string, number>;
}

export function withoutEntrants(match: Match, ids: readonly number[]): Match {
  const erased = union(match.erased, ids);
  if (erased.length === 0) return match;
  return {
    ...match,
    erased,
    entrants: match.entrants.filter(({ id }) => !erased.includes(id)),
    rounds: match.rounds.map((round) => ({
      ...round,
      turns: round.turns.filter(({ entrant }) => !erased.includes(entrant)),
    })),
  };
}

/** The team keeps its result. If it went by its members' names, it goes by those of the rest. */
export function withoutMembers(match: Match, ids: readonly string[] = []): Match {
  const erasedMembers = union(match.erasedMembers, ids);
  if (erasedMembers.length === 0) return match;
  const entrants = match.entrants.map((entrant) => {
    const gone = entrant.players.filter(({ id }) => entrant.isTeam && erasedMembers.includes(id));
    if (gone.length === 0) return entrant;
    const players = entrant.players.filter((player) => !gone.includes(player));
    const isNamed = gone.some(({ name }) => mentions(entrant.name, name));
    return { ...entrant, players, ...(isNamed && { name: namesOf(players) || '–' }) };
  });
  return { ...match, erasedMembers, entrants };
}

function namesOf(players: readonly { name: string }[]): string {
  return players.map(({ name }) => name).join(', ');
}

/** The rounds so far. Any that the match goes on to play will count. */
export function takenOffTop10(match: Match, ids: readonly number[]): Match {
  const last = match.rounds.at(-1)?.number ?? 0;
  return {
    ...match,
    offTop10: { ...match.offTop10, ...Object.fromEntries(ids.map((id) => [id, last])) },
  };
}

/** With all that a teacher did to another copy of it. */
export function withEdits(match: Match, other: Match): Match {
  const classId = latest(match.classId, other.classId);
  const offTop10 = mergeByKey(match.offTop10, other.offTop10, Math.max);
  const edited = withoutEntrants({ ...match, classId, offTop10 }, other.erased);
  return withoutMembers(edited, other.erasedMembers);
}

/** The account that has got further, with the edits to both. */
export function mergeMatches(a: Match, b: Match): Match {
  const further = (match: Match): number[] => [Number(!!match.setup), match.rounds.length];
  const { at } = higher(a, b, (match) => [...further(match), -match.at]);
  const [first, second] = [withEdits({ ...a, at }, b), withEdits({ ...b, at }, a)];
  return higher(first, second, (match) => [...further(match), match.savedAt]);
}

/** Undefined for a team, whose result is no one player's own. */
export function playerOf({ name: shown, players: [player], isTeam }: Entrant): Player | undefined {
  return player && !isTeam ? makePlayer(player, shown) : undefined;
}

export function membersOf({ players, isTeam }: Entrant): Player[] {
  return isTeam ? players.map((player) => makePlayer(player)) : [];
}

/** What a game makes its tables and its CSV from. `listedName` is a pupil's on the class's list. */
export function resultsOf(
  { setup, entrants, rounds, place }: Match,
  listedName: (player: Player) => string | undefined = () => undefined,
): MatchResults {
  // Teams on one screen store the hand that is on the table, with no turns yet.
  const played = rounds.filter(({ turns }) => place !== 'screen' || turns.length > 0);
  const named = entrants.map((entrant) => {
    const listed = membersOf(entrant).map((each) => ({ name: listedName(each) ?? each.name }));
    if (listed.some(({ name }) => !mentions(entrant.name, name)))
      return { id: entrant.id, name: `${entrant.name} (${namesOf(listed)})` };
    const player = playerOf(entrant);
    const name = (player && listedName(player)) || (player?.name ?? entrant.name);
    // A friendly name stays, with the child's behind it.
    const isFriendly = player && player.name !== entrant.name;
    return { id: entrant.id, name: isFriendly ? `${entrant.name} (${name})` : name };
  });
  return {
    settings: setup?.settings,
    entrants: standings(named, rounds).map(({ id, name }) => ({ id, name })),
    rounds: played.map(({ number, deal, turns, clock }) => ({
      number,
      deal,
      turns: turns.flatMap(({ entrant, progress, outcome }) => {
        if (!outcome) return [];
        // The standings charge the whole limit for no answer, even in a round that ended sooner.
        const mostMs = isEarned(outcome) ? Infinity : Math.round(Math.max(0, clock.spentMs));
        return {
          entrant,
          progress,
          outcome: { ...outcome, timeMs: Math.min(outcome.timeMs, mostMs) },
        };
      }),
    })),
  };
}
