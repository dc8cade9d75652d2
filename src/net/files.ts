import { reportFailure, reporting } from '../core/failures.ts';

const RETRY_AFTER_MS = [300, 1_000, 2_000];
/** The wait after those, for a caller that asks for more tries. */
const LATER_MS = 5_000;
/** A request can hang for minutes. After this long the player is told, and can try afresh. */
const PATIENCE_MS = 20_000;
const PROBE_MS = 2_000;

/** The page's own script marks each tag whose file has failed. */
const FAILED = 'link[data-failed]';

/** Also replaces whatever a Wi-Fi login page left in the cache, and makes WebKit forget the failure. */
async function fetchAgain(url: string): Promise<void> {
  await fetch(url, { cache: 'reload' })
    .then((response) => response.blob())
    .catch(reporting('fetching a file again'));
}

async function mend(link: HTMLLinkElement): Promise<void> {
  await fetchAgain(link.href);
  link.remove();
}

async function retry<Value>(
  load: () => Promise<Value>,
  tries = RETRY_AFTER_MS.length + 1,
): Promise<Value> {
  for (let tried = 1; ; tried++) {
    try {
      await Promise.all([...document.querySelectorAll<HTMLLinkElement>(FAILED)].map(mend));
      return await load();
    } catch (error) {
      if (tried === tries) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS[tried - 1] ?? LATER_MS));
      // Only now, since WebKit also fails an import that is cut short by leaving the page.
      reportFailure('loading a file', error);
      const [named] = /https?:\S+\.js/.exec(String(error)) ?? [];
      if (named) await fetchAgain(named);
    }
  }
}

/** Every lazy import goes through this. It rejects only when several tries have failed. */
export function loadWithRetries<Value>(load: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('A file is taking too long to load.')), PATIENCE_MS);
    retry(load).then(resolve, reject);
  });
}

/** Resolves at the worker's first message. `signal` ends the worker, and then it never settles. */
export function loadWorker(
  Kind: new () => Worker,
  signal: AbortSignal,
  tries?: number,
): Promise<Worker> {
  const start = (resolve: (worker: Worker) => void, reject: (error: Error) => void): void => {
    if (signal.aborted) return;
    const worker = new Kind();
    signal.addEventListener('abort', () => worker.terminate());
    worker.onmessage = () => resolve(Object.assign(worker, { onmessage: null, onerror: null }));
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(`A worker did not start: ${event.message ?? 'its file failed to load'}`));
    };
  };
  return retry(() => new Promise(start), tries);
}

/**
 * The last resort, since older browsers remember a failed import for as long as the page lives. With
 * no network it does nothing: a reload would end a room that is still going.
 */
export async function reloadIfOnline(): Promise<void> {
  const request = new AbortController();
  setTimeout(() => request.abort(), PROBE_MS);
  try {
    await fetch('config.json', { cache: 'no-store', signal: request.signal });
    location.reload();
  } catch (error) {
    // A fetch fails with a TypeError when there is no network, and a DOMException when it times out.
    if (!(error instanceof TypeError || error instanceof DOMException))
      reportFailure('probing the network', error);
  }
}
