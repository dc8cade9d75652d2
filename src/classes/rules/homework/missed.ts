import type { Cards } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
import { parseHandKey } from '../../../games/twenty-four/rules/hands/hands.ts';
import { isSolvable } from '../../../games/twenty-four/rules/solver/levels.ts';
import type { HandCount } from '../term/term.ts';
import { MAX_HANDS } from './task.ts';

/** The hands that were missed most often. One with no solution is nothing to practise. */
export function missedMost(hands: readonly HandCount[]): Cards[] {
  const misses = ({ played, solved }: HandCount): number => played - solved;
  const found: Cards[] = [];
  for (const { key } of hands.filter(misses).sort((a, b) => misses(b) - misses(a))) {
    const cards = parseHandKey(key);
    if (cards && isSolvable(cards) && found.push(cards) === MAX_HANDS) break;
  }
  return found;
}
