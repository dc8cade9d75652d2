import * as v from 'valibot';
import { CodeSchema, SecretSchema } from '../../core/codes.ts';
import { required } from '../../core/failures.ts';
import { MembersSchema } from '../../core/players/teams.ts';
import { CountSchema, FiniteSchema, SeedSchema } from '../../core/schema.ts';
import { ClockSchema } from '../../core/time/clock.ts';
import { RoundSchema } from '../../matches/rules/match.ts';

export const MAX_GUESTS = 100;
const LOG_LENGTH = 8;

const SeatSchema = v.object({
  id: CountSchema,
  name: v.string(),
  /** What the player typed, which a friendly name or the host may have replaced. */
  typedName: v.string(),
  /** Proves who sits here. It never leaves the host. */
  secret: SecretSchema,
  status: v.picklist(['here', 'away', 'left', 'removed']),
  isHost: v.boolean(),
  device: v.string(),
  /** The id of the player on that device who took it. */
  player: v.string(),
  /** For several players who answer together. `player` is then their team's id. */
  members: v.optional(MembersSchema),
  /** From 0, while the host has put everyone into teams. */
  team: v.optional(CountSchema),
  /** The class of the last match that began with the player here. */
  playedFor: v.optional(v.string()),
  /** What the host renamed the player to. */
  givenName: v.optional(v.string()),
  /** It takes up no room and no name, but its player can still come back to it. */
  freed: v.optional(v.boolean()),
  /** Its names in the room's match, if it has had to give them up since. */
  playedAs: v.optional(v.object({ match: v.string(), name: v.string(), typedName: v.string() })),
  /** Its player is away but has missed no round, so the next one is dealt to them. */
  expected: v.optional(v.boolean()),
  /** The last match during which its player was heard. One who went before it holds nobody up. */
  heardIn: v.optional(v.string()),
  /** For matches in which everyone has a level: the player's choice, and the host's, which wins. */
  level: v.optional(v.string()),
  givenLevel: v.optional(v.string()),
  /** What the pupil of this name played last time. */
  lastLevel: v.optional(v.string()),
});
export type Seat = v.InferOutput<typeof SeatSchema>;

export const RoomRoundSchema = v.object({
  ...RoundSchema.entries,
  id: v.string(),
  status: v.picklist(['open', 'closed', 'skipped']),
  /** The host's clock has stood still in it, for a pause or an outage. */
  wasStopped: v.optional(v.boolean()),
});
export type RoomRound = v.InferOutput<typeof RoomRoundSchema>;

export const SetupSchema = v.object({
  game: v.string(),
  settings: v.unknown(),
  projector: v.boolean(),
  autoNext: v.boolean(),
  classId: v.string(),
});
export type Setup = v.InferOutput<typeof SetupSchema>;

const MatchSchema = v.object({
  id: v.string(),
  setup: SetupSchema,
  seed: SeedSchema,
  rounds: v.array(RoomRoundSchema),
  phase: v.picklist(['round', 'reveal', 'final']),
  /** Counts down to the next round during a reveal. */
  interval: ClockSchema,
  paused: v.boolean(),
  /** The host has chosen not to wait for guests, and none has been heard since. */
  goesOnAlone: v.optional(v.boolean()),
  /** Seats from this one on were taken after the start. */
  firstLateSeat: CountSchema,
});
export type Match = v.InferOutput<typeof MatchSchema>;

const LogEntrySchema = v.object({
  id: CountSchema,
  event: v.picklist(['joined', 'left', 'away', 'back', 'answered']),
  name: v.string(),
});
export type LogEntry = v.InferOutput<typeof LogEntrySchema>;

const AliasesSchema = v.object({ first: v.array(v.string()), second: v.array(v.string()) });
export type Aliases = v.InferOutput<typeof AliasesSchema>;

/** All that a host needs to carry on after a restart. */
export const RoomSchema = v.object({
  code: CodeSchema,
  setup: SetupSchema,
  /** What `setup` goes back to, when that is for one match only. */
  usualSetup: v.optional(SetupSchema),
  className: v.optional(v.string()),
  /** The ids of its latest matches, which a rename or a late answer reaches back into. */
  played: v.array(v.string()),
  locked: v.boolean(),
  /** How many teams the host has put everyone into. */
  teams: v.optional(CountSchema),
  /** Halves of the friendly names to give out, or null to let players choose. */
  aliases: v.nullable(AliasesSchema),
  seats: v.array(SeatSchema),
  nextSeat: CountSchema,
  match: v.nullable(MatchSchema),
  log: v.array(LogEntrySchema),
  /** The host's time at the last event, which is where a restart stops the clocks. */
  now: FiniteSchema,
});
export type Room = v.InferOutput<typeof RoomSchema>;

export function newRoom(code: string, setup: Setup, aliases: Aliases | null = null): Room {
  return {
    code,
    setup,
    aliases,
    played: [],
    locked: false,
    seats: [],
    nextSeat: 1,
    match: null,
    log: [],
    now: 0,
  };
}

export function isSeated(seat: Seat): boolean {
  return seat.status === 'here' || seat.status === 'away';
}

/** The name that the host knows the player by, whatever is shown. */
export function knownName({ givenName, typedName }: Seat): string {
  return givenName ?? typedName;
}

export function isBetweenMatches({ match }: Room): boolean {
  return !match || match.phase === 'final';
}

export function hasPlayed(match: Match | null, { id }: Seat): boolean {
  return !!match?.rounds.some(({ turns }) => turns.some(({ entrant }) => entrant === id));
}

/** It rises whenever the host takes an action in any of the rounds. */
export function actedIn(rounds: readonly RoomRound[]): number {
  return rounds.flatMap(({ turns }) => turns).reduce((sum, { acted }) => sum + acted, 0);
}

export function closedRounds({ rounds }: Match): RoomRound[] {
  return rounds.filter(({ status }) => status === 'closed');
}

export function roundId(match: Match, index: number): string {
  return `${match.id}-${index + 1}`;
}

export function matchOfRound(id: string): string {
  return id.replace(/-\d+$/, '');
}

export function classOf(room: Room): string {
  return (room.match ?? room).setup.classId;
}

export function currentRound(match: Match): RoomRound {
  return required(match.rounds.at(-1), 'round');
}

export function log(room: Room, event: LogEntry['event'], seat: Pick<Seat, 'name'>): void {
  const id = (room.log[0]?.id ?? 0) + 1;
  room.log = [{ id, event, name: seat.name }, ...room.log].slice(0, LOG_LENGTH);
}
