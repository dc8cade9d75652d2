import { letterDigits, takeLetters, type Digit, type Take } from '../../../../core/packing.ts';
import { HIGHEST_CARD, isRated, type Cards } from '../arithmetic/cards.ts';
import { handPath, parseHandKey } from './hands.ts';

const PLACES = [0, 1, 2, 3];
const PATH = ['0123456789-_.nt', 48] as const;

/** A hand in a link. One of another deck is four empty places, and then its path. */
export function handDigits(cards: Cards): Digit[] {
  const rated = isRated(cards) ? cards : [];
  return [
    ...PLACES.map((place): Digit => [rated[place] ?? 0, HIGHEST_CARD + 1]),
    ...(isRated(cards) ? [] : letterDigits(handPath(cards), ...PATH)),
  ];
}

/** Empty where the digits are no hand. */
export function takeHand(take: Take): Cards {
  const cards = PLACES.map(() => take(HIGHEST_CARD + 1)).filter(Boolean);
  return cards.length > 0 ? cards : (parseHandKey(takeLetters(take, ...PATH)) ?? []);
}
