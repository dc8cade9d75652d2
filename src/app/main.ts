import { mount } from 'svelte';
import { reportFailure, reporting, watchFailures } from '../core/failures.ts';
import { commonWords, t } from '../i18n/common/index.ts';
import { language, startInLanguage } from '../i18n/text.svelte.ts';
import { findLanUrl } from '../net/config.ts';
import { afterFrame } from '../net/later.svelte.ts';
import { Players } from '../players/players.svelte.ts';
import { unfinishedImport } from '../storage/backup/notes.ts';
import { openStorage } from '../storage/device.ts';
import { isPlayerKey } from '../storage/player-list.ts';
import { guardAgainstSecondTaps } from '../ui/input/guard.ts';
import { shell } from '../ui/shell.svelte.ts';
import App from './App.svelte';
import { FailureLog } from './failure-log.ts';
import { install } from './install.svelte.ts';
import { Keeping } from './keeping.svelte.ts';
import { upgradeAnyOldSlots, upgradeWith } from './old-data.ts';
import { survivePageTranslation } from './page-translation.ts';
import { Preferences } from './preferences.svelte.ts';
import { returnToRoom } from './return-to-room.ts';
import { cleanAddress, loadPage } from './router.ts';
import '../ui/base.css';
import './starting.css';

/** The first screen gets the network to itself before the rest is fetched for offline use. */
const SETTLE_MS = 500;

const storage = openStorage(upgradeWith);
storage.records.isBlank = storage.slots.isEmpty() && !navigator.serviceWorker?.controller;
const failures = new FailureLog(storage.slots);
watchFailures((doing, error) => failures.add(doing, error));
addEventListener('error', ({ error, message }) => reportFailure('running', error ?? message));
addEventListener('unhandledrejection', ({ reason }) => reportFailure('running', reason));
shell.hash = shell.shownHash = cleanAddress();
addEventListener('hashchange', () => (shell.hash = cleanAddress()));

shell.findLanUrl = findLanUrl;
shell.updateApp = () => install.fetchAndUpdate();
shell.chosenLanUrl = storage.slots.text('lan-url').read();

async function start(): Promise<void> {
  const preferences = new Preferences(storage.slots);
  const services = { preferences, failures, keeping: new Keeping(storage) };
  storage.records.watch((event) => {
    if (event.type === 'trouble') shell.storageTrouble = event.trouble;
    if (event.type === 'damaged') shell.say(t.common.damaged, 8_000);
  });
  startInLanguage(preferences.values.language);
  const loading = Promise.all([
    loadPage(shell.shownHash).catch(reporting('loading a screen')),
    preferences.apply(),
  ]);
  await upgradeAnyOldSlots(storage).catch(reporting('upgrading'));
  const players = new Players(storage);
  addEventListener('storage', ({ key }) => isPlayerKey(key) && players.refresh());
  addEventListener('pageshow', () => players.refresh());
  void players.finishRemovals();
  const [first] = await loading;
  // With no words, the page's own message has to do.
  if (!commonWords.words[language()]) return void dispatchEvent(new Event('twofour:stuck'));
  dispatchEvent(new Event('twofour:started'));
  survivePageTranslation();
  guardAgainstSecondTaps();
  mount(App, {
    target: document.body,
    props: { storage, players, services, first },
  });
  shell.hasStarted = true;
  if (unfinishedImport(storage.slots).read() !== undefined)
    shell.say(t.common.importCutOff, 10_000);
  await afterFrame();
  storage.records.prepare();
  setTimeout(() => install.start(), SETTLE_MS);
  await returnToRoom(storage);
}

// The page sets this when the browser is too old, or the address has to be put right.
if (!('halted' in document.documentElement.dataset)) void start();
