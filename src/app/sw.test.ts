import { afterEach, expect, test, vi } from 'vitest';

const SCOPE = 'https://example.org/twofour/';
const cacheOf = (stamp) => `twofour ${SCOPE} ${stamp}`;

afterEach(() => vi.unstubAllGlobals());

/** The worker of the release stamped `new`, on a device that has the one before. */
async function startWorker({ page = '', windows = [] }) {
  const listeners = {};
  const kept = new Map([cacheOf('old'), cacheOf('new')].map((name) => [name, new Map()]));
  vi.stubGlobal('self', {
    __WB_MANIFEST: [
      { url: 'index.html', revision: 'new' },
      { url: 'assets/svelte-1.js', revision: null },
      { url: 'assets/jschardet-2.js', revision: null },
    ],
    registration: { scope: SCOPE },
    clients: { get: async () => undefined, matchAll: async () => windows.map((id) => ({ id })) },
    addEventListener: (type, listener) => (listeners[type] = listener),
  });
  vi.stubGlobal('fetch', async () => new Response(page));
  vi.stubGlobal('caches', {
    open: async (name) => ({
      match: async (address) => kept.get(name).get(address),
      keys: async () => [...kept.get(name).keys()].map((url) => ({ url })),
      put: async (address, response) => kept.get(name).set(address, response),
    }),
    match: async () => new Response(page),
    keys: async () => [...kept.keys()],
    delete: async (name) => kept.delete(name),
  });
  vi.resetModules();
  await import('./sw.ts');
  const send = (type, event) =>
    new Promise((waitUntil) => listeners[type]({ ...event, waitUntil, respondWith() {} }));
  return { kept, send };
}

test.each([
  ['new', true],
  ['old', false],
])('a page stamped %s that names a current file: kept is %s', async (stamp, isKept) => {
  const page = `<meta name="build" content="${stamp}"><script src="./assets/svelte-1.js">`;
  const { kept, send } = await startWorker({ page });
  const [{ status }] = await Promise.allSettled([send('install')]);
  expect(status).toBe(isKept ? 'fulfilled' : 'rejected');
  expect(kept.get(cacheOf('new')).has(`${SCOPE}index.html`)).toBe(isKept);
});

test.each([
  [[], false],
  [['loading'], false],
  [['other'], true],
  [['loading', 'other'], true],
])('with the windows %j, the old files stay: %s', async (windows, stay) => {
  const { kept, send } = await startWorker({ windows });
  const request = { url: `${SCOPE}#/24`, method: 'GET', mode: 'navigate' };
  await send('fetch', { request, resultingClientId: 'loading' });
  expect([kept.has(cacheOf('old')), kept.has(cacheOf('new'))]).toEqual([stay, true]);
});

test('the reader of text files is kept once it is asked for, and then by each new version', async () => {
  const isKept = ({ kept }) => kept.get(cacheOf('new')).has(`${SCOPE}assets/jschardet-2.js`);
  const phone = await startWorker({ page: 'new' });
  await phone.send('install');
  expect(isKept(phone)).toBe(false);
  await phone.send('message', { data: 'keep-extras' });
  expect(isKept(phone)).toBe(true);

  const teacher = await startWorker({ page: 'new' });
  teacher.kept.get(cacheOf('old')).set(`${SCOPE}assets/jschardet-1.js`, new Response());
  await teacher.send('install');
  expect(isKept(teacher)).toBe(true);
});
