import { createContext } from 'svelte';
import { randomText, secureRandom } from '../core/random.ts';
import { Database, type Upgrade } from './database.ts';
import { Journal } from './journal.ts';
import { PlayerList } from './player-list.ts';
import { RecordStore } from './records.ts';
import { SaveQueue } from './save-queue.ts';
import { Slots, type Area, type Scope } from './slots.ts';
import { TabLocks, type Channel } from './tab-lock.ts';

/** All that this device keeps. The app opens it once, and passes it to what needs it. */
export interface DeviceStorage {
  records: RecordStore;
  slots: Slots;
  locks: TabLocks;
  players: PlayerList;
}

export function openStorage(
  upgradeWith?: (slots: Slots, players: PlayerList) => Upgrade,
  databaseName = 'twofour',
  areaOf = (scope: Scope): Area => (scope === 'tab' ? sessionStorage : localStorage),
  openChannel = (name: string): Channel => new BroadcastChannel(`twofour:${name}`),
): DeviceStorage {
  const slots = new Slots(areaOf);
  const players = new PlayerList(slots);
  const database = new Database(databaseName, upgradeWith?.(slots, players));
  const queue = new SaveQueue(new Journal(slots));
  const records = new RecordStore(database, queue, openChannel('records'));
  return {
    records,
    slots,
    players,
    locks: new TabLocks(slots, openChannel),
  };
}

/** A random name for this device, which no backup carries to another. */
export function deviceName({ slots }: Pick<DeviceStorage, 'slots'>): string {
  const slot = slots.text('device');
  const name = slot.read() ?? randomText(8, secureRandom);
  slot.write(name);
  return name;
}

/** How components get it. */
export const [useStorage, provideStorage] = createContext<DeviceStorage>();
