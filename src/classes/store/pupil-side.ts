import * as v from 'valibot';
import { fingerprint } from '../../core/random.ts';
import { parseValue } from '../../core/schema.ts';
import type { PupilSide } from '../../room/session/class-ports.ts';
import { deviceName, type DeviceStorage } from '../../storage/device.ts';
import { slotsIn } from '../../storage/folder.ts';
import { handInOf } from '../rules/homework/attempt.ts';
import { handInPayload } from '../rules/homework/hand-in-link.ts';
import { digestOf, nextBatch, TeacherNoteSchema, type PupilNote } from '../rules/homework/notes.ts';
import { classMarkIn } from '../rules/homework/task.ts';
import { noteStanding, readAttempts } from './attempts.ts';
import { beenInRoom, ownLevel } from './class-slots.ts';

/** The teacher's last note, if it left nothing to hand in, and what was finished here then. */
const SettledSchema = v.object({ digest: v.optional(v.string()), finished: v.string() });

/** Nothing leaves the device until a teacher has named the homework that it is for. */
export function pupilSide(
  storage: DeviceStorage,
  onreceived: (names: string[]) => void,
): PupilSide {
  const { players, slots } = storage;
  const settled = slots.json('homework-settled', SettledSchema, 'tab');

  return async (player, received): Promise<PupilNote | undefined> => {
    const attempts = (await readAttempts(storage)).filter(({ attempt }) => attempt.finished);
    const finished = fingerprint([player, ...attempts.map(({ id }) => id).sort()].join());
    const last = settled.read();
    if (received === undefined)
      return { type: 'ask', seen: last?.finished === finished ? last.digest : undefined };

    const note = parseValue(TeacherNoteSchema, received);
    if (!note) return undefined;
    const { folder } = players.find(player) ?? {};
    // A class that was merged with another has homework under both marks.
    for (const mark of new Set([note.classMark, ...note.homework.map(classMarkIn)])) {
      if (folder) ownLevel(slotsIn(slots, folder), mark).write(note.level);
      beenInRoom(slots, mark).write('yes');
    }

    const owed = new Map<string, string>();
    const names: string[] = [];
    for (const own of attempts) {
      const { id, attempt } = own;
      const handIn = handInOf(id, attempt, own.player, deviceName(storage));
      if (!handIn || !note.homework.includes(handIn.homework)) continue;
      const standing = note.removed.includes(handIn.attempt)
        ? 'removed'
        : note.held.includes(handIn.attempt) && 'received';
      if (!standing) owed.set(handIn.attempt, handInPayload(handIn));
      if (!standing || [standing, 'removed'].includes(attempt.standing)) continue;
      noteStanding(storage, own, standing);
      if (standing === 'received') names.push(attempt.name);
    }
    if (names.length > 0) onreceived([...new Set(names)]);
    const batch = nextBatch(owed, note.after);
    settled.write({ digest: batch ? undefined : digestOf(note), finished });
    return batch;
  };
}
