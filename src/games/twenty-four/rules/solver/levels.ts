import type { Expression } from '../arithmetic/expression.ts';
import { suitsLevel } from '../arithmetic/first-levels.ts';
import type { Level } from '../hands/level-names.ts';
import { difficulty, treesOfHand } from './difficulty.ts';

/** The predicted mean time, in seconds, at which each level starts. */
const STARTS_AT = { medium: 7, hard: 8.5, expert: 12 };

export function usesFraction(tree: Expression): boolean {
  if (tree.operator === null) return false;
  return tree.value.bottom > 1 || usesFraction(tree.left) || usesFraction(tree.right);
}

/** Whether the hand can be solved, but not in whole numbers. */
export function needsFraction(cards: readonly number[]): boolean {
  const trees = treesOfHand(cards);
  return trees.length > 0 && trees.every(usesFraction);
}

/** Null when there is no solution. Adding is never the answer: its hands are another level's too. */
export function levelOf(cards: readonly number[]): Level | null {
  const seconds = Math.exp(difficulty(cards));
  if (seconds === Infinity) return null;
  if (cards.length === 3) return 'starter';
  if (seconds < STARTS_AT.hard && !needsFraction(cards))
    return seconds >= STARTS_AT.medium ? 'medium' : 'easy';
  // People are slow to look for a plain sum, but nobody who sees one calls it hard.
  if (isAtLevel(cards, 'adding')) return 'medium';
  return seconds >= STARTS_AT.expert ? 'expert' : 'hard';
}

export function isSolvable(cards: readonly number[]): boolean {
  return treesOfHand(cards).length > 0;
}

export function isAtLevel(cards: readonly number[], level: Level): boolean {
  if (level !== 'adding') return levelOf(cards) === level;
  return treesOfHand(cards).some((tree) => suitsLevel(tree, level));
}
