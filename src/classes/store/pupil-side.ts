import * as v from 'valibot';
import { fingerprint } from '../../core/random.ts';
import { parseValue } from '../../core/schema.ts';
import type { PupilSide } from '../../room/session/class-ports.ts';
import { deviceName, type DeviceStorage } from '../../storage/device.ts';
import { handInOf, homeworkAttempts } from '../rules/homework/attempt.ts';
import { handInPayload } from '../rules/homework/hand-in-link.ts';
import {
  digestOf,
  nextBatch,
  handInKey,
  TeacherNoteSchema,
  type PupilNote,
} from '../rules/homework/notes.ts';
import { ownLevel } from './own-level.ts';

/** The teacher's last note, if it left nothing to hand in, and what was finished here then. */
const SettledSchema = v.object({ digest: v.optional(v.string()), finished: v.string() });

/** Nothing leaves the device until a teacher has named the homework that it is for. */
export function pupilSide(storage: DeviceStorage): PupilSide {
  const { records, slots } = storage;
  const settled = slots.json('homework-settled', SettledSchema, 'tab');

  return async (_, received): Promise<PupilNote | undefined> => {
    const attempts = [...(await records.readAll(homeworkAttempts))].filter(
      ([, attempt]) => attempt.finished,
    );
    const finished = fingerprint(
      attempts.map(([id, { renames }]) => handInKey(id, renames)).join(),
    );
    const last = settled.read();
    if (received === undefined)
      return { type: 'ask', seen: last?.finished === finished ? last.digest : undefined };

    const note = parseValue(TeacherNoteSchema, received);
    if (!note) return undefined;
    const level = ownLevel(slots, note.classMark);
    if (level.read() !== note.level) level.write(note.level);

    const owed = new Map<string, string>();
    for (const [id, attempt] of attempts) {
      const handIn = handInOf(id, attempt, deviceName(storage));
      if (!handIn || !note.homework.includes(handIn.homework)) continue;
      const key = handInKey(handIn.attempt, handIn.renames);
      if (!note.held.includes(key)) owed.set(key, handInPayload(handIn));
      else if (!attempt.isReceived)
        void records.save(homeworkAttempts, id, { ...attempt, isReceived: true });
    }
    const batch = nextBatch(owed, note.after);
    settled.write({ digest: batch ? undefined : digestOf(note), finished });
    return batch;
  };
}
