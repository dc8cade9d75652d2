import { usePreferences } from '../../../../ui/preferences.ts';
import type { Card } from '../../rules/arithmetic/cards.ts';

const LETTERS: Record<Card, string> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

/** Gives a card's letter, if it has one and the player wants to see it. */
export function useLetters(): (card: Card) => string | undefined {
  const preferences = usePreferences();
  return (card) => (preferences.values.letters === 'on' ? LETTERS[card] : undefined);
}
