import { combine, type Expression } from './expression.ts';
import { equals, same, TARGET, type Fraction, type Operator } from './fraction.ts';

type Visit = (left: Expression, operator: Operator, right: Expression) => void;

/** The six ways to combine two values. The longer operand leads a sum or product: it reads best. */
function eachWay(a: Expression, b: Expression, visit: Visit): void {
  const aLeads = a.operator !== null || b.operator === null;
  visit(aLeads ? a : b, '+', aLeads ? b : a);
  visit(aLeads ? a : b, '×', aLeads ? b : a);
  visit(a, '−', b);
  visit(b, '−', a);
  visit(a, '÷', b);
  visit(b, '÷', a);
}

/** Whether any of the six ways makes 24, by cross-multiplying, which allocates nothing. */
function canMakeTarget(a: Fraction, b: Fraction): boolean {
  const x = a.top * b.bottom;
  const y = b.top * a.bottom;
  const target = TARGET * a.bottom * b.bottom;
  return (
    x + y === target ||
    Math.abs(x - y) === target ||
    a.top * b.top === target ||
    x === TARGET * y ||
    y === TARGET * x
  );
}

/** Gives subsets that hold the same cards the same key, so that equal cards are searched once. */
function subsetKeys(parts: readonly Expression[]): number[] {
  const keys = [0];
  for (const part of parts) {
    const twin = parts.findIndex(
      (other) =>
        other === part || (!other.operator && !part.operator && same(other.value, part.value)),
    );
    keys.push(...keys.map((key) => key + (parts.length + 1) ** twin));
  }
  return keys;
}

/** Every tree that makes 24 from all of `parts`, up to the order within a sum or product. */
export function treesMakingTarget(parts: readonly Expression[]): Expression[] {
  const keys = subsetKeys(parts);
  const all = keys.length - 1;
  const treesOf = new Map(parts.map((part, index) => [keys[1 << index]!, [part]]));

  for (let subset = 1; subset <= all; subset++) {
    if (treesOf.has(keys[subset]!)) continue;
    const trees: Expression[] = [];
    const keep: Visit = (left, operator, right) => {
      const step = combine(left, operator, right);
      if (step && (subset !== all || equals(step.value, TARGET))) trees.push(step);
    };
    const tried: number[] = [];
    for (let some = 1; some < subset; some++) {
      if ((some & subset) !== some || tried.includes(keys[some]!)) continue;
      const [first, second] = [keys[some]!, keys[subset ^ some]!];
      tried.push(first, second);
      for (const a of treesOf.get(first)!) {
        for (const b of treesOf.get(second)!) {
          if (subset !== all || canMakeTarget(a.value, b.value)) eachWay(a, b, keep);
        }
      }
    }
    treesOf.set(keys[subset]!, trees);
  }
  return (treesOf.get(keys[all]!) ?? []).filter((tree) => equals(tree.value, TARGET));
}
