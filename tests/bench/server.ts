import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { AppServer } from '../support/server.ts';
import { percentile, report } from './report.ts';

/** A host holds two sockets, and each of its guests is relayed, which is the costly way. */
const [SOCKETS_A_ROOM, JOINS] = [25, 200];

const server = await new AppServer(['--trust-proxy', '--host', '127.0.0.1']).start();
const sockets = [];
const codes = [];
let guests = 0;

async function connect(path, code, id) {
  const socket = new WebSocket(
    `${server.url.replace('http', 'ws')}${path}id=${id}&token=${'t'.repeat(20)}`,
    {
      origin: new URL(server.url).origin,
      // A room to an address, as from many schools behind a proxy.
      headers: { 'X-Forwarded-For': `10.1.${Math.floor(code / 250) % 250}.${code % 250}` },
    },
  );
  await once(socket, 'message');
  return socket;
}

const connectGuest = (code) =>
  connect('relay?', code, `twofour-${code}-${String(++guests).padStart(12, '0')}`);

async function openRoom() {
  const code = 10_000_000 + codes.length;
  const relay = await connect('relay?', code, `twofour-${code}`);
  relay.on('message', (text) => JSON.parse(text).type === 'data' && relay.send(String(text)));
  sockets.push(relay, await connect('peerjs?key=peerjs&', code, `twofour-${code}`));
  sockets.push(
    ...(await Promise.all(Array.from({ length: SOCKETS_A_ROOM - 2 }, () => connectGuest(code)))),
  );
  codes.push(code);
}

/** The look-up, the socket, and a hello there and back. */
async function timeJoin(code) {
  const start = performance.now();
  await (await fetch(`${server.url}lookup?id=twofour-${code}`)).json();
  const socket = await connectGuest(code);
  socket.send(JSON.stringify({ type: 'data', guest: 0, text: 'hello' }));
  await new Promise((resolve) =>
    socket.on('message', (text) => text.includes('hello') && resolve()),
  );
  socket.close();
  return performance.now() - start;
}

const megabytes = () =>
  /VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${server.process.pid}/status`, 'utf8'))[1] / 1024;

try {
  report('No sockets, resident memory', megabytes(), 'MB');
  for (const count of [500, 5_000]) {
    while (sockets.length < count) await openRoom();
    // The players' beats, which a real room sends all the time.
    const beat = JSON.stringify({ type: 'data', guest: 0, text: 'beat' });
    const beats = sockets
      .filter((_, index) => index % SOCKETS_A_ROOM >= 2)
      .map((socket, index) => setInterval(() => socket.send(beat), 1_400 + (index % 200)));
    const times = [];
    for (let join = 0; join < JOINS; join++) {
      times.push(await timeJoin(codes[join % codes.length]));
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    beats.forEach(clearInterval);
    const health = await (await fetch(`${server.url}health`)).json();
    if (health.sockets < count) throw new Error(`Only ${health.sockets} sockets stayed open.`);
    report(`${count} sockets, resident memory`, megabytes(), 'MB');
    report(`${count} sockets, a join, median`, percentile(times, 0.5), 'ms');
    report(`${count} sockets, a join, p95`, percentile(times, 0.95), 'ms');
  }
} finally {
  for (const socket of sockets) socket.terminate();
  await server.stop();
}
