import { DAY_MS } from '../../../core/time/calendar.ts';
import type { OwnAttempt } from './attempt.ts';
import { parseTaskLink } from './task-link.ts';
import type { Task } from './task.ts';

/** Homework that has lain untouched for this long is taken to be given up. */
export const GIVEN_UP_MS = 21 * DAY_MS;

export interface ToDo extends OwnAttempt {
  task: Task;
  step: 'finish' | 'send' | 'redo';
}

/** The homework that players still have to do something about. `all` has the last one played first. */
export function toDoAmong(all: readonly OwnAttempt[], now: number): ToDo[] {
  const stepOf = (own: OwnAttempt): ToDo['step'] | false => {
    const { finished, standing, savedAt, link } = own.attempt;
    if (finished && standing === 'kept') return 'send';
    if (now - savedAt >= GIVEN_UP_MS) return false;
    if (!finished) return 'finish';
    const last = all.find(({ attempt, player }) => attempt.link === link && player === own.player);
    return standing === 'removed' && last === own && 'redo';
  };
  return all.flatMap((own) => {
    const step = stepOf(own);
    const link = step && parseTaskLink(own.attempt.link);
    return !link || 'problem' in link ? [] : { ...own, task: link.task, step };
  });
}
