import { waysAmong } from '../answer/judge.ts';
import { expressionText, type Expression } from '../arithmetic/expression.ts';
import { sameWayAmong } from '../solver/solve.ts';
import { markOf, type SoloHand } from './solo-hand.ts';

// After a win the player may look for the hand's other ways. It changes no score, mark or time.

/** The distinct solutions that the player has found, oldest first. */
export function waysFound(hand: SoloHand): Expression[] {
  if (markOf(hand) === 'missed') return [];
  return waysAmong(hand.cards, [hand.progress.at(-1), ...(hand.otherWays ?? [])]);
}

/** A way that has been shown can no longer be found. */
export function seekAnother(hand: SoloHand): SoloHand {
  return hand.sequel ? hand : { ...hand, sequel: 'seeking', moves: [], draft: '' };
}

/** Unchanged unless the solution is a new way. */
export function addWay(hand: SoloHand, solution: Expression): SoloHand {
  if (hand.sequel !== 'seeking' || sameWayAmong(waysFound(hand), solution, hand.cards)) return hand;
  return {
    ...hand,
    otherWays: [...(hand.otherWays ?? []), expressionText(solution)],
    sequel: undefined,
  };
}
