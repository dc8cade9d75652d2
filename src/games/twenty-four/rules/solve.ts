import { card, expressionText, stepsOf, type Expression } from './expression.ts';
import { equals, TARGET } from './fraction.ts';
import { parseExpression } from './parse.ts';
import { fingerprint, groupSame } from './sameness.ts';
import { treesMakingTarget } from './search.ts';

function awkwardness(tree: Expression): number {
  return stepsOf(tree).reduce(
    (sum, { operator, value }) =>
      sum + (value.top < 0 ? 9 : 0) + (value.bottom > 1 ? 4 : 0) + (operator === '÷' ? 1 : 0),
    0,
  );
}

/** Each distinct solution as all the trees that write it. Both lists run easiest first. */
export function solutionGroups(cards: readonly number[]): Expression[][] {
  const trees = treesMakingTarget([...cards].sort((a, b) => a - b).map(card));
  return groupSame(trees.sort((a, b) => awkwardness(a) - awkwardness(b)));
}

/** As in (11 + 13) × 1, where the value happens to be the same without them. */
function hasIdleBrackets(text: string): boolean {
  const opens: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '(') opens.push(at);
    if (text[at] !== ')') continue;
    const open = opens.pop()!;
    const bare = parseExpression(
      text.slice(0, open) + text.slice(open + 1, at) + text.slice(at + 1),
    );
    if ('expression' in bare && bare.expression && equals(bare.expression.value, TARGET))
      return true;
  }
  return false;
}

/** The easiest way to write a solution in which every bracket matters. */
export function solutionText(group: readonly Expression[]): string {
  return expressionText(group.find((tree) => !hasIdleBrackets(expressionText(tree))) ?? group[0]!);
}

export function solve(cards: readonly number[]): string[] {
  return solutionGroups(cards).map(solutionText);
}

/** Which of a hand's distinct solutions a correct answer is. */
export function groupIndex(groups: readonly Expression[][], answer: Expression): number {
  const key = fingerprint(answer);
  return groups.findIndex((group) => group.some((tree) => fingerprint(tree) === key));
}

export function isSolvable(cards: readonly number[]): boolean {
  return treesMakingTarget(cards.map(card)).length > 0;
}
