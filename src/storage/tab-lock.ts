import * as v from 'valibot';
import { slot, type Slot } from './local.ts';

/** Only a tab that crashed or froze makes anyone wait this long. */
const ANSWER_MS = 900;

function markOf(name: string): Slot<boolean> {
  return slot(`lock/${name}`, v.boolean());
}

function channelOf(name: string): BroadcastChannel {
  return new BroadcastChannel(`twofour:lock/${name}`);
}

/** Whether a live tab holds it. Web Locks would need https, and a frozen tab would keep them. */
export async function isLocked(name: string): Promise<boolean> {
  if (!markOf(name).read()) return false;
  const channel = channelOf(name);
  const held = await new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data !== 'anyone?' && resolve(data !== 'free');
    channel.postMessage('anyone?');
    setTimeout(resolve, ANSWER_MS, false);
  });
  channel.close();
  return held;
}

/**
 * Takes something that only one tab may have. The tab that had it hears so through `lost`, at
 * once or when it wakes. Returns the function that gives it up.
 */
export function takeLock(name: string, lost: () => void): () => void {
  const mark = markOf(name);
  const channel = channelOf(name);
  const listening = new AbortController();
  const stop = (): void => {
    listening.abort();
    channel.close();
  };
  const free = (): void => {
    mark.write(undefined);
    channel.postMessage('free');
  };
  mark.write(true);
  channel.postMessage('taken');
  channel.onmessage = ({ data }) => {
    if (data === 'anyone?') channel.postMessage('mine');
    if (data !== 'taken') return;
    stop();
    lost();
  };
  addEventListener('pagehide', free, listening);
  addEventListener('pageshow', () => mark.write(true), listening);
  return () => {
    if (listening.signal.aborted) return;
    free();
    stop();
  };
}
