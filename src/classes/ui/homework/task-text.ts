import { t as game } from '../../../games/twenty-four/words/index.ts';
import { dateText } from '../../../i18n/format.ts';
import { kindNamed, type Source, type Task } from '../../rules/homework/task.ts';
import { t } from '../../words/homework/index.ts';

export function dueText(due: string): string {
  return dateText(due, { weekday: 'short', month: 'short', day: 'numeric' });
}

export function sourceText(source: Source): string {
  return { ...game.hand.levels, ...game.methods.names, ...t.setting.sources }[source];
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** Such as "10 hands · Easy · Due Fri, Jan 8". Only the teacher is told where other hands came from. */
export function taskText({ deals, source, due }: Task, reader: 'pupil' | 'teacher'): string {
  return dotted(
    t.homework.hands(deals.length),
    (reader === 'teacher' || kindNamed(source)) && sourceText(source),
    due && t.homework.due(dueText(due)),
  );
}
