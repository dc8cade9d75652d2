import * as v from 'valibot';
import type { Games } from '../../../core/game.ts';
import { parseName } from '../../../core/players/names.ts';
import { CountSchema } from '../../../core/schema.ts';

/** What anyone with the code may know of a room before taking a seat. It names no guest. */
export const InvitationSchema = v.object({
  /** A projector has no name. */
  host: v.nullable(v.string()),
  game: v.string(),
  /** A shared device then asks who is playing. */
  isClass: v.optional(v.literal(true)),
  /** A link doesn't carry these. */
  live: v.optional(v.object({ settings: v.unknown(), connected: CountSchema })),
});
export type Invitation = v.InferOutput<typeof InvitationSchema>;

/** Null unless it names a game that we have, and a host that a room would let in. */
export function checkInvitation(
  invitation: Invitation,
  games: Pick<Games, 'has'>,
): Invitation | null {
  if (!games.has(invitation.game)) return null;
  if (invitation.host === null) return invitation;
  const parsed = parseName(invitation.host);
  return 'name' in parsed && !parsed.name.includes('\ufffd')
    ? { ...invitation, host: parsed.name }
    : null;
}
