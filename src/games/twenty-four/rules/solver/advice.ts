import { partsOn, type Table } from '../answer/table.ts';
import { targetOf, type Cards } from '../arithmetic/cards.ts';
import { stepsOf, type Expression, type Step } from '../arithmetic/expression.ts';
import { suitsLevel, type FirstLevel } from '../arithmetic/first-levels.ts';
import { easiestFirst, solutionTree } from './best-form.ts';
import type { Method } from './method-names.ts';
import { methodOf } from './methods.ts';
import { treesMakingTarget } from './search.ts';

/** What one player has to solve. */
export interface Task {
  cards: Cards;
  /** Where the level limits the steps. */
  limit?: FirstLevel;
  /** Where it was dealt to practise one. Any other is as right. */
  method?: Method;
}

export interface Advice {
  solution: Expression;
  /** The first step of it that the player has not made. */
  next: Step;
  last: Step;
}

/** A way on from the player's own work, or null if the target can't be reached from there. */
export function advise(table: Table, { cards, limit, method }: Task): Advice | null {
  const parts = partsOn(table);
  const made = parts.flatMap(stepsOf);
  const trees = treesMakingTarget(parts, targetOf(cards)).filter((tree) => suitsLevel(tree, limit));
  if (trees.length === 0) return null;
  const wanted = method ? trees.filter((tree) => methodOf(tree) === method) : [];
  const solution = solutionTree(easiestFirst(wanted.length > 0 ? wanted : trees, made));
  const last = solution as Step;
  return { solution, last, next: stepsOf(solution).find((step) => !made.includes(step)) ?? last };
}
