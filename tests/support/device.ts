import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { vi } from 'vitest';
import { backupContents } from '../../src/app/settings/backup-contents.ts';
import { FIRST_FOLDER, FORMAT } from '../../src/core/record.ts';
import { GAMES, loadedRules } from '../../src/games/catalogue.ts';
import { fetchParts } from '../../src/net/parts.ts';
import { earlierRounds, openRooms } from '../../src/room/session/host/room-store.ts';
import { exportBackup } from '../../src/storage/backup/export.ts';
import { readBackupFile } from '../../src/storage/backup/file.ts';
import { Database } from '../../src/storage/database.ts';
import { openStorage } from '../../src/storage/device.ts';
import { openFolder } from '../../src/storage/folder.ts';
import { upgradeBackup } from '../../src/upgrades/backup.ts';
import { upgradeDatabase } from '../../src/upgrades/database.ts';
import { hasOldJournal, OLD_STORE } from '../../src/upgrades/places.ts';
import { castOfDevice } from '../../src/upgrades/players.ts';

let devices = 0;

/** Node has none. This one reads UTF-8 alone. */
globalThis.FileReader = class {
  async readAsText(file) {
    this.result = await file.text();
    this.onload();
  }
};

const upgradeWith = (slots, players) => async (write, has) => {
  const hasOldStore = await has(OLD_STORE);
  if (!hasOldStore && !hasOldJournal(slots)) return;
  const { kinds } = await loadBackupContents();
  const games = loadedRules();
  const types = [...kinds, openRooms(games), earlierRounds];
  const cast = castOfDevice(slots, players);
  await upgradeDatabase(write, slots, hasOldStore, { games, types, cast }, () => undefined);
};

/** A device with no browser. Each `openTab` is a fresh page on the same storage. */
export function fakeDevice(items = {}) {
  const name = `device-${devices++}`;
  const area = (held) => ({
    getItem: (key) => held[key] ?? null,
    setItem: (key, text) => (held[key] = text),
    removeItem: (key) => delete held[key],
    key: (index) => Object.keys(held)[index],
    get length() {
      return Object.keys(held).length;
    },
  });
  const database = new Database(name);
  return {
    name,
    items,
    database,
    plant: (key, value, store = 'progress') =>
      database.write([store], (all) => all.objectStore(store).put(value, key)),
    peek: (key, store = 'progress') =>
      database.read([store], (all) => all.objectStore(store).get(key)),
    /** Giving the same `tab` again makes it a reload. */
    openTab(tab = {}) {
      const areas = { device: area(items), tab: area(tab) };
      return openStorage(
        upgradeWith,
        name,
        (scope) => areas[scope],
        () => ({ postMessage() {}, close() {} }),
      );
    },
  };
}

export const firstPlayers = (storage) => openFolder(storage, FIRST_FOLDER);

/** A device that an earlier release has left, from a fixture. */
export async function oldDevice({ localStorage = {}, records = {}, 'set-aside': setAside = {} }) {
  const device = fakeDevice({ ...localStorage });
  const old = await openDB(device.name, 1, {
    upgrade(database) {
      const store = database.createObjectStore('records');
      for (const [key, value] of Object.entries(records)) store.put(value, key);
      const aside = database.createObjectStore('set-aside', { autoIncrement: true });
      for (const value of Object.values(setAside)) aside.add(value);
    },
  });
  old.close();
  return device;
}

/** `fails` picks the keys that can't be written. */
export function fillStorage(fails = () => true) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (fails(key)) throw new DOMException('Full', 'QuotaExceededError');
    return put.call(this, value, key);
  });
}

/** Everything that a backup holds, as Settings has it. */
export async function loadBackupContents() {
  await fetchParts(GAMES.flatMap(({ records, rules }) => [records, rules]));
  return backupContents();
}

/** As Settings reads a file. `records` are the lines of all its slices. */
export async function readBackup(...parts) {
  const read = await readBackupFile(new Blob(parts));
  const backup = read.format < FORMAT ? await upgradeBackup(read, loadedRules()) : read;
  const slices = [];
  for await (const slice of backup.slices) slices.push(slice);
  return { ...backup, slices, records: slices.flat() };
}

/** What a device exports, read back from the file. */
export async function exportedFrom(storage, contents) {
  return readBackup((await exportBackup(storage, contents, 0)).file);
}
