import * as v from 'valibot';
import { fingerprint, randomText, type Random } from '../../../core/random.ts';
import { OrdinalSchema } from '../../../core/schema.ts';
import { localDate, type Moment } from '../../../core/time/calendar.ts';
import type { Cards } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
import type { Kind } from '../../../games/twenty-four/rules/hands/deal.ts';
import { DECKS } from '../../../games/twenty-four/rules/hands/decks.ts';
import { CardsSchema } from '../../../games/twenty-four/rules/hands/hands.ts';
import {
  dealRound,
  DealSchema,
  handAt,
  type Deal,
} from '../../../games/twenty-four/rules/hands/round.ts';
import { UNTIMED, type Settings } from '../../../games/twenty-four/rules/hands/settings.ts';
import { LEVELS, type Level } from '../../../games/twenty-four/rules/hands/level-names.ts';
import { isSolvable } from '../../../games/twenty-four/rules/solver/levels.ts';
import { methodNamed, METHODS } from '../../../games/twenty-four/rules/solver/method-names.ts';

/** With a hand for each of six levels, more would make a QR code too fine to scan. */
export const MAX_HANDS = 30;

const CLASS_MARK_LENGTH = 7;
export const TASK_ID_LENGTH = 15;

/** Links hold a place in this list, so it only ever grows at its end. */
export const SOURCES = ['own-levels', 'list', 'missed', ...LEVELS, ...METHODS] as const;
export type Source = (typeof SOURCES)[number];

export const DueSchema = v.pipe(v.string(), v.regex(/^2\d{3}-\d\d-\d\d$/));

export const TaskSchema = v.object({
  /** It starts with the `classMark`. */
  id: v.pipe(v.string(), v.regex(new RegExp(`^[0-9a-z]{${TASK_ID_LENGTH}}$`))),
  className: v.string(),
  due: v.nullable(DueSchema),
  source: v.picklist(SOURCES),
  deals: v.pipe(v.array(DealSchema), v.minLength(1), v.maxLength(MAX_HANDS)),
});
/** A homework, as pupils get it. */
export type Task = v.InferOutput<typeof TaskSchema>;

export const ChoicesSchema = v.object({
  source: v.picklist(SOURCES),
  count: v.pipe(OrdinalSchema, v.maxValue(MAX_HANDS)),
  deck: v.optional(v.picklist(DECKS)),
  /** For a list, and for the missed hands. */
  hands: v.array(CardsSchema),
  due: v.nullable(v.string()),
});
/** What the teacher asks for. */
export type Choices = v.InferOutput<typeof ChoicesSchema>;

export function classMark(classId: string): string {
  return fingerprint(classId).padStart(CLASS_MARK_LENGTH, '0');
}

export function classMarkIn(taskId: string): string {
  return taskId.slice(0, CLASS_MARK_LENGTH);
}

export function levelNamed(name: string | null | undefined): Level | undefined {
  return LEVELS.find((level) => level === name);
}

export function kindNamed(source: Source): Kind | undefined {
  return levelNamed(source) ?? methodNamed(source);
}

function dealsFor(
  { source, count, hands, deck = UNTIMED.highest }: Choices,
  random: Random,
): Deal[] {
  if (source === 'list' || source === 'missed')
    return hands.slice(0, MAX_HANDS).map((cards) => [{ cards }]);
  const level = kindNamed(source);
  const settings: Settings = {
    ...UNTIMED,
    highest: deck,
    level: level ?? 'any',
    ownLevels: !level,
  };
  const deals: Deal[] = [];
  while (deals.length < count) deals.push(dealRound(settings, deals, random));
  return deals;
}

export function makeTask(
  classId: string,
  className: string,
  choices: Choices,
  random: Random,
): Task {
  return {
    id: classMark(classId) + randomText(TASK_ID_LENGTH - CLASS_MARK_LENGTH, random),
    className,
    due: choices.due,
    source: choices.source,
    deals: dealsFor(choices, random),
  };
}

/** Here and below, the pupil's level counts only where everyone has their own. */
export function handsOf({ deals }: Task, level: Level): Cards[] {
  return deals.map((deal) => handAt(deal, level).cards);
}

export function settingsOf(task: Task, level: Level): Settings {
  const dealtAt = task.source === 'own-levels' ? level : kindNamed(task.source);
  return dealtAt
    ? { ...UNTIMED, level: dealtAt }
    : { ...UNTIMED, unsolvable: !handsOf(task, level).every(isSolvable) };
}

/** The due date runs to midnight on the pupil's own clock. */
export function isLate({ due }: Task, moment: Moment): boolean {
  return due !== null && localDate(moment) > due;
}
