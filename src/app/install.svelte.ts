import { reportFailure, reporting } from '../core/failures.ts';
import { GAMES } from '../games/catalogue.ts';
import { t } from '../i18n/common/index.ts';
import { loadPart } from '../net/parts.ts';
import { shell } from '../ui/shell.svelte.ts';

const CHECK_MS = 60 * 60_000;
const FIRST_RETRY_MS = 2_000;
/** Each device waits for up to twice this, so that a class doesn't fetch all at once. */
const BUSY_WAIT_MS = 3_000;

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

function keepGamesOffline(): void {
  for (const { keepOffline } of GAMES)
    if (keepOffline)
      loadPart(keepOffline)
        .then((keep) => keep())
        .catch(reporting('fetching a game for offline use'));
}

/** Installing, working offline and updating. */
class Install {
  offlineReady = $state(false);
  /** A new version that has been fetched, and waits to be asked for. */
  waiting = $state.raw<ServiceWorker | null>(null);
  offer = $state.raw<InstallPrompt | null>(null);
  readonly installed = matchMedia('(display-mode: standalone)').matches;
  /** Safari has no prompt. An iPad calls itself a Mac. */
  readonly onIos =
    /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.offer = event as InstallPrompt;
    });
  }

  start(): void {
    const workers = navigator.serviceWorker;
    if (!import.meta.env.PROD || !workers) return;
    this.offlineReady = workers.controller !== null;
    workers.addEventListener('controllerchange', () => {
      // Home says so itself.
      if (!this.offlineReady && shell.hash.length > '#/'.length) shell.say(t.common.offlineReady);
      this.offlineReady = true;
    });
    addEventListener('appinstalled', keepGamesOffline);
    const check = (): void => {
      if (!document.hidden) void this.#check(FIRST_RETRY_MS);
    };
    document.addEventListener('visibilitychange', check);
    setInterval(check, CHECK_MS);
    void this.#check(FIRST_RETRY_MS);
  }

  async ask(): Promise<void> {
    await this.offer?.prompt();
    this.offer = null;
  }

  /** Other tabs stay as they are, on the old version's files. */
  update(): void {
    if (this.waiting?.state !== 'installed') return location.reload();
    navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
    this.waiting.postMessage('take-over');
  }

  /** For a player who can't go on without the new version, which may not have been fetched yet. */
  async fetchAndUpdate(): Promise<void> {
    const registration = await navigator.serviceWorker?.getRegistration();
    await registration?.update().catch(reporting('looking for an update'));
    const fetching = registration?.installing;
    if (fetching) await new Promise((resolve) => fetching.addEventListener('statechange', resolve));
    this.waiting = registration?.waiting ?? null;
    this.update();
  }

  /** Fetches the app for offline use, or a new version of it. After a failure it waits ever longer. */
  async #check(retryMs: number): Promise<void> {
    clearTimeout(this.#retry);
    if (!shell.isNetworkFree) {
      this.#retry = setTimeout(() => this.#check(retryMs), BUSY_WAIT_MS * (1 + Math.random()));
      return;
    }
    const retry = (error: unknown): void => {
      reportFailure('fetching the app for offline use', error);
      clearTimeout(this.#retry);
      this.#retry = setTimeout(() => this.#check(Math.min(retryMs * 2, CHECK_MS)), retryMs);
    };
    try {
      const registration = await navigator.serviceWorker.register('./sw.js');
      const look = (): void => {
        const { active, waiting, installing } = registration;
        if (active && waiting) this.waiting = waiting;
        if (installing)
          installing.onstatechange = () => {
            if (installing.state === 'redundant') retry('A file failed to load.');
            else look();
          };
      };
      registration.onupdatefound = look;
      look();
      if (registration.active) await registration.update();
      if (this.installed) keepGamesOffline();
    } catch (error) {
      retry(error);
    }
  }
}

export const install = new Install();
