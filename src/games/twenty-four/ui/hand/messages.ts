import type { Outcome } from '../../../../core/round.ts';
import type { StatusLine } from '../../../../ui/display/status-line.ts';
import { judge } from '../../rules/answer/judge.ts';
import type { Answer } from '../../rules/answer/tries.ts';
import type { Problem } from '../../rules/answer/tokens.ts';
import { solutionText, type Cards } from '../../rules/arithmetic/cards.ts';
import { fractionText } from '../../rules/arithmetic/fraction.ts';
import type { Task } from '../../rules/solver/advice.ts';
import { t } from '../../words/index.ts';
import type { CardEntry } from './entry.svelte.ts';
import { goalText } from './goal.ts';

export function problemText(problem: Problem): string {
  const { problems } = t.hand;
  if ('cards' in problem) return problems[problem.cause](problem.cards);
  if ('text' in problem) return problems[problem.cause](problem.text.slice(0, 16));
  return problems[problem.cause];
}

export function checkDraft(
  { cards, draft, limit }: CardEntry,
  told: (problem: string) => void,
): void {
  const judgement = judge(cards, draft, limit);
  told(judgement.kind === 'invalid' ? problemText(judgement.problem) : '');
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
  if (last === undefined) return { detail: goalText({ cards }) };
  if (outcome?.verdict === 'correct')
    return { ...outcome, detail: last === null ? t.hand.hasNone : solutionText(cards, last) };
  if (outcome) return { ...outcome, detail: wrongText(cards, last) };
  return { verdict: 'wrong', detail: `${wrongText(cards, last)} ${t.hand.tryAgain}` };
}

export function taskStatus(
  task: Task,
  tries: readonly Answer[],
  outcome: Outcome | null,
): StatusLine {
  return tries.length === 0 && !outcome
    ? { detail: goalText(task) }
    : handStatus(task.cards, tries, outcome);
}
