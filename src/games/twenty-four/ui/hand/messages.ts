import type { Outcome } from '../../../../core/round.ts';
import type { StatusLine } from '../../../../ui/display/status-line.ts';
import { judge } from '../../rules/answer/judge.ts';
import type { Answer } from '../../rules/answer/tries.ts';
import type { Problem } from '../../rules/answer/tokens.ts';
import { solutionText, targetText, type Cards } from '../../rules/arithmetic/cards.ts';
import { fractionText } from '../../rules/arithmetic/fraction.ts';
import type { Task } from '../../rules/solver/advice.ts';
import { t } from '../../words/index.ts';

export function problemText(problem: Problem): string {
  const { problems } = t.hand;
  if ('cards' in problem) return problems[problem.cause](problem.cards);
  if ('text' in problem) return problems[problem.cause](problem.text.slice(0, 16));
  return problems[problem.cause];
}

export function wrongText(cards: Cards, answer: Answer): string {
  if (answer === null) return t.hand.hasOne;
  const judgement = judge(cards, answer);
  const value = judgement.kind === 'wrong' && judgement.expression?.value;
  return value ? t.hand.makes(fractionText(value)) : t.hand.byZero;
}

/** Puts into words what the judge has already decided. */
export function handStatus(
  cards: Cards,
  tries: readonly Answer[],
  outcome: Outcome | null,
): StatusLine {
  const last = tries.at(-1);
  if (outcome?.verdict === 'timeout') return { ...outcome, detail: '' };
  if (last === undefined) return { detail: t.hand.goal(targetText(cards)) };
  if (outcome?.verdict === 'correct')
    return { ...outcome, detail: last === null ? t.hand.hasNone : solutionText(cards, last) };
  if (outcome) return { ...outcome, detail: wrongText(cards, last) };
  return { verdict: 'wrong', detail: `${wrongText(cards, last)} ${t.hand.tryAgain}` };
}

/** Until there is an answer, it names the method that the hand was dealt for. */
export function taskStatus(
  { cards, method }: Task,
  tries: readonly Answer[],
  outcome: Outcome | null,
): StatusLine {
  const isUntried = tries.length === 0 && !outcome;
  return method && isUntried
    ? { detail: t.methods.goals[method] }
    : handStatus(cards, tries, outcome);
}
