import { targetOf, USUAL_TARGET, type Cards } from '../arithmetic/cards.ts';
import { stepsOf, type Expression, type Step } from '../arithmetic/expression.ts';
import { equals } from '../arithmetic/fraction.ts';
import { decidingStep } from '../arithmetic/step-text.ts';
import { treesOfHand } from './difficulty.ts';
import { usesFraction } from './levels.ts';
import { METHODS, type Method } from './method-names.ts';
import { groupSame } from './sameness.ts';

const PRODUCTS: Record<number, Method> = { 2: '2×12', 3: '3×8', 4: '4×6' };

/** Signs make no difference: −3 × −8 is 3 × 8. Undefined for another target, and for a card 24 times 1. */
export function methodOf(solution: Expression): Method | undefined {
  if (solution.operator === null || !equals(solution.value, USUAL_TARGET)) return undefined;
  return methodOfStep(decidingStep(solution));
}

function methodOfStep(step: Step): Method | undefined {
  const { left, operator, right } = step;
  if ([left, right, ...stepsOf(step)].some(({ value }) => value.bottom > 1)) return 'fraction';
  const sizes = [left, right].map(({ value }) => Math.abs(value.top));
  if (operator === '×') return PRODUCTS[Math.min(...sizes)];
  if (operator === '÷') return 'quotient';
  return Math.max(...sizes) > USUAL_TARGET ? 'difference' : 'sum';
}

/** A fraction counts only where a solution can't do without it, as 3 ÷ 2 × 4 × 4 can. */
export function methodsOf(cards: Cards): Method[] {
  if (targetOf(cards) !== USUAL_TARGET) return [];
  const trees = treesOfHand(cards);
  const isFraction = (tree: Expression): boolean => methodOf(tree) === 'fraction';
  const used = new Set(trees.map(methodOf));
  // (11 + 13) ÷ 2 × 2 is a sum, but it does part the cards into 12 and 2.
  for (const tree of trees)
    if (tree.operator === '×' && !usesFraction(tree)) used.add(methodOfStep(tree));
  if (used.has('fraction') && !groupSame(trees).some((group) => group.every(isFraction)))
    used.delete('fraction');
  return METHODS.filter((method) => used.has(method));
}
