import { stepsOf, type Expression, type Step } from './expression.ts';
import { calculate, fractionText, same, sizeOf, whole, type Fraction } from './fraction.ts';

/** Such as "3 × 8", with the smaller factor first as in a times table. */
export function stepText({ left, operator, right }: Step): string {
  const values = [left.value, right.value];
  if (operator === '×') values.sort((a, b) => sizeOf(a) - sizeOf(b));
  const [first, second] = values.map(fractionText) as [string, string];
  const guarded =
    /^−/.test(second) || (operator === '÷' && second.includes('/')) ? `(${second})` : second;
  return `${first} ${operator} ${guarded}`;
}

/** What a tree would come to if one of its parts were worth something else. */
function valueWith(tree: Expression, part: Step, value: Fraction): Fraction | null {
  if (tree === part) return value;
  if (tree.operator === null) return tree.value;
  const [left, right] = [valueWith(tree.left, part, value), valueWith(tree.right, part, value)];
  return left && right && calculate(left, tree.operator, right);
}

/**
 * The step that makes the target. What follows it only uses up cards, as × 1 or − 6 + 6 does, and
 * would leave any other number as it is too.
 */
export function decidingStep(last: Step): Step {
  const other = whole(1_009);
  const isCarried = (step: Step): boolean =>
    same(step.value, last.value) && same(valueWith(last, step, other) ?? last.value, other);
  return stepsOf(last).find(isCarried) ?? last;
}

export function lastStepText(step: Step): string {
  return stepText(decidingStep(step));
}
