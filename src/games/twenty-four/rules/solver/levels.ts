import { isRated, type Cards } from '../arithmetic/cards.ts';
import { stepsOf, type Expression } from '../arithmetic/expression.ts';
import { suitsLevel } from '../arithmetic/first-levels.ts';
import type { Level } from '../hands/level-names.ts';
import { difficulty, treesOfHand } from './difficulty.ts';
import { groupSame } from './sameness.ts';

/** The predicted mean time, in seconds, at which each level starts. */
const STARTS_AT = { medium: 7, hard: 8.5, expert: 12 };

export function usesFraction(tree: Expression): boolean {
  if (tree.operator === null) return false;
  return tree.value.bottom > 1 || usesFraction(tree.left) || usesFraction(tree.right);
}

/** Whether the hand can be solved, but not in whole numbers. */
export function needsFraction(cards: Cards): boolean {
  const trees = treesOfHand(cards);
  return trees.length > 0 && trees.every(usesFraction);
}

/** Nobody's times are known for the other decks. There, the fewer ways a hand has, the harder it is. */
function levelByWays(cards: Cards): Level | null {
  const ways = groupSame(treesOfHand(cards));
  if (ways.length !== 1) return ways.length === 0 ? null : ways.length >= 4 ? 'easy' : 'medium';
  const divides = (tree: Expression): boolean =>
    stepsOf(tree).some(({ operator }) => operator === '÷');
  return ways.flat().every(divides) ? 'expert' : 'hard';
}

/** Higher is harder, among the hands of one deck and level. */
export function hardnessOf(cards: Cards): number {
  return isRated(cards) ? difficulty(cards) : 1 / groupSame(treesOfHand(cards)).length;
}

/** Null when there is no solution. Adding is never the answer: its hands are another level's too. */
export function levelOf(cards: Cards): Level | null {
  if (!isRated(cards)) return levelByWays(cards);
  const seconds = Math.exp(difficulty(cards));
  if (seconds === Infinity) return null;
  if (cards.length === 3) return 'starter';
  if (seconds < STARTS_AT.hard && !needsFraction(cards))
    return seconds >= STARTS_AT.medium ? 'medium' : 'easy';
  // People are slow to look for a plain sum, but nobody who sees one calls it hard.
  if (isAtLevel(cards, 'adding')) return 'medium';
  return seconds >= STARTS_AT.expert ? 'expert' : 'hard';
}

export function isSolvable(cards: Cards): boolean {
  return treesOfHand(cards).length > 0;
}

export function isAtLevel(cards: Cards, level: Level): boolean {
  if (level !== 'adding') return levelOf(cards) === level;
  return isRated(cards) && treesOfHand(cards).some((tree) => suitsLevel(tree, level));
}
