import type { DataConnection, Peer, SerializerMapping } from 'peerjs';
import { guestPeerId, hostPeerId, makeSecret } from '../core/codes.ts';
import type { Config } from '../core/config.ts';
import { required } from '../core/failures.ts';
import { makeLink, type Link } from '../core/link.ts';
import { secureRandom } from '../core/random.ts';
import { loadWithRetries } from './files.ts';
import { noLink, withDeadline } from './wait.ts';

const SIGNALLING_MS = 6_000;
const CONNECT_MS = 8_500;

export function hasWebRtc(): boolean {
  return typeof globalThis.RTCPeerConnection === 'function';
}

export function loadPeerJs(): Promise<{ Peer: typeof Peer }> {
  return loadWithRetries(() => import('peerjs'));
}

export async function openPeer(
  config: Config,
  id: string,
  token: string,
  signal: AbortSignal,
): Promise<Peer> {
  const { Peer } = await loadPeerJs();
  const url = new URL(config.signalling.url);
  const secure = url.protocol === 'https:';
  let peer: Peer | undefined;
  return withDeadline<Peer>(
    { ms: SIGNALLING_MS, failure: 'no-server', signal },
    (resolve, fail) => {
      const opening = (peer = new Peer(id, {
        host: url.hostname,
        port: Number(url.port) || (secure ? 443 : 80),
        path: url.pathname,
        secure,
        key: config.signalling.key,
        token,
        config: { iceServers: config.iceServers },
      }));
      // The caller picks the serialiser, and the others stall or throw on malformed bytes.
      // PeerJS doesn't export the raw one, so it can only be had from an instance.
      const serializers = (opening as unknown as { _serializers: SerializerMapping })._serializers;
      const raw = required(serializers.raw, 'raw serialiser');
      for (const name of Object.keys(serializers)) serializers[name] = raw;
      opening.on('open', () => resolve(opening));
      opening.on('error', ({ type }) =>
        fail(
          type === 'unavailable-id'
            ? 'taken'
            : type === 'browser-incompatible'
              ? 'unreachable'
              : 'no-server',
        ),
      );
    },
    () => peer?.destroy(),
  );
}

function linkOver(connection: DataConnection, close: () => void): Link {
  const end = makeLink('direct', { send: (text) => void connection.send(text), close });
  connection.on('data', end.message).on('close', end.closed).on('error', end.closed);
  return end.link;
}

/** Hands over each guest's link once it is open. */
export function answerCalls(peer: Peer, signal: AbortSignal, onLink: (link: Link) => void): void {
  peer.on('call', (call) => call.close());
  peer.on('connection', (connection) => {
    const close = (): void => connection.close();
    withDeadline<Link>(
      { ms: CONNECT_MS * 2, failure: 'unreachable', signal },
      (resolve) => connection.on('open', () => resolve(linkOver(connection, close))),
      // A page may hold only so many connections, so an abandoned one is closed.
      close,
    ).then(onLink, noLink);
  });
}

export async function dialDirect(config: Config, code: string, signal: AbortSignal): Promise<Link> {
  const peer = await openPeer(
    config,
    guestPeerId(code, secureRandom),
    makeSecret(secureRandom),
    signal,
  );
  const close = (): void => peer.destroy();
  return withDeadline<Link>(
    { ms: CONNECT_MS, failure: 'unreachable', signal },
    (resolve, fail) => {
      peer.on('error', ({ type }) => fail(type === 'peer-unavailable' ? 'unknown' : 'unreachable'));
      const connection = peer.connect(hostPeerId(code), { reliable: true, serialization: 'raw' });
      connection.on('error', () => fail('unreachable'));
      connection.on('open', () => {
        resolve(linkOver(connection, close));
        // The introduction is over, so the server need not hold a socket for this guest.
        peer.disconnect();
      });
    },
    close,
  );
}
