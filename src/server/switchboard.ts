import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { parsePeerId, SecretSchema } from '../core/codes.ts';
import { CLOSE, RELAY_BEAT_MS } from '../core/relay.ts';
import { parseValue } from '../core/schema.ts';
import { callerAddress, isFromThisMachine, lanAddresses } from './addresses.ts';
import { makeConfig } from './config.ts';
import { Directory } from './directory.ts';
import { LIMITS, type Limits } from './limits.ts';
import { filterMessages } from './message-filter.ts';
import type { Options } from './options.ts';
import { relayGuest, relayHost, sendFrame } from './relay.ts';
import { refuseSignalling, Signalling } from './signalling.ts';

/** Who is at the far end of a socket. */
interface Client {
  id: string;
  code: string;
  isHost: boolean;
  token: string;
  address: string;
  isRelay: boolean;
  missedBeats: number;
}

/** Null for a path that isn't written plainly, which `peer` would read differently or throw on. */
function urlOf({ url: target = '' }: IncomingMessage): URL | null {
  if (!/^\/[\w.]+(\?|$)/.test(target)) return null;
  return new URL(`http://server${target}`);
}

/** Everything that rooms need from a server: config.json, look-ups, signalling and the relay. */
export class Switchboard {
  readonly #server: Server;
  readonly #options: Options;
  readonly #limits: Limits;
  readonly #directory: Directory;
  readonly #signalling: Signalling;
  readonly #handshakes: WebSocketServer;
  readonly #sockets = new Map<WebSocket, Client>();
  readonly #beats = setInterval(() => this.#beat(), RELAY_BEAT_MS);

  constructor(server: Server, options: Options, limits = LIMITS) {
    this.#server = server;
    this.#options = options;
    this.#limits = limits;
    this.#directory = new Directory(limits);
    this.#signalling = new Signalling(limits.sockets);
    this.#handshakes = new WebSocketServer({ noServer: true, maxPayload: limits.hostRelayBytes });
  }

  /** False when the request is for something else. */
  request(request: IncomingMessage, response: ServerResponse): boolean {
    const url = urlOf(request);
    const reply = (status: number, body: object): true => {
      const { origin } = request.headers;
      response.writeHead(status, {
        'Content-Type': 'application/json',
        'Cache-Control': 'no-store',
        ...(origin && this.#isAllowed(request) && { 'Access-Control-Allow-Origin': origin }),
      });
      response.end(JSON.stringify(body));
      return true;
    };
    const address = callerAddress(request, this.#options.trustProxy);
    switch (url?.pathname) {
      case '/health':
        return reply(200, {
          status: 'ok',
          rooms: this.#directory.openRooms,
          sockets: this.#sockets.size,
        });
      case '/config.json': {
        const scheme = this.#options.tls ? 'https' : 'http';
        const lan = isFromThisMachine(request, this.#options.trustProxy)
          ? lanAddresses(scheme, this.#server.address() as AddressInfo)
          : [];
        return reply(200, makeConfig(this.#options, lan));
      }
      case '/lookup': {
        const peer = parsePeerId(url.searchParams.get('id') ?? '');
        if (!this.#isAllowed(request))
          return reply(403, { error: 'This site may not use the server.' });
        if (!peer) return reply(400, { error: 'Not a room id.' });
        return reply(200, { room: this.#directory.lookUp(peer.code, address, performance.now()) });
      }
      default:
        return false;
    }
  }

  /** False when the socket is for something else. */
  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): boolean {
    const url = urlOf(request);
    if (url?.pathname !== '/peerjs' && url?.pathname !== '/relay') return false;
    const { id = '', token = '' } = Object.fromEntries(url.searchParams);
    const address = callerAddress(request, this.#options.trustProxy);
    const peer = parsePeerId(id);
    if (!this.#isAllowed(request)) refuseUpgrade(stream, '403 Forbidden');
    else if (!peer || !parseValue(SecretSchema, token)) refuseUpgrade(stream, '400 Bad Request');
    else if (this.#isFullFor(address)) refuseUpgrade(stream, '503 Service Unavailable');
    else {
      const isRelay = url.pathname === '/relay';
      const client = { ...peer, id, token, address, isRelay, missedBeats: 0 };
      this.#handshakes.handleUpgrade(request, stream, head, (socket) => {
        this.#watch(socket, client);
        this.#connect(socket, request, client);
      });
    }
    return true;
  }

  close(): void {
    clearInterval(this.#beats);
    for (const socket of this.#sockets.keys()) socket.terminate();
  }

  /** A browser always says which site it is on. Other programs could say anything. */
  #isAllowed({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || this.#options.origins.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host;
  }

  #isFullFor(address: string): boolean {
    const own = [...this.#sockets.values()].filter((client) => client.address === address);
    const { sockets, socketsPerAddress } = this.#limits;
    return this.#sockets.size >= sockets || own.length >= socketsPerAddress;
  }

  #connect(socket: WebSocket, request: IncomingMessage, client: Client): void {
    const { id, code, isHost, token, address, isRelay } = client;
    const limits = this.#limits;
    const now = performance.now();
    const room = isHost
      ? this.#directory.claim(code, token, address, now)
      : this.#directory.lookUp(code, address, now) === 'limited'
        ? 'limited'
        : this.#directory.room(code);
    if (typeof room === 'string') {
      if (!isRelay) return refuseSignalling(socket, room);
      return socket.close(room === 'taken' ? CLOSE.codeTaken : CLOSE.limited);
    }
    const relayBytes = isHost ? limits.hostRelayBytes : limits.guestRelayBytes;
    const onText = filterMessages(
      socket,
      isRelay ? relayBytes : limits.signalBytes,
      isHost ? limits.hostRate : limits.guestRate,
    );
    if (!isRelay) this.#signalling.accept(socket, onText, request, id, token);
    else if (isHost && room) relayHost(socket, onText, room);
    else relayGuest(socket, onText, room);
  }

  #watch(socket: WebSocket, client: Client): void {
    this.#sockets.set(socket, client);
    socket.on('pong', () => (client.missedBeats = 0));
    socket.on('error', () => socket.terminate());
    socket.on('close', () => this.#sockets.delete(socket));
  }

  #beat(): void {
    this.#directory.forgetOld(performance.now());
    for (const [socket, client] of this.#sockets) {
      if (
        ++client.missedBeats > this.#limits.missedBeats ||
        socket.bufferedAmount > this.#limits.backlogBytes
      ) {
        socket.terminate();
        continue;
      }
      socket.ping();
      if (client.isRelay) sendFrame(socket, { type: 'beat' });
    }
  }
}

export function refuseUpgrade(stream: Duplex, status: string): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}
