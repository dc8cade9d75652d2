/// <reference lib="webworker" />
import { wayToEscapedHash } from '../core/escaped-hash.ts';

declare const self: ServiceWorkerGlobalScope & {
  __WB_MANIFEST: { url: string; revision: string | null }[];
};

// Workbox's own worker deletes the old version's files when it takes over, which breaks any tab
// that still runs that version. Here each version has a cache, kept while a tab may need it.

const manifest = self.__WB_MANIFEST;
/** Larger than the rest of the app, so only a device that asks for them keeps them. */
const isExtra = ({ url }: { url: string }): boolean => url.includes('assets/jschardet');
const files = manifest.filter((file) => !isExtra(file));
/** The build writes this into the page too. */
const stamp = String(files.find(({ url }) => url === 'index.html')?.revision);
const prefix = `twofour ${self.registration.scope} `;
const cacheName = `${prefix}${stamp}`;
const addressOf = (path: string): string => new URL(path, self.registration.scope).href;
const addresses = new Set(files.map(({ url }) => addressOf(url)));

/** A Wi-Fi login page answers every request with 200 and itself, and a CDN may have an old page. */
async function isGenuine(address: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  if (!address.endsWith('.html')) return !response.headers.get('Content-Type')?.includes('html');
  return (await response.clone().text()).includes(stamp);
}

/** Keeps what it has got, so that another try on bad Wi-Fi has less to fetch. */
async function fillCache(wanted: typeof files): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    wanted.map(async ({ url, revision }) => {
      const address = addressOf(url);
      if (await cache.match(address)) return;
      // A file with no revision has its hash in its name, so the browser's copy is likely good.
      for (const mode of [revision ? 'reload' : 'default', 'reload'] as const) {
        const response = await fetch(address, { cache: mode });
        if (await isGenuine(address, response)) return cache.put(address, response);
      }
      throw new Error(`${url} is not what the app was built with.`);
    }),
  );
}

/** A device that kept the extras of one version keeps those of the next. */
async function install(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  await fillCache(kept.flat().some(isExtra) ? manifest : files);
}

/** Any window but the one that is loading this version may need an older one. */
async function dropOldCaches(loading: string): Promise<void> {
  // Chrome answers once the page has loaded, and by then the page that it replaces has gone.
  await self.clients.get(loading);
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  if (windows.some(({ id }) => id !== loading)) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  // Caches are listed oldest first, and a newer one belongs to a version that is waiting.
  await Promise.all(
    names.slice(0, Math.max(0, names.indexOf(cacheName))).map((name) => caches.delete(name)),
  );
}

/** A file that was left out of the offline copy joins it when it is first used. */
async function fetchAndKeep(address: string, request: Request): Promise<Response> {
  const response = await fetch(request);
  if (!addresses.has(address) && (await isGenuine(address, response))) {
    const copy = response.clone();
    // A full disk must not fail the request, so nothing waits for this.
    void caches.open(cacheName).then((cache) => cache.put(address, copy));
  }
  return response;
}

async function cached(address: string, request: Request): Promise<Response> {
  const response =
    (await caches.match(address, { cacheName, ignoreVary: true })) ??
    (await caches.match(address, { ignoreVary: true })) ??
    (await fetchAndKeep(address, request));
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected answer.
  return response.redirected ? new Response(response.body, response) : response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => {
  if (event.data === 'take-over') void self.skipWaiting();
  if (event.data === 'keep-extras') event.waitUntil(fillCache(manifest.filter(isExtra)));
});
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const way = request.mode === 'navigate' && wayToEscapedHash(request.url.replace(/#.*/, ''));
  if (way) return event.respondWith(Response.redirect(new URL(way, request.url).href));
  const address = request.url.replace(/[?#].*/, '').replace(/\/$/, '/index.html');
  if (
    request.method !== 'GET' ||
    !(addresses.has(address) || address.startsWith(addressOf('assets/')))
  )
    return;
  event.respondWith(cached(address, request));
  if (request.mode === 'navigate') event.waitUntil(dropOldCaches(event.resultingClientId));
});
