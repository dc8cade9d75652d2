import { NOTHING, type Expression, type Step } from './expression.ts';
import { equals } from './fraction.ts';

// Two solutions are the same when a chain of these steps links them:
// 1. They are the same rational function of the cards, equal cards being interchangeable.
// 2. One becomes the other by deleting a ×1, ÷1, +0 or −0.

/** Small enough that a product of two residues is exact in a double. */
const PRIME = 67_108_859;

function inverse(value: number): number {
  let [a, b, x, y] = [value, PRIME, 1, 0];
  while (b !== 0) {
    const quotient = Math.floor(a / b);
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
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) % PRIME;
}

function cardsOf(expression: Expression): number[] {
  if (expression.operator === null) return expression === NOTHING ? [] : [expression.value.top];
  return [...cardsOf(expression.left), ...cardsOf(expression.right)];
}

/** The value modulo the prime, with `points` standing for the cards from left to right. */
function valueAt(expression: Expression, points: readonly number[]): number {
  let next = 0;
  const evaluate = (part: Expression): number => {
    if (part.operator === null) return part === NOTHING ? 0 : points[next++]!;
    const a = evaluate(part.left);
    const b = evaluate(part.right);
    if (part.operator === '+') return (a + b) % PRIME;
    if (part.operator === '−') return (a - b + PRIME) % PRIME;
    return (a * (part.operator === '×' ? b : inverse(b))) % PRIME;
  };
  return evaluate(expression);
}

/** Equal for equal functions: the least value over every way of telling equal cards apart. */
export function fingerprint(expression: Expression): number {
  const cards = cardsOf(expression);
  const points: number[] = [];
  const least = (): number => {
    const value = cards[points.length];
    if (value === undefined) return valueAt(expression, points);
    let [best, copy] = [PRIME, 0];
    for (const other of cards) {
      if (other !== value) continue;
      const point = pointFor(value, copy++);
      if (points.includes(point)) continue;
      points.push(point);
      best = Math.min(best, least());
      points.pop();
    }
    return best;
  };
  return least();
}

/** What is left after deleting one ×1, ÷1, +0 or −0, in every way that one can. */
function shortenings(expression: Expression): Expression[] {
  if (expression.operator === null) return [];
  const { left, operator, right } = expression;
  const neutral = operator === '+' || operator === '−' ? 0 : 1;
  const shorter: Expression[] = [];
  if (equals(right.value, neutral)) shorter.push(left);
  if (equals(left.value, neutral) && (operator === '+' || operator === '×')) shorter.push(right);
  for (const part of shortenings(left)) shorter.push({ ...expression, left: part } as Step);
  for (const part of shortenings(right)) shorter.push({ ...expression, right: part } as Step);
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
  trees.map(link).forEach((key, index) => {
    const group = groups.get(root(key));
    if (group) group.push(trees[index]!);
    else groups.set(root(key), [trees[index]!]);
  });
  return [...groups.values()];
}
