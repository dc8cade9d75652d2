import { loadWithRetries } from '../net/files.ts';
import type { Upgrade } from '../storage/database.ts';
import type { Slots } from '../storage/slots.ts';
import { hasOldJournal, hasOldSlots, OLD_STORE } from '../upgrades/places.ts';

// The code that turns an earlier release's data is fetched only by a device that has some.

const load = (): Promise<typeof import('./upgrade.ts')> =>
  loadWithRetries(() => import('./upgrade.ts'));

export function upgradeWith(slots: Slots): Upgrade {
  return async (write, has) => {
    const hasOldStore = await has(OLD_STORE);
    if (hasOldStore || hasOldJournal(slots))
      await (await load()).upgradeRecords(write, slots, hasOldStore);
  };
}

/** Slots are read with no wait, so this has to end before the first screen. */
export async function upgradeAnyOldSlots(slots: Slots): Promise<void> {
  if (hasOldSlots(slots)) (await load()).upgradeSlots(slots);
}
