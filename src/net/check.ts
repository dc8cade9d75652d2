import { hostPeerId, makeCode, makeSecret } from '../core/codes.ts';
import type { Link } from '../core/link.ts';
import { secureRandom } from '../core/random.ts';
import { CLOSE } from '../core/relay.ts';
import { loadConfig } from './config.ts';
import { answerCalls, dialDirect, openPeer } from './direct.ts';
import { dialRelay, hostRelay } from './relay.ts';
import { noLink, withDeadline } from './wait.ts';

type CheckState = 'running' | 'works' | 'fails' | 'absent';
export type Checks = Record<'signalling' | 'direct' | 'relay', CheckState>;

function echo(link: Link): void {
  link.listen({ message: (data) => link.send(String(data)), closed: () => undefined });
}

function roundTrip(link: Link, signal: AbortSignal): Promise<void> {
  return withDeadline<void>(
    { ms: 3_000, failure: 'unreachable', signal },
    (resolve, fail) => {
      link.listen({ message: () => resolve(), closed: () => fail('unreachable') });
      link.send('echo');
    },
    () => undefined,
  ).finally(link.close);
}

/** Opens a room of its own and calls it both ways. Throws a NetError if there is no config. */
export async function checkConnection(
  signal: AbortSignal,
  report: (found: Partial<Checks>) => void,
): Promise<void> {
  const config = await loadConfig(signal);
  const room = { code: makeCode(secureRandom), token: makeSecret(secureRandom) };
  const check = async (way: 'direct' | 'relay', run: Promise<void>): Promise<void> =>
    report({ [way]: (await run.catch(noLink)) === null ? 'fails' : 'works' });
  let introduced = false;
  const noteServer = (): void => {
    introduced = true;
    report({ signalling: 'works' });
  };

  const direct = async (): Promise<void> => {
    const peer = await openPeer(config, hostPeerId(room.code), room.token, signal);
    noteServer();
    answerCalls(peer, signal, echo);
    await dialDirect(config, room.code, signal)
      .then((link) => roundTrip(link, signal))
      .finally(() => peer.destroy());
  };
  const relay = async (): Promise<void> => {
    const socket = await hostRelay(config, room, signal, { link: echo, lost: () => undefined });
    noteServer();
    await dialRelay(config, room.code, signal)
      .then((link) => roundTrip(link, signal))
      .finally(() => socket.close(CLOSE.roomClosed));
  };

  await Promise.all([
    check('direct', direct()),
    config.signalling.relay ? check('relay', relay()) : report({ relay: 'absent' }),
  ]);
  if (!introduced) report({ signalling: 'fails' });
}
