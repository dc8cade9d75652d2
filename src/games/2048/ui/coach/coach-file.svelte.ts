// What the coach has learnt is far larger than the app. It has a cache of its own, which outlives a release.

import { reporting } from '../../../../core/failures.ts';

/** The build fills it in. */
declare const COACH_FILE: { bytes: number; revision: string };

export const { revision: COACH_REVISION, bytes: COACH_BYTES } = COACH_FILE;
/** A slow download goes on for as long as anything arrives. */
const PATIENCE_MS = 20_000;

const address = new URL(`coach.bin?${COACH_REVISION}`, location.href).href;

/** The share that has arrived, while it is being fetched. */
export const fetching = $state<{ share: number | null }>({ share: null });
let underWay: Promise<ArrayBuffer> | undefined;

/** Over plain http there is none, and the browser's own cache has to do. */
async function openCache(): Promise<Cache | undefined> {
  const name = `twofour-coach ${new URL('.', location.href)}`;
  return globalThis.caches?.open(name).catch(reporting('opening the coach’s cache'));
}

async function keep(file: ArrayBuffer): Promise<void> {
  const cache = await openCache();
  for (const old of (await cache?.keys()) ?? []) await cache?.delete(old);
  await cache?.put(address, new Response(file));
}

async function download(cache: RequestCache): Promise<ArrayBuffer> {
  const request = new AbortController();
  const giveUpLater = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => request.abort(), PATIENCE_MS);
  let timer = giveUpLater();
  fetching.share = 0;
  try {
    const response = await fetch(address, { cache, signal: request.signal, priority: 'low' });
    const reader = response.ok && response.body?.getReader();
    if (!reader) throw new Error(`The coach’s file was answered with ${response.status}.`);
    const parts: BlobPart[] = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(timer);
      timer = giveUpLater();
      parts.push(part.value);
      fetching.share += part.value.length / COACH_BYTES;
    }
    const file = await new Blob(parts).arrayBuffer();
    if (file.byteLength === COACH_BYTES) await keep(file).catch(reporting('keeping the coach'));
    return file;
  } finally {
    clearTimeout(timer);
    [fetching.share, underWay] = [null, undefined];
  }
}

/** From the cache, or else fetched and kept. A fetch goes on if the player leaves the screen. */
export async function coachFile(): Promise<ArrayBuffer> {
  const kept = await (await openCache())?.match(address);
  return kept ? kept.arrayBuffer() : (underWay ??= download('default'));
}

/** In place of one that was refused. */
export async function freshCoachFile(): Promise<ArrayBuffer> {
  await (await openCache())?.delete(address);
  return (underWay ??= download('reload'));
}
