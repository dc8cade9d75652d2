import { parseExpression } from '../../../games/twenty-four/rules/answer/parse.ts';
import {
  NOTHING,
  stepsOf,
  type Expression,
} from '../../../games/twenty-four/rules/arithmetic/expression.ts';
import { OPERATORS } from '../../../games/twenty-four/rules/arithmetic/fraction.ts';
import { HIGHEST_CARD, isPlayingCard } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
import { letterDigits, takeLetters, type Digit, type Take } from '../../../core/packing.ts';

/** Four cards lie no deeper than this. */
const DEEPEST = 3;
const SPELLING = ['0123456789+−×÷()/.', 512] as const;

function radixAt(depth: number): number {
  return HIGHEST_CARD + (depth < DEEPEST ? OPERATORS.length : 0);
}

function treeDigits(tree: Expression, depth: number): Digit[] {
  if (tree.operator === null) return [[tree.value.top - 1, radixAt(depth)]];
  return [
    [HIGHEST_CARD + OPERATORS.indexOf(tree.operator), radixAt(depth)],
    ...treeDigits(tree.left, depth + 1),
    ...treeDigits(tree.right, depth + 1),
  ];
}

/** At most seven digits. Undefined unless it is a plain sum of up to four cards from 1 to 13. */
export function answerDigits(answer: string): Digit[] | undefined {
  const parsed = parseExpression(answer, []);
  if ('cause' in parsed || !parsed.expression || answer.includes('/')) return undefined;
  const { expression, numbers } = parsed;
  const isPlain =
    numbers.length <= 4 &&
    numbers.every(({ value }) => isPlayingCard(value.top)) &&
    stepsOf(expression).every(({ left }) => left !== NOTHING);
  return isPlain ? treeDigits(expression, 0) : undefined;
}

/** Any answer as the judge has tidied it, letter by letter. */
export function spelledDigits(answer: string): Digit[] {
  return letterDigits(
    [...answer].filter((each) => SPELLING[0].includes(each)).join(''),
    ...SPELLING,
  );
}

export function takeSpelled(take: Take): string {
  return takeLetters(take, ...SPELLING);
}

/** With every step in brackets. */
export function takeAnswer(take: Take, depth = 0): string {
  const digit = take(radixAt(depth));
  if (digit < HIGHEST_CARD) return String(digit + 1);
  const [left, right] = [takeAnswer(take, depth + 1), takeAnswer(take, depth + 1)];
  return `(${left}${OPERATORS[digit - HIGHEST_CARD]}${right})`;
}
