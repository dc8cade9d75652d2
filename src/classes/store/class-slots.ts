import type { Slot, Slots } from '../../storage/slots.ts';

// What a pupil's device learns in a class's room.

/** The level that the teacher last gave one player. */
export function ownLevel(slots: Slots, classMark: string, player: string): Slot<string> {
  return slots.text(`class-level/${classMark}/${player}`);
}

/** Whether this browser has been there, at this address. Only then can homework hand itself in. */
export function beenInRoom(slots: Slots, classMark: string): Slot<string> {
  return slots.text(`class-room/${classMark}`);
}
