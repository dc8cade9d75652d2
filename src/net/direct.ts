import type { BufferedConnection, DataConnection, Peer, SerializerMapping } from 'peerjs';
import { guestPeerId, hostPeerId, makeSecret } from '../core/codes.ts';
import type { Config } from '../core/config.ts';
import { makeLink, type Link } from '../core/link.ts';
import { secureRandom } from '../core/random.ts';
import { loadWithRetries } from './files.ts';
import { NetError, noLink, withDeadline } from './wait.ts';

const SIGNALLING_MS = 6_000;
const CONNECT_MS = 8_500;

export function hasWebRtc(): boolean {
  return typeof globalThis.RTCPeerConnection === 'function';
}

export function loadPeerJs(): Promise<typeof import('peerjs')> {
  return loadWithRetries(() => import('peerjs'));
}

/**
 * The caller picks the serialiser, and all but the raw one stall or throw on malformed bytes.
 * PeerJS doesn't export that one, so this is its like, to stand in for the others.
 */
function onlyRaw(Connection: typeof BufferedConnection): SerializerMapping {
  class Raw extends Connection {
    readonly serialization = 'raw';
    protected _handleDataMessage({ data }: MessageEvent): void {
      this.emit('data', data);
    }
    protected _send(data: ArrayBuffer): void {
      this._bufferedSend(data);
    }
  }
  return { default: Raw, binary: Raw, 'binary-utf8': Raw, json: Raw };
}

/** Fails as `unreachable` in a browser with no WebRTC, which then never fetches PeerJS. */
export async function openPeer(
  config: Config,
  id: string,
  token: string,
  signal: AbortSignal,
): Promise<Peer> {
  if (!hasWebRtc()) throw new NetError('unreachable');
  const { Peer, BufferedConnection } = await loadPeerJs();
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
        serializers: onlyRaw(BufferedConnection),
      }));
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
