import { randomBelow, shuffled, type Random } from '../../../../core/random.ts';
import { isRated, type Card, type Cards } from '../arithmetic/cards.ts';

/** Each runs from 1 to that card. */
const RATED_DECKS = [9, 10, 13] as const;
export const DECKS = [...RATED_DECKS, 24, 'integers', 'fractions'] as const;
/** Records keep it as `highest`. */
export type Deck = (typeof DECKS)[number];

const FRACTIONS = ['1/2', '1/3', '2/3', '1/4', '3/4', '1/5', '2/5', '1/6', '5/6', '1/8', '3/8'];

export function isRatedDeck(deck: Deck): deck is (typeof RATED_DECKS)[number] {
  return RATED_DECKS.some((rated) => rated === deck);
}

/** Four cards as they fall. From the other decks, at least one is not of 1 to 13. */
export function drawCards(deck: Deck, random: Random): Cards {
  const upTo = (highest: number): number => 1 + randomBelow(highest, random);
  const four = (draw: (place: number) => Card): Card[] => [0, 1, 2, 3].map(draw);
  if (isRatedDeck(deck)) return four(() => upTo(deck));
  if (deck === 'fractions') {
    const count = upTo(2);
    const fraction = (): Card => FRACTIONS[randomBelow(FRACTIONS.length, random)] ?? 1;
    return shuffled(
      four((place) => (place < count ? fraction() : upTo(12))),
      random,
    );
  }
  const cards = four(() => (deck === 24 ? upTo(24) : upTo(13) * (random() < 0.5 ? -1 : 1)));
  return isRated(cards) ? drawCards(deck, random) : cards;
}
