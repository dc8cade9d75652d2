import { CLASS_PARTS } from '../classes/routes.ts';
import { resumeRoom } from '../room/routes.ts';
import { Visits } from '../room/session/visits.ts';
import type { DeviceStorage } from '../storage/device.ts';

/** When the app opens: goes back to a room that no live tab is in. */
export async function returnToRoom(storage: DeviceStorage): Promise<void> {
  const opened = location.hash;
  const atHome = opened.length <= '#/'.length;
  const visits = new Visits(storage.slots);
  for (const { lock, hash } of visits.fresh(Date.now())) {
    // On another screen, only a room that this very tab was in carries on behind it.
    if ((!atHome && lock !== visits.ownLock.read()) || (await storage.locks.isHeld(lock))) continue;
    if (atHome && location.hash === opened) return void (location.hash = hash);
    return resumeRoom(storage, CLASS_PARTS, hash);
  }
}
