import type { Slot, Slots } from '../../storage/slots.ts';

// What a pupil's device learns in a class's room.

/** Among a player's own slots: the level that the teacher last gave them. */
export function ownLevel(slots: Slots, classMark: string): Slot<string> {
  return slots.text(`class-level/${classMark}`);
}

/** Whether this browser has been there, at this address. Only then can homework hand itself in. */
export function beenInRoom(slots: Slots, classMark: string): Slot<string> {
  return slots.text(`class-room/${classMark}`);
}
