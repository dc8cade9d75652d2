import fc from 'fast-check';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { parseOptions } from './options.ts';
import { startServer } from './server.ts';

// The server runs in this process, so anything that would have ended it fails the run.

const FILES = {
  '/index.html': '<!doctype html><script type="module" src="./assets/_a-1.js"></script>',
  '/assets/_a-1.js': Array.from({ length: 2_000 }, (_, line) => `say(${line});`).join('\n'),
  '/icons/two four.png': 'not compressed',
  '/.nojekyll': '',
};
const SCRIPT = '/assets/_a-1.js';
const PRIVATE = 'never to be served';
const DECODE = { gzip: gunzipSync, br: brotliDecompressSync };

const scratch = mkdtempSync(join(tmpdir(), 'twofour-'));
const folder = join(scratch, 'dist');
const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
let server;

function write(path, bytes) {
  const file = join(folder, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, bytes);
  utimesSync(file, 1e9, 1e9);
}

function build() {
  for (const [path, text] of Object.entries(FILES)) {
    write(path, text);
    if (!/\.(html|js)$/.test(path)) continue;
    write(`${path}.gz`, gzipSync(text));
    write(`${path}.br`, brotliCompressSync(text));
  }
  write('/config.json', PRIVATE);
}

beforeAll(async () => {
  build();
  write('../outside.txt', PRIVATE);
  write('../dist-old/index.html', PRIVATE);
  server = await startServer(folder, parseOptions(['--port', '0', '--host', '127.0.0.1']));
});
afterEach(() => expect(logged.mock.calls.splice(0)).toEqual([]));
afterAll(async () => {
  await server.stop();
  rmSync(scratch, { recursive: true });
});

/** Unlike fetch, this sends the path and the headers as they are. */
function ask(path, headers = {}, method = 'GET') {
  return new Promise((resolve, reject) => {
    const target = { host: '127.0.0.1', port: server.address.port, agent: false };
    request({ ...target, path, method, headers }, (response) => {
      response.toArray().then((chunks) => {
        const bytes = Buffer.concat(chunks);
        const decode = bytes.length > 0 && DECODE[response.headers['content-encoding']];
        const text = String(decode ? decode(bytes) : bytes);
        resolve({ status: response.statusCode, headers: response.headers, text });
      }, reject);
    })
      .on('error', reject)
      .end();
  });
}

/** The first thing that the server says to these bytes, if anything. */
function sendRaw(text) {
  return new Promise((resolve) => {
    const socket = connect(server.address.port, '127.0.0.1');
    let heard = '';
    socket.on('data', (data) => (heard += data) && socket.destroy());
    socket.on('error', () => socket.destroy()).on('close', () => resolve(heard));
    socket.end(text, 'latin1');
  });
}

const joined = (pieces, separator = '') =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((some) => some.join(separator));
const oneOf = (...values) => fc.oneof(fc.constantFrom(...values), fc.string());

const methods = fc.constantFrom(
  ...'GET GET GET GET HEAD HEAD POST PUT DELETE OPTIONS TRACE PATCH PROPFIND'.split(' '),
);
const ODD_STEPS = [
  ...'/ / / .. . ../ %2e%2e %2f %5c \\ % %zz %00 %0a %c0%af %ff é ? # [ : @ * C: ;'.split(' '),
  ...'assets _a-1.js index.html .gz .br outside.txt dist-old config.json %63onfig.json'.split(' '),
  ...['health', 'lookup?id=', 'peerjs', 'x'.repeat(300)],
];
const oddPaths = fc.oneof(
  joined(ODD_STEPS).map((rest) => `/${rest}`),
  joined(ODD_STEPS, '/').map((rest) => `/${rest}`),
  fc.constantFrom('*', 'http://127.0.0.1/config.json', 'http://[/'),
);
const bound = fc.oneof(fc.constantFrom('', 0, 1, -1, 1e21, 'x'), fc.nat(30_000));
const ranges = fc
  .array(fc.tuple(bound, bound), { minLength: 1, maxLength: 3 })
  .map((pairs) => `bytes=${pairs.map((pair) => pair.join('-'))}`);
