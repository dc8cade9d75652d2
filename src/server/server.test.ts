import { once } from 'node:events';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { Directory } from './directory.ts';
import { LIMITS } from './limits.ts';
import { parseOptions } from './options.ts';
import { startServer } from './server.ts';

const HOST = 'twofour-12345678';
const guestId = (number = 0) => `${HOST}-${String(number).padStart(12, '0')}`;
const [TOKEN, OTHER] = ['a'.repeat(20), 'b'.repeat(20)];
const offer = {
  type: 'OFFER',
  dst: HOST,
  payload: {
    type: 'data',
    connectionId: 'c',
    serialization: 'raw',
    sdp: { type: 'offer', sdp: '' },
  },
};

let server;
afterEach(() => server?.stop().then(() => (server = undefined)));

async function start(flags = [], limits = {}) {
  server = await startServer(
    'public',
    parseOptions(['--port', '0', '--host', '127.0.0.1', ...flags]),
    { ...LIMITS, ...limits },
  );
}

const get = async (path) => (await fetch(`http://127.0.0.1:${server.address.port}/${path}`)).json();
const status = async (id = HOST) => (await get(`lookup?id=${id}`)).room;

async function connect(path, id, token = TOKEN, options) {
  const socket = new WebSocket(
    `ws://127.0.0.1:${server.address.port}/${path}?key=peerjs&id=${id}&token=${token}`,
    options,
  );
  socket.heard = [];
  socket.on('message', (data) => socket.heard.push(JSON.parse(data)));
  socket.closed = new Promise((resolve) => socket.on('close', resolve));
  socket.hears = (message) =>
    vi.waitFor(() => expect(socket.heard).toContainEqual(expect.objectContaining(message)), 10_000);
  await once(socket, 'open');
  return socket;
}

test.each([
  [['--port', 'x'], '--port takes a number'],
  [['--port', '70000'], '--port takes a number'],
  [['--prot', '1'], "Unknown option '--prot'"],
  [['--ice', 'example.org'], '--ice takes'],
  [['--ice', 'turn:example.org'], 'needs --turn-secret'],
  [['--cert', 'a.pem'], 'go together'],
])('the flags %j are refused', (flags, message) =>
  expect(() => parseOptions(flags)).toThrow(message),
);

test('config.json names this server alone, and the flags add ICE servers', async () => {
  await start();
  expect(await get('config.json')).toEqual({
    signalling: { url: './', key: 'peerjs', relay: true },
    iceServers: [],
  });
  await server.stop();
  await start(['--ice', 'stun:example.org', '--ice', 'turn:example.org', '--turn-user', 'me:a:b']);
  expect((await get('config.json')).iceServers).toEqual([
    { urls: 'stun:example.org' },
    { urls: 'turn:example.org', username: 'me', credential: 'a:b' },
  ]);
});

test('a malformed message closes only its own socket', async () => {
  await start();
  const [host, hostRelay] = await Promise.all(
    ['peerjs', 'relay'].map((path) => connect(path, HOST)),
  );
  const junk = [
    'hello',
    'null',
    '[]',
    '{"type":"OFFER","dst":{"toString":1}}',
    '{"type":"LEAVE"}',
    Buffer.from([1]),
    'x'.repeat(300_000),
    JSON.stringify({ ...offer, dst: 'twofour-00000000' }),
    JSON.stringify({ ...offer, payload: { ...offer.payload, serialization: 'binary' } }),
  ];
  for (const path of ['peerjs', 'relay']) {
    for (const [index, message] of junk.entries()) {
      const socket = await connect(path, guestId(index));
      socket.send(message);
      expect([4400, 1009, 1006]).toContain(await socket.closed);
    }
  }
  (await connect('peerjs', guestId(99))).send(JSON.stringify(offer));
  await host.hears({ type: 'OFFER', src: guestId(99) });
  expect(host.heard).toHaveLength(2);
  expect(hostRelay.readyState).toBe(WebSocket.OPEN);
});

test('a dropped host’s code is kept for its token, even past a half-open socket', async () => {
  await start();
  expect(await status()).toBe('unknown');
  const [stale, relay] = await Promise.all(['peerjs', 'relay'].map((path) => connect(path, HOST)));
  expect(await status()).toBe('open');
  relay.terminate();
  await expect.poll(status).toBe('away');
  await (await connect('peerjs', HOST, OTHER)).hears({ type: 'ID-TAKEN' });
  expect(await (await connect('relay', HOST, OTHER)).closed).toBe(4409);
  await (await connect('peerjs', HOST)).hears({ type: 'OPEN' });
  expect(await stale.closed).toBe(4410);
  (await connect('relay', HOST)).close(4000);
  await expect.poll(status).toBe('closed');
});

test('strange origins and ids, floods and too many sockets are refused', async () => {
  await start(['--origin', 'https://friend.example/'], { socketsPerAddress: 2 });
  await expect(
    connect('peerjs', HOST, TOKEN, { origin: 'https://stranger.example' }),
  ).rejects.toThrow('403');
  await expect(connect('peerjs', 'x'.repeat(3_000))).rejects.toThrow('400');
  await connect('relay', HOST, TOKEN, { origin: 'https://friend.example' });
  const flooder = await connect('peerjs', guestId());
  await expect(connect('peerjs', guestId(1))).rejects.toThrow('503');
  expect(await get('health')).toEqual({ status: 'ok', rooms: 1, sockets: 2 });
  for (let count = 0; count < 1_000; count++) flooder.send('{"type":"HEARTBEAT"}');
  expect(await flooder.closed).toBe(4429);
});

test('a class of 40 behind one address, with five typos each, meets no limit', async () => {
  await start();
  const host = await connect('relay', HOST);
  for (let pupil = 0; pupil < 40; pupil++) {
    for (let typo = 0; typo < 5; typo++)
      expect(await status(`twofour-${20_000_000 + pupil * 5 + typo}`)).toBe('unknown');
    await (await connect('peerjs', guestId(pupil))).hears({ type: 'OPEN' });
    (await connect('relay', guestId(pupil))).send(
      JSON.stringify({ type: 'data', guest: 0, text: `pupil ${pupil}` }),
    );
  }
  await host.hears({ text: 'pupil 39' });
  expect(new Set(host.heard.filter(({ text }) => text).map(({ guest }) => guest)).size).toBe(40);
});

describe('the directory', () => {
  test('limits guesses, but not retries or a room that the address has already reached', () => {
    const directory = new Directory({ ...LIMITS, guesses: 3 });
    for (const code of ['own', 'other']) directory.claim(code, TOKEN, 'host', 0);
    const ask = (code, now = 0) => directory.lookUp(code, 'school', now);
    expect(['own', 'a', 'a', 'a', 'b', 'c'].map((code) => ask(code))).not.toContain('limited');
    expect(['d', 'other', 'own'].map((code) => ask(code))).toEqual(['limited', 'limited', 'away']);
    directory.forgetOld(600_001);
    expect(ask('d', 600_001)).toBe('unknown');
  });

  test('frees a code after ten minutes', () => {
    const directory = new Directory(LIMITS);
    directory.claim('code', TOKEN, 'a', 0);
    directory.forgetOld(599_000);
    expect(directory.claim('code', OTHER, 'b', 599_000)).toBe('taken');
    directory.forgetOld(601_000);
    expect(directory.claim('code', OTHER, 'b', 601_000).token).toBe(OTHER);
  });
});
