import { combine, type Expression } from '../arithmetic/expression.ts';
import { equals, same, sizeOf, type Operator } from '../arithmetic/fraction.ts';

/** Far above any rounding error. What passes by chance is thrown out by the exact check at the end. */
const NEAR = 1e-3;

/** Whether two numbers may make the target in any way. */
function mayMake(target: number, x: number, y: number): boolean {
  return (
    Math.abs(x + y - target) < NEAR ||
    Math.abs(x - y - target) < NEAR ||
    Math.abs(y - x - target) < NEAR ||
    Math.abs(x * y - target) < NEAR ||
    Math.abs(x / y - target) < NEAR ||
    Math.abs(y / x - target) < NEAR
  );
}

/** The six ways to combine a and b. A set of ways has a bit for each, in this order. */
const WAYS: readonly { operator: Operator; swapped: boolean }[] = [
  { operator: '+', swapped: false },
  { operator: '×', swapped: false },
  { operator: '−', swapped: false },
  { operator: '−', swapped: true },
  { operator: '÷', swapped: false },
  { operator: '÷', swapped: true },
];
const EVERY_WAY = 0b111111;

/** The ways whose result may make the target with `last`. Few may, and the rest are never built. */
function promisingWays(target: number, x: number, y: number, last: number): number {
  return (
    (mayMake(target, x + y, last) ? 1 : 0) |
    (mayMake(target, x * y, last) ? 2 : 0) |
    (mayMake(target, x - y, last) ? 4 : 0) |
    (mayMake(target, y - x, last) ? 8 : 0) |
    (mayMake(target, x / y, last) ? 16 : 0) |
    (mayMake(target, y / x, last) ? 32 : 0)
  );
}

function addSteps(trees: Expression[], a: Expression, b: Expression, ways: number): void {
  for (let way = 0; way < WAYS.length; way++) {
    if ((ways & (1 << way)) === 0) continue;
    const { operator, swapped } = WAYS[way]!;
    // The longer operand leads a sum or product: it reads best.
    const commutes = operator === '+' || operator === '×';
    const bLeads = commutes ? a.operator === null && b.operator !== null : swapped;
    const step = bLeads ? combine(b, operator, a) : combine(a, operator, b);
    if (step) trees.push(step);
  }
}

/** Adds the steps that join a tree of each list and, if `last` is known, may make the target with it. */
function joinAll(
  trees: Expression[],
  firsts: readonly Expression[],
  seconds: readonly Expression[],
  last: number | null,
  target: number,
): void {
  for (const a of firsts) {
    for (const b of seconds) {
      const ways =
        last === null ? EVERY_WAY : promisingWays(target, sizeOf(a.value), sizeOf(b.value), last);
      if (ways !== 0) addSteps(trees, a, b, ways);
    }
  }
}

/** For each subset, the first that holds the same cards, so that equal cards are searched once. */
function firstTwins(parts: readonly Expression[]): number[] {
  const keys = [0];
  for (const part of parts) {
    const twin = parts.findIndex(
      (other) =>
        other === part || (!other.operator && !part.operator && same(other.value, part.value)),
    );
    // Three bits of a key count the copies of one card.
    const weight = 1 << (twin * 3);
    for (let at = 0, count = keys.length; at < count; at++) keys.push(keys[at]! + weight);
  }
  return keys.map((key) => keys.indexOf(key));
}

/** Every tree that makes the target from all of `parts`, up to the order within a sum or product. */
export function treesMakingTarget(parts: readonly Expression[], target: number): Expression[] {
  const twins = firstTwins(parts);
  const all = twins.length - 1;
  const treesOf: Expression[][] = twins.map(() => []);
  parts.forEach((part, index) => treesOf[1 << index]!.push(part));

  for (let subset = 1; subset <= all; subset++) {
    if (twins[subset] !== subset) continue;
    const rest = all ^ subset;
    const oneIsLeft = (rest & (rest - 1)) === 0;
    // With no part left, the step has only nothing to add.
    const last = rest === 0 ? 0 : oneIsLeft ? sizeOf(treesOf[rest]![0]!.value) : null;
    let tried = 0;
    for (let some = 1; some < subset; some++) {
      const first = twins[some]!;
      if ((some & subset) !== some || tried & (1 << first)) continue;
      const second = twins[subset ^ some]!;
      tried |= (1 << first) | (1 << second);
      joinAll(treesOf[subset]!, treesOf[first]!, treesOf[second]!, last, target);
    }
  }
  return treesOf[all]!.filter((tree) => equals(tree.value, target));
}
