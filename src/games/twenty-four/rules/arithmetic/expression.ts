import { cardsOf, valueOf, type Card, type Cards } from './cards.ts';
import { calculate, fractionText, type Fraction, type Operator } from './fraction.ts';

interface Dealt {
  readonly operator: null;
  readonly value: Fraction;
}

export interface Step {
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
  readonly value: Fraction;
}

export type Expression = Dealt | Step;

export function card(dealt: Card): Expression {
  return { operator: null, value: valueOf(dealt) };
}

export function dealtIn(cards: Cards): Expression[] {
  return cardsOf(cards).map(card);
}

/** Stands to the left of a minus sign that has nothing before it: −a is this, minus a. */
export const NOTHING: Expression = card(0);

/** Null for a division by zero. */
export function combine(left: Expression, operator: Operator, right: Expression): Step | null {
  const value = calculate(left.value, operator, right.value);
  return value && { operator, left, right, value };
}

/** The steps in the order that one works them out. */
export function stepsOf(expression: Expression): Step[] {
  if (expression.operator === null) return [];
  return [...stepsOf(expression.left), ...stepsOf(expression.right), expression];
}

/** From left to right. */
export function valuesIn(expression: Expression, values: Fraction[] = []): Fraction[] {
  if (expression.operator !== null)
    return valuesIn(expression.right, valuesIn(expression.left, values));
  if (expression !== NOTHING) values.push(expression.value);
  return values;
}

function isSum(expression: Expression): boolean {
  return expression.operator === '+' || expression.operator === '−';
}

function isNegated(expression: Expression): boolean {
  if (expression.operator === null) return false;
  return expression.left === NOTHING || (isSum(expression) && isNegated(expression.left));
}

/** Writes only the brackets that the value depends on, and those around a negative card. */
export function expressionText(expression: Expression): string {
  if (expression.operator === null) {
    const text = fractionText(expression.value);
    return expression.value.top < 0 ? `(${text})` : text;
  }
  const { left, operator, right } = expression;
  const operand = (part: Expression, bracketed: boolean): string =>
    bracketed ? `(${expressionText(part)})` : expressionText(part);

  const rightText = operand(
    right,
    operator === '÷'
      ? right.operator !== null || /^\d+\//.test(expressionText(right))
      : operator === '+'
        ? isNegated(right)
        : isSum(right),
  );
  if (left === NOTHING) return `−${rightText}`;
  return `${operand(left, !isSum(expression) && isSum(left))} ${operator} ${rightText}`;
}
