import { NOTHING, valuesIn, type Expression } from '../arithmetic/expression.ts';
import { equals } from '../arithmetic/fraction.ts';

// Two solutions are the same when a chain of these steps links them:
// 1. They are the same rational function of the cards, equal cards being interchangeable.
// 2. One becomes the other by deleting a ×1, ÷1, +0 or −0.

/** Small enough that a product of two residues is exact in a double. */
const PRIME = 67_108_859;

function inverse(value: number): number {
  let a = value;
  let b = PRIME;
  let x = 1;
  let y = 0;
  while (b !== 0) {
    const quotient = (a / b) | 0;
    const nextB = a - quotient * b;
    const nextY = x - quotient * y;
    a = b;
    b = nextB;
    x = y;
    y = nextY;
  }
  return (x + PRIME) % PRIME;
}

/** An arbitrary point for each copy of a card, with no arithmetic relation between the points. */
function pointFor(value: number, copy: number): number {
  const mixed = Math.imul(value * 4 + copy + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2) % PRIME;
}

/** Much faster than %, which is a library call on numbers this big. */
function residue(value: number): number {
  return (value - Math.floor(value / PRIME) * PRIME) | 0;
}

/** The value modulo the prime. It takes a point for each card, from right to left. */
function valueAt(expression: Expression, points: number[]): number {
  if (expression.operator === null) return expression === NOTHING ? 0 : (points.pop() ?? 0);
  const b = valueAt(expression.right, points);
  const a = valueAt(expression.left, points);
  if (expression.operator === '+') return (a + b) % PRIME;
  if (expression.operator === '−') return (a - b + PRIME) % PRIME;
  return residue(a * (expression.operator === '×' ? b : inverse(b)));
}

/** The least value over every exchange of points between equal cards, from place `from` on. */
function leastValue(
  expression: Expression,
  cards: readonly number[],
  points: readonly number[],
  from: number,
): number {
  let least = valueAt(expression, points.slice());
  for (let i = from; i < cards.length; i++) {
    for (let j = i + 1; j < cards.length; j++) {
      if (cards[i] !== cards[j]) continue;
      const exchanged = points.slice();
      exchanged[i] = points[j] ?? 0;
      exchanged[j] = points[i] ?? 0;
      least = Math.min(least, leastValue(expression, cards, exchanged, i + 1));
    }
  }
  return least;
}

/** Equal for equal functions: the least value over every way of telling equal cards apart. */
export function fingerprint(expression: Expression): number {
  // No two cards have one number here, and a whole card has its own.
  const cards = valuesIn(expression).map(({ top, bottom }) => top + (bottom - 1) * 200_003);
  const points = cards.map((value, at) => {
    let copy = 0;
    for (let before = 0; before < at; before++) if (cards[before] === value) copy++;
    return pointFor(value, copy);
  });
  return leastValue(expression, cards, points, 0);
}

const NONE: readonly Expression[] = [];

/** What is left after deleting one ×1, ÷1, +0 or −0, in every way that one can. */
function shortenings(expression: Expression): readonly Expression[] {
  if (expression.operator === null) return NONE;
  const { left, operator, right, value } = expression;
  const neutral = operator === '+' || operator === '−' ? 0 : 1;
  const shorter: Expression[] = [];
  if (equals(right.value, neutral)) shorter.push(left);
  if (equals(left.value, neutral) && (operator === '+' || operator === '×')) shorter.push(right);
  for (const part of shortenings(left)) shorter.push({ operator, left: part, right, value });
  for (const part of shortenings(right)) shorter.push({ operator, left, right: part, value });
  return shorter;
}

/** Groups trees into distinct solutions, keeping their order. */
export function groupSame(trees: readonly Expression[]): Expression[][] {
  const parents = new Map<number, number>();
  const root = (key: number): number => {
    const parent = parents.get(key);
    return parent === undefined ? key : root(parent);
  };
  const link = (tree: Expression): number => {
    const key = fingerprint(tree);
    for (const shorter of shortenings(tree)) {
      const other = root(link(shorter));
      if (root(key) !== other) parents.set(root(key), other);
    }
    return key;
  };

  const groups = new Map<number, Expression[]>();
  const keyed = trees.map((tree) => ({ tree, key: link(tree) }));
  for (const { tree, key } of keyed) {
    const group = groups.get(root(key));
    if (group) group.push(tree);
    else groups.set(root(key), [tree]);
  }
  return [...groups.values()];
}
