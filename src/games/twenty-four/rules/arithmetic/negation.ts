import { combine, NOTHING, type Expression } from './expression.ts';
import type { Operator } from './fraction.ts';

/** A tree and its opposite, each written with no leading minus. Null where that can't be done. */
type Signs = [plus: Expression | null, minus: Expression | null];

function signsOf(tree: Expression): Signs {
  if (tree.operator === null) return [tree, null];
  const { left, operator, right } = tree;
  const [plus, minus] = signsOf(right);
  if (left === NOTHING) return [minus, plus];
  const [a, notA] = signsOf(left);
  const [b, notB] = operator === '−' ? [minus, plus] : [plus, minus];
  const join = (x: Expression | null, sign: Operator, y: Expression | null): Expression | null =>
    x && y && combine(x, sign, y);
  if (operator === '×' || operator === '÷')
    return [
      join(a, operator, b) ?? join(notA, operator, notB),
      join(a, operator, notB) ?? join(notA, operator, b),
    ];
  return [
    join(a, '−', notB) ?? join(a, '+', b) ?? join(b, '−', notA),
    join(notA, '+', notB) ?? join(notA, '−', b) ?? join(notB, '−', a),
  ];
}

/**
 * A leading minus may stand for a subtraction the other way round: −3 × (2 − 10) is 3 × (10 − 2).
 * Null where it changes a card's sign, which no step can do.
 */
export function withoutNegation(tree: Expression): Expression | null {
  return signsOf(tree)[0];
}
