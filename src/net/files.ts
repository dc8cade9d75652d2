import { reportFailure, reporting } from '../core/failures.ts';
import { isOnline } from './probe.ts';

const RETRY_AFTER_MS = [300, 1_000, 2_000];
/** A request can hang for minutes. After this long the player is told, and can try afresh. */
const PATIENCE_MS = 20_000;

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

async function retry<Value>(load: () => Promise<Value>, waits: readonly number[]): Promise<Value> {
  try {
    await Promise.all([...document.querySelectorAll<HTMLLinkElement>(FAILED)].map(mend));
    return await load();
  } catch (error) {
    const [ms, ...later] = waits;
    if (ms === undefined) throw error;
    reportFailure('loading a file', error);
    await new Promise((resolve) => setTimeout(resolve, ms));
    const [named] = /https?:\S+\.js/.exec(String(error)) ?? [];
    if (named) await fetchAgain(named);
    return retry(load, later);
  }
}

/** Every lazy import goes through this. It rejects only when several tries have failed. */
export function loadWithRetries<Value>(load: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, PATIENCE_MS, new Error('A file is taking too long to load.'));
    retry(load, RETRY_AFTER_MS).then(resolve, reject);
  });
}

/**
 * The last resort, since older browsers remember a failed import for as long as the page lives. With
 * no network it does nothing: a reload would end a room that is still going.
 */
export async function reloadIfOnline(): Promise<void> {
  if (await isOnline()) location.reload();
}