const dates = oneOf('Thu, 01 Jan 1970 00:00:00 GMT', 'Fri, 01 Jan 2100 00:00:00 GMT');
const headerSets = fc.record(
  {
    range: fc.oneof(ranges, oneOf('bytes', 'items=0-1')),
    'accept-encoding': oneOf('gzip', 'br', 'gzip, br', 'gzip;q=0', 'br;q=0, gzip', 'identity'),
    'if-none-match': oneOf('W/"old"', '"a", "b"'),
    'if-match': oneOf('*', '"old"'),
    'if-range': dates,
    'if-modified-since': dates,
    'if-unmodified-since': dates,
    'cache-control': oneOf('no-cache', 'max-age=0'),
    origin: oneOf('null', 'http://[', 'http://é'),
    'x-forwarded-for': oneOf(',', '127.0.0.1'),
  },
  { requiredKeys: [] },
);

test.each(['bytes=10-5', 'bytes=-100', 'bytes=0-0', 'bytes=99999-', 'bytes=0-1,5-9'])(
  'Range: %s gets the whole file, and is told so',
  async (range) => {
    for (const encoding of ['identity', 'gzip', 'br']) {
      const { status, headers, text } = await ask(SCRIPT, { range, 'accept-encoding': encoding });
      expect([status, text, headers['accept-ranges']]).toEqual([200, FILES[SCRIPT], 'none']);
      expect(headers['content-encoding'] ?? 'identity').toBe(encoding);
    }
  },
);

test('a file is sent whole and in an accepted encoding, whatever the headers', () =>
  fc.assert(
    fc.asyncProperty(
      methods,
      fc.constantFrom(...Object.keys(FILES)),
      headerSets,
      async (method, path, sent) => {
        const { status, headers, text } = await ask(encodeURI(path), sent, method);
        if (method !== 'GET' && method !== 'HEAD')
          return void expect([status, headers.allow]).toEqual([405, 'GET, HEAD']);
        if (sent['if-none-match']?.trim() === '*') return void expect(status).toBe(304);
        expect([status, text]).toEqual([200, method === 'GET' ? FILES[path] : '']);
        expect(headers['content-range']).toBeUndefined();
        const encoding = headers['content-encoding'];
        if (encoding) expect(sent['accept-encoding']).toMatch(RegExp(`\\*|${encoding}(?!;q=0)`));
        else expect(Number(headers['content-length'])).toBe(FILES[path].length);
      },
    ),
    { numRuns: 600 },
  ));

