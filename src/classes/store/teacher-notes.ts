import { parseValue } from '../../core/schema.ts';
import type { Player } from '../../room/rules/results/player.ts';
import { Allowance } from '../rules/homework/allowance.ts';
import {
  digestOf,
  MAX_WANTED,
  PupilNoteSchema,
  receiptOf,
  type TeacherNote,
} from '../rules/homework/notes.ts';
import { classMark } from '../rules/homework/task.ts';
import type { Classbook, SchoolClass } from './classbook.ts';
import { receive } from './hand-ins.ts';

const allowances = new WeakMap<Classbook, Map<Player['device'], Allowance>>();

function allowanceOf(book: Classbook, { device }: Player): Allowance {
  const byDevice = allowances.get(book) ?? new Map<Player['device'], Allowance>();
  const allowance = byDevice.get(device) ?? new Allowance();
  allowances.set(book, byDevice.set(device, allowance));
  return allowance;
}

/** The reply to a note from a seated pupil's device, if it has one. */
export async function answerNote(
  book: Classbook,
  opened: SchoolClass,
  player: Player,
  level: string | undefined,
  received: unknown,
): Promise<TeacherNote | undefined> {
  const note = parseValue(PupilNoteSchema, received);
  if (!note) return undefined;
  const { sets, handIns } = opened.homework;
  const held = handIns
    .filter(({ paper }) => paper.device === player.device)
    .slice(-MAX_WANTED)
    .map(({ attempt, paper }) => receiptOf(attempt, paper.renames));
  const wanted: TeacherNote = {
    type: 'wanted',
    classMark: classMark(opened.id),
    homework: sets.slice(-MAX_WANTED).map(({ id }) => id),
    held,
    level,
  };
  if (note.type === 'ask') return note.seen === digestOf(wanted) ? undefined : wanted;
  const allowance = allowanceOf(book, player);
  // A batch that gets no reply is as good as lost on the way, so the device offers it again.
  if (!allowance.admits(note.payloads.length, Date.now())) return undefined;
  const receipts = await receive(book, note.payloads, Date.now(), opened.id);
  const taken = receipts.flatMap((receipt) => ('problem' in receipt ? [] : receipt));
  // Only news is counted, or a backlog of refused hand-ins would keep out those behind it.
  allowance.spend(taken.filter(({ outcome }) => outcome !== 'repeated').length);
  const added = taken.map(({ attempt, paper }) => receiptOf(attempt, paper.renames));
  return { ...wanted, held: [...held, ...added], after: note.upTo };
}
