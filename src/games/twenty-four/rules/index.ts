import { judge as judgeHand, type Judgement } from './answer/judge.ts';
import { withTarget, type Card } from './arithmetic/cards.ts';
import { solve as solveHand } from './solver/solve.ts';

export { difficulty } from './solver/difficulty.ts';
export { methodsOf } from './solver/methods.ts';
export { parseHandList } from './hands/list.ts';

interface Options {
  target?: number;
}

export function judge(cards: readonly Card[], answer: string, options: Options = {}): Judgement {
  return judgeHand(withTarget(cards, options.target), answer);
}

/** Every distinct solution, easiest first. */
export function solve(cards: readonly Card[], options: Options = {}): string[] {
  return solveHand(withTarget(cards, options.target));
}
