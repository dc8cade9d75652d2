import * as v from 'valibot';
import { DeviceSchema, SecretSchema } from '../../../core/codes.ts';
import { PlayerIdSchema } from '../../../core/players/player.ts';
import { VERDICTS } from '../../../core/game.ts';
import { MAX_NAME_UNITS } from '../../../core/players/names.ts';
import { MembersSchema } from '../../../core/players/teams.ts';
import { OutcomeSchema } from '../../../core/round.ts';
import { CountSchema, FiniteSchema } from '../../../core/schema.ts';
import { ClockSchema } from '../../../core/time/clock.ts';
import { Top10Schema } from '../../../matches/rules/top10-rows.ts';
import { InvitationSchema } from './invitation.ts';

/** It rises with any change to a message, or to a game's data in one. */
export const PROTOCOL_VERSION = 2;

export const BEAT_MS = 1_500;
/** Silence for this long means that the other end is gone. */
export const SILENCE_MS = 6_000;
/** As many of a racer's moves as fit one message. */
export const MAX_BATCH = 250;

/** The part of the handshake that every version must keep. */
export const AnyHelloSchema = v.object({ type: v.literal('hello'), version: CountSchema });

/**
 * `assume` joins as a player whom the device only offered, which a class's room refuses with `ask-who`.
 * `resume` never makes a new seat. `claim` asks the host for the seat of that name.
 */
export const INTENTS = ['join', 'assume', 'resume', 'claim'] as const;

const HelloSchema = v.object({
  ...AnyHelloSchema.entries,
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_UNITS)),
  secret: SecretSchema,
  intent: v.picklist(INTENTS),
  device: DeviceSchema,
  player: PlayerIdSchema,
  members: v.optional(MembersSchema),
});
export type Hello = v.InferOutput<typeof HelloSchema>;

/** Between a pupil's device and their teacher's. The room carries it unread. */
const NoteSchema = v.object({ type: v.literal('note'), note: v.unknown() });

export const ActionsSchema = v.object({
  round: v.pipe(v.string(), v.maxLength(64)),
  /** How many actions of this round come before these. */
  from: CountSchema,
  /** Each after what the round's clock read on the player's screen. */
  actions: v.array(v.tuple([CountSchema, v.unknown()])),
});
export type Actions = v.InferOutput<typeof ActionsSchema>;

export const GuestMessageSchema = v.variant('type', [
  HelloSchema,
  NoteSchema,
  v.object({ type: v.literal('act'), ...ActionsSchema.entries }),
  v.object({ type: v.literal('beat'), echo: FiniteSchema, behind: v.boolean() }),
  v.object({ type: v.literal('top10') }),
  v.object({ type: v.literal('level'), level: v.pipe(v.string(), v.maxLength(32)) }),
  /** Asks for the invitation, and takes no seat. */
  v.object({ type: v.literal('knock') }),
  v.object({ type: v.literal('leave') }),
]);
export type GuestMessage = v.InferOutput<typeof GuestMessageSchema>;

const StandingSchema = v.object({
  id: CountSchema,
  name: v.string(),
  rank: CountSchema,
  points: FiniteSchema,
  timeMs: FiniteSchema,
  away: v.boolean(),
  /** In the last round that closed. */
  last: v.nullable(OutcomeSchema),
});
export type Standing = v.InferOutput<typeof StandingSchema>;

