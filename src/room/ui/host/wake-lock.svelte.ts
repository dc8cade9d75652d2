import { reportFailure } from '../../../core/failures.ts';
import { hasWakeLock } from './has-wake-lock.ts';

let wasRefused = $state(false);

export function screenMaySleep(): boolean {
  return wasRefused || !hasWakeLock(navigator);
}

async function askForLock(): Promise<WakeLockSentinel | undefined> {
  try {
    const lock = await navigator.wakeLock?.request('screen');
    wasRefused = false;
    return lock;
  } catch (error) {
    reportFailure('keeping the screen on', error);
    wasRefused = true;
    return undefined;
  }
}

/** Keeps the screen on, where the browser allows it. Returns the function that lets it sleep. */
export function keepAwake(): () => void {
  const listening = new AbortController();
  let held: Promise<WakeLockSentinel | undefined> | undefined;
  const request = async (): Promise<void> => {
    const lock = await held;
    if (document.hidden || listening.signal.aborted || (lock && !lock.released)) return;
    held = askForLock();
  };
  void request();
  // A browser drops the lock whenever the page is hidden, and WebKit grants one only after a tap.
  for (const type of ['visibilitychange', 'click', 'keyup'])
    document.addEventListener(type, request, listening);
  return () => {
    listening.abort();
    void held?.then((lock) => lock?.release());
  };
}