test('an odd path is refused, or gets what it plainly names', () =>
  fc.assert(
    fc.asyncProperty(methods, oddPaths, headerSets, async (method, path, sent) => {
      const { status, text } = await ask(path, sent, method);
      expect([200, 302, 304, 400, 403, 404, 405]).toContain(status);
      expect(text).not.toContain(PRIVATE);
      if (status !== 200 || method === 'HEAD') return;
      const name = decodeURIComponent(path.replace(/[?#].*/, '')).replace(/^\/$/, '/index.html');
      if (name in FILES) expect(text).toBe(FILES[name]);
      else expect(name).toMatch(/^\/(health|config\.json|index\.html\.(gz|br))$/);
    }),
    { numRuns: 800 },
  ));

test.each(['/../outside.txt', '/%2e%2e/outside.txt', '/..%2fdist-old/index.html', '//config.json'])(
  '%s is not found',
  async (path) => expect((await ask(path)).status).toBe(404),
);

test('no upgrade or malformed request stops the server', async () => {
  const query = `?key=peerjs&id=twofour-12345678&token=${'a'.repeat(20)}`;
  const handshake = [
    ...['Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13'],
    'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
  ].join('\r\n');
  const raw = (method, path, lines) => `${method} ${path} HTTP/1.1\r\nHost: x\r\n${lines}\r\n\r\n`;
  expect(await sendRaw(raw('GET', `/peerjs${query}`, handshake))).toMatch(/^HTTP\/1.1 101/);
  expect(await sendRaw(raw('GET', `//[/../../peerjs${query}`, handshake))).toMatch(
    /^HTTP\/1.1 404/,
  );

  const sockets = fc
    .tuple(fc.constantFrom('/peerjs', '/relay'), fc.constantFrom(query, query.replace('key', '')))
    .map((parts) => parts.join(''));
  const lines = [handshake, handshake, 'Expect: 100-continue', 'Expect: x', 'Content-Length: -1'];
  lines.push('Transfer-Encoding: chunked', 'Sec-WebSocket-Protocol: ,', 'Origin: \xff', ': ');
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(methods, fc.constantFrom('CONNECT', 'get', '')),
      fc.oneof(oddPaths, sockets, fc.constant(SCRIPT)),
      joined(lines, '\r\n'),
      fc.string({ unit: 'binary-ascii' }),
      async (method, path, headers, rest) =>
        void expect(await sendRaw(raw(method, path, headers) + rest)).not.toMatch(/^HTTP\/1.1 5/),
    ),
    { numRuns: 400 },
  );
  expect((await ask('/health')).status).toBe(200);
});

test('a tag stands for one encoding of one content', async () => {
  const { headers } = await ask('/');
  expect(headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    vary: 'Accept-Encoding',
  });
  const known = { 'if-none-match': `"other", ${headers.etag}` };
  expect(await ask('/', known)).toMatchObject({ status: 304, text: '' });
  expect((await ask('/', { ...known, 'accept-encoding': 'gzip' })).status).toBe(200);
  write('/index.html', FILES['/index.html'].replace('a-1', 'a-2'));
  expect((await ask('/', known)).status).toBe(200);
  build();
});

test('during a rebuild a file is whole or not found', async () => {
  let building = true;
  const seen = new Set();
  const readers = ['identity', 'gzip', 'br'].map(async (encoding) => {
    while (building) {
      for (const path of [SCRIPT, '/index.html']) {
        const { status, text } = await ask(path, { 'accept-encoding': encoding });
        seen.add(status === 200 && text !== FILES[path] ? 'wrong bytes' : status);
      }
    }
  });
  for (let round = 0; round < 8; round++) {
    rmSync(folder, { recursive: true });
    await sleep(15);
    mkdirSync(join(folder, 'assets'), { recursive: true });
    writeFileSync(join(folder, SCRIPT), FILES[SCRIPT].slice(0, 100 * round));
    await sleep(5);
    build();
    await sleep(120);
  }
  building = false;
  await Promise.all(readers);
  expect(seen).toEqual(new Set([200, 404]));
});

test.skipIf(process.platform === 'win32')('a file that can’t be read is a logged 500', async () => {
  symlinkSync('loop', join(folder, 'loop'));
  expect(await ask('/loop')).toMatchObject({ status: 500, text: '' });
  expect(logged.mock.calls.splice(0)).toEqual([[expect.stringContaining('ELOOP')]]);
});

test.each([
  ['/%23/homework/10aZ', '#/homework/10aZ'],
  ['/index.html%23/24/3-3-8-8%E3%80', '#/24/3-3-8-8%E3%80'],
  ['/%23%2Fhomework%2F10aZ', '#%2Fhomework%2F10aZ'],
  ['/%2523/join/12345678?host=a/b&game=24', '#/join/12345678?host=a/b&game=24'],
  ['/%23//example.org/', '#//example.org/'],
])('%s leads to its route, behind a proxy’s sub-path too', async (path, hash) => {
  const { status, headers } = await ask(path);
  expect(status).toBe(302);
  for (const site of ['https://school.test', 'https://school.test/maths'])
    expect(new URL(headers.location, site + path).href).toBe(`${site}/${hash}`);
});

test('a person at an address with no page is told what to do', async () => {
  write('/404.html', 'Copy the whole link');
  const { status, text } = await ask('/homework/10aZ', { accept: 'text/html' });
  expect([status, text]).toEqual([404, 'Copy the whole link']);
});
