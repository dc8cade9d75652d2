import { deleteForGood } from '../../storage/deletions.ts';
import type { RecordStore } from '../../storage/records.ts';
import {
  assignments,
  handInsOf,
  type Assignment,
  type ReceivedHandIn,
} from '../rules/homework/assignment.ts';
import { classMark } from '../rules/homework/task.ts';

/** A class's homework, oldest first, and every hand-in. */
export interface ClassHomework {
  sets: (Assignment & { id: string })[];
  handIns: ReceivedHandIn[];
}

export async function readHomework(
  records: RecordStore,
  classIds: readonly string[],
): Promise<ClassHomework> {
  const read = await Promise.all(classIds.map((id) => records.readAll(assignments, classMark(id))));
  const all = read
    .flatMap((each, place) =>
      [...each.values()].filter(({ classId }) => classId === classIds[place]),
    )
    .sort((a, b) => a.setAt - b.setAt);
  return { sets: all.map((each) => ({ ...each, id: each.task.id })), handIns: handInsOf(all) };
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
