import { expressionText, stepsOf, type Expression, type Step } from '../arithmetic/expression.ts';
import { suitsLevel } from '../arithmetic/first-levels.ts';
import { equals, same } from '../arithmetic/fraction.ts';
import type { Task } from './advice.ts';
import { easiestFirst } from './best-form.ts';
import { treesOfHand } from './difficulty.ts';
import { methodOf } from './methods.ts';

// Practised adults use up two cards as 1 ÷ 1, and the difficulty model follows them. A child doesn't.

function oddness({ left, operator, right, value }: Step): number {
  const isTrick = operator === '÷' && (same(left.value, right.value) || equals(right.value, 1));
  return (
    (value.bottom > 1 ? 100 : 0) +
    (value.top < 0 ? 50 : 0) +
    (value.top > 36 * value.bottom ? 2 : 0) +
    { '+': 0, '−': 0.5, '×': 0.25, '÷': isTrick ? 3 : 1.5 }[operator]
  );
}

function effortOf(tree: Expression): number {
  const brackets = expressionText(tree).split('(').length - 1;
  return stepsOf(tree).reduce((sum, step) => sum + oddness(step), brackets);
}

/** The way that a child would find: whole numbers, few brackets and little division. */
export function plainestTree({ cards, limit, method }: Task): Expression | undefined {
  const trees = treesOfHand(cards).filter((tree) => suitsLevel(tree, limit));
  const wanted = method ? trees.filter((tree) => methodOf(tree) === method) : [];
  const [plainest] = easiestFirst(wanted.length > 0 ? wanted : trees)
    .map((tree) => ({ tree, effort: effortOf(tree) }))
    .sort((a, b) => a.effort - b.effort);
  return plainest?.tree;
}

export function plainestWay(task: Task): string | undefined {
  const tree = plainestTree(task);
  return tree && expressionText(tree);
}
