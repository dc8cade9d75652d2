import * as v from 'valibot';
import { CodeSchema, DeviceSchema, SecretSchema } from '../../../core/codes.ts';
import { PlayerIdSchema } from '../../../core/players/player.ts';
import { VERDICTS } from '../../../core/game.ts';
import { MembersSchema, type Party } from '../../../core/players/teams.ts';
import { CountSchema, FiniteSchema } from '../../../core/schema.ts';
import { ActionsSchema, INTENTS, ViewSchema } from '../protocol/protocol.ts';

/** All that a guest needs to carry on after a restart. */
export const TicketSchema = v.object({
  code: CodeSchema,
  name: v.string(),
  secret: SecretSchema,
  device: DeviceSchema,
  player: PlayerIdSchema,
  members: v.optional(MembersSchema),
  intent: v.picklist(INTENTS),
  /** The last that the host sent. It is soon replaced, so one that doesn't fit is no loss. */
  view: v.fallback(v.nullable(ViewSchema), null),
  /** Actions that the host has not yet confirmed, by round. The first `awaited` decide the result. */
  unsent: v.optional(v.array(v.object({ ...ActionsSchema.entries, awaited: CountSchema })), []),
  /** What became of an answer that reached the host after its round. It is shown during `shownIn`. */
  news: v.optional(
    v.object({
      round: v.string(),
      verdict: v.nullable(v.picklist(VERDICTS)),
      shownIn: v.optional(v.string()),
    }),
  ),
  /** What the clock of a continuous round read at this guest's last action. */
  lastAction: v.optional(v.object({ round: v.string(), elapsedMs: FiniteSchema })),
  /** The host's time minus this device's wall clock, when the host last spoke. */
  hostAheadMs: v.optional(FiniteSchema),
  /** A choice of level that the host has not yet confirmed. */
  level: v.optional(v.string()),
  /** The answer in the making, in the game's own words. */
  draft: v.optional(v.object({ round: v.string(), text: v.string() })),
});
export type Ticket = v.InferOutput<typeof TicketSchema>;

export function newTicket(
  code: string,
  { id: player, name, members }: Party,
  secret: string,
  intent: Ticket['intent'],
  device: string,
): Ticket {
  return {
    code,
    name,
    secret,
    intent,
    device,
    player,
    ...(members && { members }),
    view: null,
    unsent: [],
  };
}
