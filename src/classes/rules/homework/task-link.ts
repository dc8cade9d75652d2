import { parseValue } from '../../../core/schema.ts';
import { addDays, dayNumber } from '../../../core/time/calendar.ts';
import { handDigits, takeHand } from '../../../games/twenty-four/rules/hands/hand-digits.ts';
import { LEVELS } from '../../../games/twenty-four/rules/hands/level-names.ts';
import {
  CUT_OFF,
  idDigits,
  pack,
  takeId,
  takeText,
  textDigits,
  unpack,
  type LinkProblem,
} from '../../../core/packing.ts';
import { MAX_HANDS, SOURCES, TASK_ID_LENGTH, TaskSchema, type Task } from './task.ts';

/** Days since 1970, with 0 for no date. */
const DAYS = 2 ** 19;
const SOURCE_PLACES = 32;
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\]|0\.0\.0\.0)(:\d{1,5})?$/;

export interface TaskLink {
  task: Task;
  /**
   * Such as localhost:51000, if that is where the teacher has the app. Pupils reach it by another
   * address, under which the teacher's browser has no classes, so hand-in links must lead here.
   */
  teacherHost: string;
}

export function taskPayload({ task, teacherHost }: TaskLink): string {
  const { id, className, due, source, deals } = task;
  return pack('homework', [
    ...idDigits(id),
    ...textDigits(className),
    ...textDigits(teacherHost),
    [due ? dayNumber(due) : 0, DAYS],
    [SOURCES.indexOf(source), SOURCE_PLACES],
    [deals.length, MAX_HANDS + 1],
    ...deals.flat().flatMap(({ cards }) => handDigits(cards)),
  ]);
}

export function parseTaskLink(payload: string): TaskLink | LinkProblem {
  // Version 2 only added decks and sources.
  const take = unpack('homework', payload, [1, 2]);
  if ('problem' in take) return take;
  const id = takeId(take, TASK_ID_LENGTH);
  const [className, host] = [takeText(take), takeText(take)];
  const day = take(DAYS);
  const source = SOURCES[take(SOURCE_PLACES)];
  const deals = Array.from({ length: take(MAX_HANDS + 1) }, () =>
    source === 'own-levels'
      ? LEVELS.map((level) => ({ cards: takeHand(take), level }))
      : [{ cards: takeHand(take) }],
  );
  const due = day ? addDays('1970-01-01', day) : null;
  const task = parseValue(TaskSchema, { id, className, due, source, deals });
  return task ? { task, teacherHost: LOOPBACK.test(host) ? host : '' } : CUT_OFF;
}

export function homeworkHash(payload: string): string {
  return `#/homework/${payload}`;
}
