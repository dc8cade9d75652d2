import { CountSchema } from '../../core/schema.ts';
import type { Slot, Slots } from '../slots.ts';

/** When this device last downloaded a whole backup. */
export function lastBackup(slots: Slots): Slot<number> {
  return slots.json('backed-up-at', CountSchema);
}

/** When the backup was made whose import has begun, and has not ended. */
export function unfinishedImport(slots: Slots): Slot<number> {
  return slots.json('unfinished-import', CountSchema);
}
