import type { Cards } from '../../../games/twenty-four/rules/arithmetic/cards.ts';
import { parseHandKey } from '../../../games/twenty-four/rules/hands/hands.ts';
import type { HandCount } from './term.ts';

const SHOWN = 10;

/** As if one more pupil had solved it and one had not, so 0 of 1 is not harder than 2 of 30. */
const ease = ({ solved, played }: HandCount): number => (solved + 1) / (played + 2);

export function hardestHands(hands: readonly HandCount[]): (HandCount & { cards: Cards })[] {
  return hands
    .filter(({ solved, played }) => solved < played)
    .sort((a, b) => ease(a) - ease(b) || (a.key < b.key ? -1 : 1))
    .slice(0, SHOWN)
    .flatMap((hand) => {
      const cards = parseHandKey(hand.key);
      return cards ? { ...hand, cards } : [];
    });
}
