import { targetOf, USUAL_TARGET as TARGET, type Cards } from '../arithmetic/cards.ts';
import { dealtIn, type Expression, type Step } from '../arithmetic/expression.ts';
import { equals, same, sizeOf, type Fraction, type Operator } from '../arithmetic/fraction.ts';
import { treesMakingTarget } from './search.ts';
import { WEIGHTS } from './weights.ts';

export type Weights = typeof WEIGHTS;

/** A ×1, ÷1, +0 or −0, which only uses up cards. */
function changesNothing({ left, operator, right }: Step): boolean {
  const neutral = operator === '×' || operator === '÷' ? 1 : 0;
  const commutes = operator === '×' || operator === '+';
  return equals(right.value, neutral) || (commutes && equals(left.value, neutral));
}

function operationCost({ left, operator, right }: Step, weights: Weights): number {
  if (operator === '÷') return weights.division;
  return operator === '×' && !left.operator && !right.operator ? weights.productOfCards : 0;
}

/** People look for the factors of 24, and seldom go past it. */
function resultCost({ top, bottom }: Fraction, weights: Weights): number {
  const size = Math.abs(top / bottom);
  if (size > TARGET) return weights.overshoot * Math.log(size / TARGET);
  if (bottom > 1 || top < 1 || top === TARGET || TARGET % top !== 0) return 0;
  return top === 1 ? weights.makesOne : top === 2 ? weights.makesTwo : weights.makesFactor;
}

function stepCost(step: Step, weights: Weights): number {
  const { left, operator, right, value } = step;
  const cost = (value.bottom > 1 ? weights.fraction : 0) + (value.top < 0 ? weights.negative : 0);
  if (same(left.value, right.value)) {
    if (operator === '−') return cost + weights.minusItself;
    if (operator === '÷') return cost + weights.overItself;
  }
  if (changesNothing(step)) return cost;
  return cost + operationCost(step, weights) + resultCost(value, weights);
}

function stepsCost(tree: Expression, weights: Weights): number {
  if (tree.operator === null) return 0;
  return stepsCost(tree.left, weights) + stepsCost(tree.right, weights) + stepCost(tree, weights);
}

function usesOnly(operator: Operator, tree: Expression): boolean {
  if (tree.operator === null) return true;
  return (
    tree.operator === operator && usesOnly(operator, tree.left) && usesOnly(operator, tree.right)
  );
}

/** Linear in the weights, which is how the fitting script reads off the features. */
export function weighTree(tree: Expression, weights: Weights): number {
  const isPlain = usesOnly('+', tree) || usesOnly('×', tree);
  return stepsCost(tree, weights) + (isPlain ? weights.plainSumOrProduct : 0);
}

/** What the cards add, whatever their solutions. Also linear in the weights. */
export function weighCards(cards: readonly number[], weights: Weights): number {
  return (
    weights.base +
    weights.sum * (cards.reduce((sum, value) => sum + value, 0) / TARGET) +
    weights.distinct * new Set(cards).size +
    weights.factorCards * cards.filter((value) => value > 1 && TARGET % value === 0).length +
    (cards.includes(1) ? weights.holdsOne : 0)
  );
}

/** Below the least cost, and the more so the more costs come near it: many ways make a hand easy. */
export function softMinimum(costs: readonly number[]): number {
  return -Math.log(costs.reduce((sum, cost) => sum + Math.exp(-cost), 0));
}

/** The same trees in the same order, for every order of the cards. */
export function treesOfHand(cards: Cards): Expression[] {
  const parts = dealtIn(cards).sort((a, b) => sizeOf(a.value) - sizeOf(b.value));
  return treesMakingTarget(parts, targetOf(cards));
}

/** How hard a tree is to think of. Only differences mean anything, and it can be negative. */
export function treeCost(tree: Expression): number {
  return weighTree(tree, WEIGHTS);
}

/** For cards of 1 to 13: the predicted logarithm of people's mean time in seconds. Infinite with no solution. */
export function difficulty(cards: readonly number[]): number {
  return (
    weighCards(cards, WEIGHTS) + WEIGHTS.search * softMinimum(treesOfHand(cards).map(treeCost))
  );
}