/** What everyone sees. */
const RoomViewSchema = v.object({
  phase: v.picklist(['lobby', 'round', 'reveal', 'final']),
  game: v.string(),
  settings: v.unknown(),
  projector: v.boolean(),
  className: v.optional(v.string()),
  paused: v.boolean(),
  /** The match waits, because no guest can reach the host. */
  held: v.boolean(),
  connected: CountSchema,
  /** In a projector room, only the top five. */
  standings: v.array(StandingSchema),
  /** Best first, where the host has made teams. Their points are means. */
  teams: v.optional(
    v.array(
      v.object({ team: CountSchema, size: CountSchema, points: FiniteSchema, rank: CountSchema }),
    ),
  ),
  totalPoints: FiniteSchema,
  /** How many rounds the standings count. */
  played: CountSchema,
  /** The numbers of the rounds that count for nobody. */
  skipped: v.array(CountSchema),
  round: v.nullable(
    v.object({
      id: v.string(),
      number: CountSchema,
      of: CountSchema,
      deal: v.unknown(),
      /** The round's clock, or the wait for the next one. */
      clock: ClockSchema,
      /** Null until the round has closed. */
      reveal: v.unknown(),
    }),
  ),
});
export type RoomView = v.InferOutput<typeof RoomViewSchema>;

const YouSchema = v.object({
  id: CountSchema,
  name: v.string(),
  team: v.optional(CountSchema),
  points: FiniteSchema,
  /** Where everyone has a level. No other guest is told it. */
  level: v.optional(
    v.object({
      /** Null unless it is the player's own choice or the usual one: anyone can type a pupil's name. */
      id: v.nullable(v.string()),
      isChosen: v.boolean(),
      mayChoose: v.boolean(),
      isLate: v.boolean(),
    }),
  ),
  /** One for each round so far. Null where the player has none. */
  verdicts: v.array(v.nullable(v.picklist(VERDICTS))),
  turn: v.nullable(
    v.object({ progress: v.unknown(), outcome: v.nullable(OutcomeSchema), acted: CountSchema }),
  ),
  /** Once the match is over: the game's account of each of the player's own turns. */
  recap: v.optional(v.array(v.unknown())),
});
export type You = v.InferOutput<typeof YouSchema>;

const TallySchema = v.object({
  players: CountSchema,
  done: CountSchema,
  solved: CountSchema,
  live: v.unknown(),
});
export type Tally = v.InferOutput<typeof TallySchema>;

export const ViewSchema = v.object({ room: RoomViewSchema, you: YouSchema, tally: TallySchema });
export type View = v.InferOutput<typeof ViewSchema>;

const RefusalSchema = v.variant('reason', [
  v.object({ reason: v.literal('version'), hostVersion: CountSchema }),
  v.object({ reason: v.literal('name-taken'), suggestion: v.string(), claimable: v.boolean() }),
  v.object({
    reason: v.picklist([
      'ask-who',
      'bad-name',
      'full',
      'locked',
      'declined',
      'replaced',
      'no-seat',
      'closed',
    ]),
  }),
]);
export type Refusal = v.InferOutput<typeof RefusalSchema>;

/** The reply to actions for a round that is over. */
const TakenSchema = v.object({
  type: v.literal('taken'),
  round: v.string(),
  acted: CountSchema,
  /** Null if they don't count. */
  verdict: v.nullable(v.picklist(VERDICTS)),
});
export type Taken = v.InferOutput<typeof TakenSchema>;

/** `seq` rises along a link, and `at` is the host's time when it sent the message. */
const stamp = { seq: CountSchema, at: FiniteSchema };

export const HostMessageSchema = v.variant('type', [
  v.object({ type: v.literal('view'), ...stamp, view: ViewSchema }),
  /** Amends the view whose `seq` was `base`. */
  v.object({
    type: v.literal('update'),
    ...stamp,
    base: CountSchema,
    you: YouSchema,
    tally: TallySchema,
  }),
  v.object({ type: v.literal('waiting'), ...stamp, reason: v.picklist(['claim', 'removed']) }),
  /** Repeats the last `seq`, so that a guest notices what it missed. */
  v.object({ type: v.literal('beat'), ...stamp }),
  v.object({ type: v.literal('top10'), top10: Top10Schema }),
  TakenSchema,
  NoteSchema,
  v.object({ type: v.literal('invitation'), invitation: InvitationSchema }),
  v.object({ type: v.literal('goodbye'), refusal: RefusalSchema }),
]);
export type HostMessage = v.InferOutput<typeof HostMessageSchema>;
