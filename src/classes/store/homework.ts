import { makePlayer, type Player } from '../../matches/rules/player.ts';
import { deleteForGood } from '../../storage/deletions.ts';
import type { RecordStore } from '../../storage/records.ts';
import {
  assignments,
  markedIn,
  withoutPapers,
  type Assignment,
  type MarkedPaper,
} from '../rules/homework/assignment.ts';
import { classMark } from '../rules/homework/task.ts';

/** A class's homework, oldest first, and every hand-in. */
export interface ClassHomework {
  sets: (Assignment & { id: string })[];
  handIns: MarkedPaper[];
}

async function assignmentsOf(records: RecordStore, classId: string): Promise<Assignment[]> {
  const marked = await records.readAll(assignments, classMark(classId));
  return [...marked.values()]
    .filter((assignment) => assignment.classId === classId)
    .sort((a, b) => a.setAt - b.setAt);
}

export async function readHomework(records: RecordStore, classId: string): Promise<ClassHomework> {
  const all = await assignmentsOf(records, classId);
  return { sets: all.map((each) => ({ ...each, id: each.task.id })), handIns: markedIn(all) };
}

export function saveAssignment(records: RecordStore, assignment: Assignment): Promise<void> {
  const { savedAt, setAt, classId, task, papers, removed } = assignment;
  return records.save(
    assignments,
    task.id,
    { savedAt, setAt, classId, task, papers, removed },
    'now',
  );
}

export function deleteAssignments(
  records: RecordStore,
  doomed: readonly Assignment[],
  now: number,
): Promise<void> {
  const byId = doomed.map((assignment) => [assignment.task.id, assignment] as const);
  return deleteForGood(records, assignments, byId, now);
}

export async function eraseHomework(
  records: RecordStore,
  classId: string,
  now: number,
): Promise<void> {
  await deleteAssignments(records, await assignmentsOf(records, classId), now);
}

export async function eraseHandIns(
  records: RecordStore,
  classId: string,
  isDoomed: (player: Player) => boolean,
): Promise<void> {
  await Promise.all(
    (await assignmentsOf(records, classId)).map((assignment) => {
      const attempts = Object.entries(assignment.papers)
        .filter(([, { name, device }]) => isDoomed(makePlayer(name, device)))
        .map(([attempt]) => attempt);
      return attempts.length > 0 && saveAssignment(records, withoutPapers(assignment, attempts));
    }),
  );
}
