import type { Outcome } from '../../../../core/round.ts';
import type { StatusLine } from '../../../../ui/display/status-line.ts';
import { judge } from '../../rules/answer/judge.ts';
import type { Answer } from '../../rules/answer/tries.ts';
import type { Problem } from '../../rules/answer/tokens.ts';
import { fractionText } from '../../rules/arithmetic/fraction.ts';
import { t } from '../../words/index.ts';

export function problemText(problem: Problem): string {
  const { problems } = t.hand;
  if ('cards' in problem) return problems[problem.cause](problem.cards);
  if ('text' in problem) return problems[problem.cause](problem.text.slice(0, 16));
  return problems[problem.cause];
}

export function wrongText(cards: readonly number[], answer: Answer): string {
  if (answer === null) return t.hand.hasOne;
  const judgement = judge(cards, answer);
  const value = judgement.kind === 'wrong' && judgement.expression?.value;
  return value ? t.hand.makes(fractionText(value)) : t.hand.byZero;
}

/** Puts into words what the judge has already decided. */
export function handStatus(
  cards: readonly number[],
  tries: readonly Answer[],
  outcome: Outcome | null,
): StatusLine {
  const last = tries.at(-1);
  if (outcome?.verdict === 'timeout') return { ...outcome, detail: '' };
  if (last === undefined) return { detail: t.hand.goal };
  if (outcome?.verdict === 'correct')
    return { ...outcome, detail: last === null ? t.hand.hasNone : `${last} = 24` };
  if (outcome) return { ...outcome, detail: wrongText(cards, last) };
  return { verdict: 'wrong', detail: `${wrongText(cards, last)} ${t.hand.tryAgain}` };
}
