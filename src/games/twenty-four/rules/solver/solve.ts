import type { Cards } from '../arithmetic/cards.ts';
import { expressionText, type Expression } from '../arithmetic/expression.ts';
import { suitsLevel, type FirstLevel } from '../arithmetic/first-levels.ts';
import { easiestFirst, solutionTree } from './best-form.ts';
import { treesOfHand } from './difficulty.ts';
import { needsFraction, usesFraction } from './levels.ts';
import { fingerprint, groupSame } from './sameness.ts';

/** Each distinct solution as all the trees that write it. Both lists run easiest first. */
export function solutionGroups(cards: Cards, level?: FirstLevel): Expression[][] {
  return groupSame(easiestFirst(treesOfHand(cards)))
    .map((group) => group.filter((tree) => suitsLevel(tree, level)))
    .filter((group) => group.length > 0);
}

export function solve(cards: Cards): string[] {
  return solutionGroups(cards).map((group) => expressionText(solutionTree(group)));
}

/** How a solution is shown. With `wholeSteps` it is null if it needs a fraction and the hand doesn't. */
export function shownTree(
  group: readonly Expression[],
  cards: Cards,
  wholeSteps: boolean,
): Expression | null {
  const trees =
    wholeSteps && cards.every(Number.isInteger) && !needsFraction(cards)
      ? group.filter((tree) => !usesFraction(tree))
      : group;
  return trees.length > 0 ? solutionTree(trees) : null;
}

/** Which of a hand's distinct solutions a correct answer is. */
export function groupIndex(groups: readonly Expression[][], answer: Expression): number {
  const key = fingerprint(answer);
  return groups.findIndex((group) => group.some((tree) => fingerprint(tree) === key));
}

/** A hand's ways, the most often `found` first. One that was found is shown as it was last written. */
export function waysToShow(
  cards: Cards,
  solutions: readonly Expression[],
  { wholeSteps = false, limit }: { wholeSteps?: boolean; limit?: FirstLevel },
): { tree: Expression; found: Expression[] }[] {
  const groups = solutionGroups(cards, limit);
  const places = solutions.map((solution) => groupIndex(groups, solution));
  return groups
    .flatMap((group, place) => {
      const found = solutions.filter((_, index) => places[index] === place);
      const tree = found.at(-1) ?? shownTree(group, cards, wholeSteps);
      return tree ? { tree, found } : [];
    })
    .sort((a, b) => b.found.length - a.found.length);
}

/** The one of `found` that a solution only writes differently, if there is one. */
export function sameWayAmong(
  found: readonly Expression[],
  solution: Expression,
  cards: Cards,
): Expression | undefined {
  const groups = solutionGroups(cards);
  const index = groupIndex(groups, solution);
  return found.find((way) => groupIndex(groups, way) === index);
}
