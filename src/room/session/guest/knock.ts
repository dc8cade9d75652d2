import type { Games } from '../../../core/game.ts';
import { MAX_HOST_MESSAGE } from '../../../core/relay.ts';
import { parseJson } from '../../../core/schema.ts';
import { noLink } from '../../../net/wait.ts';
import { checkInvitation, type Invitation } from '../../rules/protocol/invitation.ts';
import { HostMessageSchema, type GuestMessage } from '../../rules/protocol/protocol.ts';
import type { Network, Time } from '../ports.ts';

/** A locked room never answers. */
const PATIENCE_MS = 5_000;
const AGAIN_MS = 1_000;

/** Asks a room whose it is and what it plays, and hangs up. Null if it can't be learnt. */
export async function knock(
  code: string,
  {
    games,
    network,
    time,
  }: { games: Pick<Games, 'has'>; network: Pick<Network, 'callOwnServer'>; time: Time },
  signal: AbortSignal,
): Promise<Invitation | null> {
  const link = await network.callOwnServer(code, signal).catch(noLink);
  if (!link) return null;
  const ask = (): void => link.send(JSON.stringify({ type: 'knock' } satisfies GuestMessage));
  const stops = [time.every(AGAIN_MS, ask), () => link.close()];
  const invitation = await new Promise<Invitation | null>((resolve) => {
    const giveUp = (): void => resolve(null);
    if (signal.aborted) return giveUp();
    signal.addEventListener('abort', giveUp);
    stops.push(time.after(PATIENCE_MS, giveUp));
    link.listen({
      message(data) {
        const message = parseJson(HostMessageSchema, data, MAX_HOST_MESSAGE);
        if (message?.type === 'invitation') resolve(checkInvitation(message.invitation, games));
      },
      closed: giveUp,
    });
    ask();
  });
  for (const stop of stops) stop();
  return invitation;
}
