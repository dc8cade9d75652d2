import { figuresOf, meanMs, type Figures, type MatchResults } from '../../../../core/results.ts';
import { levelIn } from '../answer/progress.ts';
import type { Cards } from '../arithmetic/cards.ts';
import type { TwentyFour } from '../data.ts';
import type { Level } from '../hands/level-names.ts';
import { handsInPlay } from '../hands/round.ts';

export type Results = MatchResults<TwentyFour>;

/** Hardest first: the lowest share solved, then the slowest. `level` is there where each had its own hand. */
export function byHand({ rounds }: Results): (Figures & { cards: Cards; level?: Level })[] {
  const share = ({ solved, played }: Figures): number => (played === 0 ? 1 : solved / played);
  return rounds
    .flatMap(({ deal, turns }) =>
      handsInPlay(
        deal,
        turns.map(({ progress }) => progress),
      ).map((hand) => {
        const own = turns.filter(({ progress }) => levelIn(progress) === hand.level);
        return { ...hand, ...figuresOf(own.map(({ outcome }) => outcome)) };
      }),
    )
    .sort((a, b) => share(a) - share(b) || (meanMs(b) ?? 0) - (meanMs(a) ?? 0));
}

/** What at least one player didn't solve, hardest first. */
export function missedHands(results: Results): Cards[] {
  return byHand(results)
    .filter(({ solved, played }) => solved < played)
    .map(({ cards }) => cards);
}
