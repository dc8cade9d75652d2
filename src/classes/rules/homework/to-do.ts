import { DAY_MS } from '../../../core/time/calendar.ts';
import type { Attempt } from './attempt.ts';
import { parseTaskLink } from './task-link.ts';
import type { Task } from './task.ts';

/** Homework that has lain untouched for this long is taken to be given up. */
const GIVEN_UP_MS = 21 * DAY_MS;

export interface ToDo {
  id: string;
  attempt: Attempt;
  task: Task;
  step: 'finish' | 'send' | 'redo';
}

/** The homework that a pupil still has to do something about, the last one played first. */
export function toDoAmong(attempts: ReadonlyMap<string, Attempt>, now: number): ToDo[] {
  const all = [...attempts].sort(([, a], [, b]) => b.savedAt - a.savedAt);
  const stepOf = ({ finished, standing, savedAt, link, player }: Attempt): ToDo['step'] | false => {
    if (finished && standing === 'kept') return 'send';
    if (now - savedAt >= GIVEN_UP_MS) return false;
    if (!finished) return 'finish';
    const last = all.find(([, other]) => other.link === link && other.player === player)?.[1];
    return standing === 'removed' && last?.savedAt === savedAt && 'redo';
  };
  return all.flatMap(([id, attempt]) => {
    const step = stepOf(attempt);
    const link = step && parseTaskLink(attempt.link);
    return !link || 'problem' in link ? [] : { id, attempt, task: link.task, step };
  });
}
