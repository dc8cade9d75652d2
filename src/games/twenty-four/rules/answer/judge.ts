import { cardsOf, targetOf, valueOf, type Cards } from '../arithmetic/cards.ts';
import { stepsOf, type Expression } from '../arithmetic/expression.ts';
import { stepFault, type FirstLevel } from '../arithmetic/first-levels.ts';
import { equals, fractionText, same, type Fraction } from '../arithmetic/fraction.ts';
import { withoutNegation } from '../arithmetic/negation.ts';
import { parseExpression, type Parsed } from './parse.ts';
import { respell, type Problem } from './tokens.ts';
import { MAX_ANSWER_LENGTH } from './tries.ts';

export type Judgement =
  | { kind: 'correct'; expression: Expression }
  /** The expression is null when it divides by zero. */
  | { kind: 'wrong'; expression: Expression | null }
  | { kind: 'invalid'; problem: Problem };

function cardProblem(cards: readonly Fraction[], { numbers }: Parsed): Problem | null {
  const stranger = numbers.find(
    ({ text, value }) => !cards.some((card) => same(card, value)) || /^−?0\d/.test(text),
  );
  if (stranger) return { cause: 'not-a-card', text: stranger.text };
  const unused = [...cards];
  for (const { value } of numbers) {
    const place = unused.findIndex((card) => same(card, value));
    if (place < 0) return { cause: 'overused', cards: [fractionText(value)] };
    unused.splice(place, 1);
  }
  return unused.length > 0 ? { cause: 'unused', cards: unused.map(fractionText) } : null;
}

/** The sides of "a = b = c", without what closes a sentence. A "!" after a card is a factorial. */
function sidesOf(answer: string): string[] {
  return respell(answer)
    .replace(/(=\s*−?\d+)[\s!.点點]+$/, '$1')
    .replace(/[\s.,;?]+$/, '')
    .split('=')
    .filter((side) => side.trim() !== '');
}

function readAnswer(cards: Cards, answer: string): Parsed | Problem {
  if ([...answer].length > MAX_ANSWER_LENGTH) return { cause: 'too-long' };
  const values = cardsOf(cards).map(valueOf);
  const sides: Parsed[] = [];
  for (const text of sidesOf(answer)) {
    const side = parseExpression(text, values);
    if ('cause' in side) return side;
    sides.push(side);
  }

  // The longest side is the answer; the others are its result, or working on the way there.
  const main = [...sides].sort((a, b) => b.numbers.length - a.numbers.length)[0];
  if (!main) return { cause: 'empty' };
  const problem = cardProblem(values, main);
  const isWorking = sides.filter(({ numbers }) => numbers.length > 1).length > 1;
  if (problem) return isWorking ? { cause: 'equals' } : problem;

  const makesTarget = ({ expression }: Parsed): boolean =>
    expression !== null && equals(expression.value, targetOf(cards));
  const disagree = sides.some((side) =>
    makesTarget(main) ? !makesTarget(side) : makesTarget(side) && !cardProblem(values, side),
  );
  return disagree ? { cause: 'equals' } : main;
}

export function judge(cards: Cards, answer: string, level?: FirstLevel): Judgement {
  const read = readAnswer(cards, answer);
  if ('cause' in read) return { kind: 'invalid', problem: read };
  const { expression } = read;
  // A sign that the level lacks is asked again, and not called wrong: the sum may well be right.
  if (expression && stepsOf(expression).some((step) => stepFault(step, level) === 'sign'))
    return { kind: 'invalid', problem: { cause: 'sign' } };
  if (!expression || !equals(expression.value, targetOf(cards)))
    return { kind: 'wrong', expression };
  return withoutNegation(expression)
    ? { kind: 'correct', expression }
    : { kind: 'invalid', problem: { cause: 'negation' } };
}

/** The tree of an answer that makes the target, and null for any other. */
export function solutionIn(cards: Cards, answer: string | null | undefined): Expression | null {
  const judgement = judge(cards, answer ?? '');
  return judgement.kind === 'correct' ? judgement.expression : null;
}

/** The ways that a player has found: the trees of those answers that make the target, in their order. */
export function waysAmong(
  cards: Cards,
  answers: readonly (string | null | undefined)[],
): Expression[] {
  return answers.flatMap((answer) => solutionIn(cards, answer) ?? []);
}
