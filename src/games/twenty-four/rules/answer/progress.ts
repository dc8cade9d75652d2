import * as v from 'valibot';
import { HintSchema, type Hint } from '../solver/hints.ts';
import { LEVELS, type Level } from '../hands/level-names.ts';
import { WorkSchema } from './table.ts';
import { AnswerSchema, TextSchema, type Answer } from './tries.ts';

/** Taps that ended on a wrong total. It is a try, but is not judged: it can still be undone. */
const SlipSchema = v.object({ slip: TextSchema });
/** A further solution, after the one that was judged. */
const WaySchema = v.object({ way: TextSchema });

export const ActionSchema = v.union([
  v.object({ answer: AnswerSchema }),
  SlipSchema,
  WaySchema,
  v.object({ hintFor: v.pipe(WorkSchema.entries.moves, v.maxLength(3)) }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** All that a player did in a round, in order. Most entries are judged answers, so those stand bare. */
export const ProgressSchema = v.array(
  v.union([
    AnswerSchema,
    SlipSchema,
    WaySchema,
    v.object({ hint: HintSchema }),
    v.object({ level: v.picklist(LEVELS) }),
  ]),
);
export type Progress = v.InferOutput<typeof ProgressSchema>;
type Entry = Progress[number];

function isAnswer(entry: Entry): entry is Answer {
  return entry === null || typeof entry === 'string';
}

/** All but the last were wrong. */
export function answersIn(progress: Progress): Answer[] {
  return progress.filter(isAnswer);
}

/** Judged answers and slips. */
export function triesIn(progress: Progress): Answer[] {
  return progress.flatMap((entry) =>
    isAnswer(entry) ? [entry] : 'slip' in entry ? [entry.slip] : [],
  );
}

export function otherWaysIn(progress: Progress): string[] {
  return progress.flatMap((entry) => (!isAnswer(entry) && 'way' in entry ? entry.way : []));
}

export function hintsIn(progress: Progress): Hint[] {
  return progress.flatMap((entry) => (!isAnswer(entry) && 'hint' in entry ? entry.hint : []));
}

/** The player's own level, where everyone has one. */
export function levelIn([first]: Progress): Level | undefined {
  return first !== undefined && !isAnswer(first) && 'level' in first ? first.level : undefined;
}
