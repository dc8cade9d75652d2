import type { Slots } from '../storage/slots.ts';

// Where the earlier releases kept things. Every start looks here, so this file loads no other.

export const OLD_STORE = 'records';

/** By the start of their slots' names: the start of their records' keys. */
export const OLD_JOURNALS = { 'unsaved/': '', '2048-tail/': '2048-game/' };

export const OLD_NAME_SLOT = 'name';
/** These were the device's, and are now each player's. */
export const OLD_OWN_SLOTS = ['24-mode', '2048-variant'];

export function oldOwnSlots(slots: Slots): string[] {
  return [...OLD_OWN_SLOTS, ...slots.names('class-level/').map((mark) => `class-level/${mark}`)];
}

/** A tab of an earlier release that is still open goes on writing there. */
export function hasOldJournal(slots: Slots): boolean {
  return Object.keys(OLD_JOURNALS).some(
    (prefix) => slots.names(prefix).length + slots.names(prefix, 'tab').length > 0,
  );
}

export function hasOldSlots(slots: Slots): boolean {
  const isOld = (name: string): boolean =>
    /"(board|outbox)":[^[]/.test(slots.text(name).read() ?? '');
  const names = [
    'room-choices',
    'host-ticket',
    ...slots.names('ticket/').map((id) => `ticket/${id}`),
  ];
  const gone = ['last-backup', OLD_NAME_SLOT, ...oldOwnSlots(slots)];
  return names.some(isOld) || gone.some((name) => slots.text(name).read() !== undefined);
}
