import { loadWithRetries } from '../net/files.ts';
import type { Upgrade } from '../storage/database.ts';
import type { DeviceStorage } from '../storage/device.ts';
import type { PlayerList } from '../storage/player-list.ts';
import type { Slots } from '../storage/slots.ts';
import { hasOldJournal, hasOldSlots, OLD_STORE } from '../upgrades/places.ts';

// The code that turns an earlier release's data is fetched only by a device that has some.

const load = (): Promise<typeof import('./upgrade.ts')> =>
  loadWithRetries(() => import('./upgrade.ts'));

export function upgradeWith(slots: Slots, players: PlayerList): Upgrade {
  return async (write, has) => {
    const hasOldStore = await has(OLD_STORE);
    if (hasOldStore || hasOldJournal(slots))
      await (await load()).upgradeRecords(write, slots, players, hasOldStore);
  };
}

/** Slots are read with no wait, so this has to end before the first screen. */
export async function upgradeAnyOldSlots({ slots, players }: DeviceStorage): Promise<void> {
  if (hasOldSlots(slots)) (await load()).upgradeSlots(slots, players);
}
