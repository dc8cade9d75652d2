import { targetText } from '../../rules/arithmetic/cards.ts';
import type { Task } from '../../rules/solver/advice.ts';
import { t } from '../../words/index.ts';

/** What is said of a hand until there is an answer. */
export function goalText({ cards, method }: Task): string {
  return method ? t.methods.goals[method] : t.hand.goal(targetText(cards));
}
