import type { Step } from './expression.ts';
import { fractionText, same, sizeOf } from './fraction.ts';

/** Such as "3 × 8", with the smaller factor first as in a times table. */
export function stepText({ left, operator, right }: Step): string {
  const values = [left.value, right.value];
  if (operator === '×') values.sort((a, b) => sizeOf(a) - sizeOf(b));
  const [first, second] = values.map(fractionText) as [string, string];
  const guarded =
    /^−/.test(second) || (operator === '÷' && second.includes('/')) ? `(${second})` : second;
  return `${first} ${operator} ${guarded}`;
}

/** The step that makes the target. A ×1 or +0 after it would say nothing about the way there. */
export function decidingStep(step: Step): Step {
  // In 48 − 24, the 24 is not the result carried on.
  const sides = ['+', '×'].includes(step.operator) ? [step.left, step.right] : [step.left];
  const earlier = sides.find((part) => part.operator && same(part.value, step.value));
  return earlier ? decidingStep(earlier as Step) : step;
}

export function lastStepText(step: Step): string {
  return stepText(decidingStep(step));
}
