import type { Result, TurnRules } from '../../../../core/game.ts';
import { expressionText } from '../arithmetic/expression.ts';
import type { TwentyFour } from '../data.ts';
import { mayHaveNone } from '../hands/limits.ts';
import { allowsOtherWays, type Settings } from '../hands/settings.ts';
import { taskOf } from '../hands/round.ts';
import type { Task } from '../solver/advice.ts';
import { isForWork, nextHint } from '../solver/hints.ts';
import { HINT_STEPS } from './tries.ts';
import { isSolvable } from '../solver/levels.ts';
import { sameWayAmong } from '../solver/solve.ts';
import { judge, solutionIn, waysAmong } from './judge.ts';
import {
  answersIn,
  hintsIn,
  levelIn,
  otherWaysIn,
  triesIn,
  type Action,
  type Progress,
} from './progress.ts';
import type { Answer } from './tries.ts';
import { respell } from './tokens.ts';

const MAX_TRIES = 20;
const MAX_HINTS = 20;

/** Null when it is not an answer at all. */
function judgeAnswer(
  { cards, limit }: Task,
  answer: Answer,
): { right: boolean; tidy: Answer } | null {
  if (answer === null) return { right: !isSolvable(cards), tidy: null };
  const judgement = judge(cards, answer, limit);
  if (judgement.kind === 'invalid') return null;
  const { kind, expression } = judgement;
  const tidy = expression ? expressionText(expression) : respell(answer).replace(/\s/g, '');
  return { right: kind === 'correct', tidy };
}

function score(settings: Settings, verdict: Result['verdict'], wrongAnswers: number): Result {
  return {
    verdict,
    points: (verdict === 'correct' ? 1 : 0) - (settings.penalty ? wrongAnswers : 0),
  };
}

/** What an action that is not an answer adds to the progress. */
function noteOf(settings: Settings, task: Task, progress: Progress, action: Action): Progress {
  const { cards, limit } = task;
  const first = solutionIn(cards, answersIn(progress).at(-1));
  if ('way' in action) {
    const judgement = judge(cards, action.way, limit);
    if (!first || !allowsOtherWays(settings) || judgement.kind !== 'correct') return [];
    const found = [first, ...waysAmong(cards, otherWaysIn(progress))];
    return sameWayAmong(found, judgement.expression, cards)
      ? []
      : [{ way: expressionText(judgement.expression) }];
  }
  if (first) return [];
  if ('slip' in action) {
    const judged = triesIn(progress).length < MAX_TRIES && judgeAnswer(task, action.slip);
    return judged && !judged.right && judged.tidy ? [{ slip: judged.tidy }] : [];
  }
  const given = hintsIn(progress);
  if (!('hintFor' in action) || !settings.hints || given.length >= MAX_HINTS) return [];
  const last = given.at(-1);
  const before = last && isForWork(last, action.hintFor) ? last : undefined;
  const hint = nextHint(task, action.hintFor, before?.step ?? 0);
  // The solution stays with the host until the round is over.
  return hint.step === HINT_STEPS || hint.kind === before?.kind ? [] : [{ hint }];
}

/** Judges and scores one player's hand, in a room, a duel or alone. */
export const twentyFourTurns: TurnRules<TwentyFour> = {
  act(settings, deal, before, action) {
    const task = taskOf(settings, deal, levelIn(before));
    if (!('answer' in action))
      return { progress: [...before, ...noteOf(settings, task, before, action)] };
    const { answer } = action;
    const judged = answer !== null || mayHaveNone(settings) ? judgeAnswer(task, answer) : null;
    if (!judged) return { progress: before };
    const progress = [...before, judged.tidy];
    const wrong = answersIn(before).length;
    if (judged.right) return { progress, result: score(settings, 'correct', wrong) };
    // "No solution" is always final, or trying it first would be a free look at the answer.
    const mayRetry = settings.retries && answer !== null && wrong + 1 < MAX_TRIES;
    return mayRetry ? { progress } : { progress, result: score(settings, 'wrong', wrong + 1) };
  },

  isExtra: (action) => !('answer' in action),

  timeUp: (settings, progress) => score(settings, 'timeout', answersIn(progress).length),
};
