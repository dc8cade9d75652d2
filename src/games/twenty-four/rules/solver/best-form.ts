import { required } from '../../../../core/failures.ts';
import { parseTokens, tokensIn } from '../answer/parse.ts';
import {
  expressionText,
  stepsOf,
  valuesIn,
  type Expression,
  type Step,
} from '../arithmetic/expression.ts';
import { same } from '../arithmetic/fraction.ts';
import { treeCost } from './difficulty.ts';

/** What a person tries first, whatever the numbers. Each outweighs any difference in cost. */
const KINDS = { addingAndTaking: 0, other: 1_000, negative: 2_000, fraction: 3_000 };

/** Someone who only adds and takes away keeps one running total, and takes away least and last. */
function runningTotalCost(steps: readonly Step[]): number {
  return steps.reduce((cost, { operator, left, right, value }, place) => {
    const continues = place === 0 || left === steps[place - 1];
    const takesAway = operator === '−' ? 10 - place : 0;
    // A double or a ten is the easiest start. After that, larger cards go first.
    const isKnown = place === 0 && (same(left.value, right.value) || value.top === 10);
    const order = isKnown ? -1 : (place * right.value.top) / 100;
    return cost + takesAway + (continues ? 0 : 20) + order;
  }, 0);
}

function rankOf(tree: Expression, made: readonly Expression[]): number {
  const steps = stepsOf(tree).filter((step) => !made.includes(step));
  if (steps.some(({ value }) => value.bottom > 1)) return KINDS.fraction + treeCost(tree);
  if (steps.some(({ value }) => value.top < 0)) return KINDS.negative + treeCost(tree);
  return steps.every(({ operator }) => operator === '+' || operator === '−')
    ? KINDS.addingAndTaking + runningTotalCost(steps)
    : KINDS.other + treeCost(tree);
}

/** In the order that a person finds them. The steps that are `made` already count for nothing. */
export function easiestFirst(
  trees: readonly Expression[],
  made: readonly Expression[] = [],
): Expression[] {
  return trees
    .map((tree) => ({ tree, rank: rankOf(tree, made) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ tree }) => tree);
}

/** As in (11 + 13) × 1, where the value happens to be the same without them. */
function hasIdleBrackets(tree: Expression): boolean {
  const text = expressionText(tree);
  if (!text.includes('(')) return false;
  const tokens = tokensIn(text, valuesIn(tree));
  if ('cause' in tokens) return false;
  const opens: number[] = [];
  return tokens.some(({ kind }, close) => {
    if (kind === 'open') opens.push(close);
    if (kind !== 'close') return false;
    const open = opens.pop();
    if (open === close - 2) return false;
    const bare = parseTokens(tokens.filter((_, at) => at !== open && at !== close));
    return (
      'expression' in bare && bare.expression !== null && same(bare.expression.value, tree.value)
    );
  });
}

function goesNegative(tree: Expression): boolean {
  if (tree.operator === null) return false;
  return tree.value.top < 0 || goesNegative(tree.left) || goesNegative(tree.right);
}

/** The easiest way to write a solution in which every bracket matters and no step is negative. */
export function solutionTree(group: readonly Expression[]): Expression {
  return (
    group.find((tree) => !goesNegative(tree) && !hasIdleBrackets(tree)) ??
    group.find((tree) => !hasIdleBrackets(tree)) ??
    required(group[0], 'solution')
  );
}
