import * as v from 'valibot';
import type { Exercise } from '../../../core/game.ts';
import { higher, mergeByKey, union, type RecordType } from '../../../core/record.ts';
import { FiniteSchema } from '../../../core/schema.ts';
import { answersIn } from '../../../games/twenty-four/rules/answer/progress.ts';
import { twentyFourTurns } from '../../../games/twenty-four/rules/answer/turns.ts';
import { exerciseOf } from '../../../games/twenty-four/rules/hands/exercise.ts';
import { LEVELS, type Level } from '../../../games/twenty-four/rules/hands/level-names.ts';
import { makePlayer, type Player } from '../../../matches/rules/player.ts';
import { UNTIMED_MS } from '../../../matches/rules/summary.ts';
import type { Result } from '../pupils/results.ts';
import type { HandIn } from './hand-in-link.ts';
import { handsOf, isLate, settingsOf, TaskSchema, type Task } from './task.ts';

const SEPARATOR = ';';

/** A hand-in, as the teacher's device keeps it: flat, and judged already. */
export interface MarkedHandIn {
  player: string;
  name: string;
  device: string;
  /** As a match's player has it. */
  oldMark?: string;
  level: Level;
  at: number;
  /** When the teacher's device took it in. */
  receivedAt: number;
  /** When the teacher chose to count this one of a pupil's goes. */
  chosenAt?: number;
  isLate: boolean;
  /** For each hand. Null where it was missed. */
  solvedMs: (number | null)[];
  /** For each hand, with separators. Empty where it was missed, or has no solution. */
  answers: string;
  /** How many hands were solved with a hint. */
  hinted: number;
}

/** A class reads thousands as it opens, and a schema would take several times as long. */
function isMarkedHandIn(value: unknown): boolean {
  const marked = (value ?? {}) as Record<keyof MarkedHandIn, unknown>;
  return (
    [marked.player, marked.name, marked.device, marked.answers].every(
      (text) => typeof text === 'string',
    ) &&
    [marked.at, marked.receivedAt, marked.chosenAt ?? 0, marked.hinted].every(Number.isFinite) &&
    LEVELS.includes(marked.level as Level) &&
    typeof marked.isLate === 'boolean' &&
    Array.isArray(marked.solvedMs) &&
    marked.solvedMs.every((timeMs) => timeMs === null || Number.isFinite(timeMs))
  );
}

const AssignmentSchema = v.object({
  /** A hand-in doesn't move it, so a deletion outranks whatever another computer took in since. */
  savedAt: FiniteSchema,
  setAt: FiniteSchema,
  classId: v.string(),
  task: TaskSchema,
  /** By the attempt's id. */
  papers: v.record(v.string(), v.custom<MarkedHandIn>(isMarkedHandIn)),
  /** The ids of the attempts that were erased. */
  removed: v.array(v.string()),
});
/** A homework, as the teacher's device keeps it. */
export type Assignment = v.InferOutput<typeof AssignmentSchema>;

function mergeAssignments(a: Assignment, b: Assignment): Assignment {
  const removed = union(a.removed, b.removed);
  const papers = mergeByKey(a.papers, b.papers, (one, other) => {
    const chosenAt = Math.max(one.chosenAt ?? 0, other.chosenAt ?? 0);
    const chosen = chosenAt > 0 && { chosenAt };
    return higher({ ...one, ...chosen }, { ...other, ...chosen }, ({ receivedAt }) => [
      -receivedAt,
    ]);
  });
  return {
    ...higher({ ...a, papers: {}, removed }, { ...b, papers: {}, removed }, (each) => [
      each.savedAt,
    ]),
    papers: Object.fromEntries(Object.entries(papers).filter(([id]) => !removed.includes(id))),
  };
}

/** Each is under its task's id, so those of one class lie together. */
export const assignments: RecordType<Assignment> = {
  name: 'homework',
  store: 'homework',
  schema: AssignmentSchema,
  merge: mergeAssignments,
  isProgress: () => true,
};

export function newAssignment(classId: string, task: Task, now: number): Assignment {
  return { savedAt: now, setAt: now, classId, task, papers: {}, removed: [] };
}

export function withoutPapers(assignment: Assignment, attempts: string[]): Assignment {
  return mergeAssignments(assignment, { ...assignment, removed: attempts });
}

/** That go then counts, in place of the same pupil's others. */
export function withChosen(assignment: Assignment, attempt: string, now: number): Assignment {
  const { papers } = assignment;
  const chosenAt = Math.max(now, ...Object.values(papers).map((each) => (each.chosenAt ?? 0) + 1));
  const marked = papers[attempt];
  return marked
    ? { ...assignment, papers: { ...papers, [attempt]: { ...marked, chosenAt } } }
    : assignment;
}

/** Judges each answer again. The pupil's clock may be wrong, so the time is kept to what is possible. */
export function markHandIn({ task, setAt }: Assignment, handIn: HandIn, now: number): MarkedHandIn {
  const { player, name, device, level, finished, claims } = handIn;
  const settings = settingsOf(task, level);
  const solved = handsOf(task, level).map((cards, place) => {
    const claim = claims[place];
    if (!claim) return null;
    const { progress, result } = twentyFourTurns.act(settings, [{ cards }], [], {
      answer: claim.answer,
    });
    return result?.verdict === 'correct' ? { ...claim, answer: answersIn(progress)[0] } : null;
  });
  return {
    player,
    name,
    device,
    level,
    at: Math.min(Math.max(finished.at, setAt), now),
    receivedAt: now,
    isLate: isLate(task, finished),
    solvedMs: solved.map((claim) => claim?.timeMs ?? null),
    answers: solved.map((claim) => claim?.answer ?? '').join(SEPARATOR),
    hinted: solved.filter((claim) => claim?.hinted).length,
  };
}

export function answersOf({ answers }: MarkedHandIn): string[] {
  return answers.split(SEPARATOR);
}

export function solvedCount({ solvedMs }: MarkedHandIn): number {
  return solvedMs.filter((timeMs) => timeMs !== null).length;
}

/** Its `within` is the attempt's id. */
export interface ReceivedHandIn extends Required<Result> {
  homework: string;
  marked: MarkedHandIn;
  /** `solvedMs` is null for a hand that was missed. */
  turns: { exercise: Exercise; solvedMs: number | null }[];
}

function exercisesOf(task: Task, level: Level): Exercise[] {
  const own = task.source === 'own-levels' ? level : undefined;
  return handsOf(task, level).map((cards) => exerciseOf(cards, own));
}

/** Every hand-in. Those of one homework are in the order that they were received. */
export function handInsOf(all: readonly Assignment[]): ReceivedHandIn[] {
  const players = new Map<string, Player>();
  return all.flatMap(({ task, setAt, papers }) => {
    const exercises: Partial<Record<Level, Exercise[]>> = {};
    return Object.entries(papers)
      .sort(([a, one], [b, other]) => one.receivedAt - other.receivedAt || (a < b ? -1 : 1))
      .map(([within, marked]) => {
        const { player: id, name, device, oldMark, level, at, receivedAt, solvedMs } = marked;
        const key = `${id} ${device} ${oldMark} ${name}`;
        const player = players.get(key) ?? makePlayer({ id, name, device, oldMark });
        players.set(key, player);
        const turns = (exercises[level] ??= exercisesOf(task, level)).map((exercise, place) => {
          const timeMs = solvedMs[place] ?? null;
          return {
            exercise,
            solvedMs: timeMs !== null && exercise.isUntimed ? UNTIMED_MS : timeMs,
          };
        });
        return { homework: task.id, within, marked, player, at, setAt, receivedAt, turns };
      });
  });
}
