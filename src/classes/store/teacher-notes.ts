import { parseValue } from '../../core/schema.ts';
import type { Allowance } from '../rules/homework/allowance.ts';
import {
  digestOf,
  MAX_WANTED,
  PupilNoteSchema,
  type TeacherNote,
} from '../rules/homework/notes.ts';
import { classMark } from '../rules/homework/task.ts';
import type { Classbook, SchoolClass } from './classbook.ts';
import { receive } from './hand-ins.ts';

/** The reply to a note from a seated pupil's device, if it has one. */
export async function answerNote(
  book: Classbook,
  opened: SchoolClass,
  device: string,
  level: string | undefined,
  received: unknown,
  allowance: Allowance,
): Promise<TeacherNote | undefined> {
  const note = parseValue(PupilNoteSchema, received);
  if (!note) return undefined;
  const { sets, handIns } = opened.homework;
  const held = handIns
    .filter(({ marked }) => marked.device === device)
    .slice(-MAX_WANTED)
    .map(({ within }) => within);
  const wanted: TeacherNote = {
    type: 'wanted',
    classMark: classMark(opened.id),
    homework: sets.slice(-MAX_WANTED).map(({ id }) => id),
    held,
    removed: sets.flatMap(({ removed }) => removed).slice(-MAX_WANTED),
    level,
  };
  if (note.type === 'ask') return note.seen === digestOf(wanted) ? undefined : wanted;
  // A batch that gets no reply is as good as lost on the way, so the device offers it again.
  if (!allowance.admits(note.payloads.length, Date.now())) return undefined;
  const results = await receive(book, note.payloads, Date.now(), opened.ids);
  const taken = results.flatMap((result) => ('problem' in result ? [] : result));
  // Only news is counted, or a backlog of refused hand-ins would keep out those behind it.
  allowance.spend(taken.filter(({ outcome }) => outcome !== 'repeated').length);
  const added = taken.map(({ attempt }) => attempt);
  return { ...wanted, held: [...held, ...added], after: note.upTo };
}
