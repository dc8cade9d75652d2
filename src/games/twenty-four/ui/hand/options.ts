import type { Kind } from '../../rules/hands/deal.ts';
import { DECKS, isRatedDeck, type Deck } from '../../rules/hands/decks.ts';
import { LEVELS, type Level } from '../../rules/hands/level-names.ts';
import { methodNamed, METHODS, type Method } from '../../rules/solver/method-names.ts';
import { t } from '../../words/index.ts';

export function kindText(kind: Kind): string {
  return { ...t.hand.levels, ...t.methods.names }[kind];
}

export function deckText(deck: Deck): string {
  return isRatedDeck(deck) ? `1–${deck}` : t.hand.decks[deck];
}

export function levelOptions(): { value: Level; text: string }[] {
  return LEVELS.map((value) => ({ value, text: kindText(value) }));
}

// Methods are dealt from the cards 1 to 13 alone, so each list has only what goes with the other's choice.

export function methodOptions(deck: Deck): { value: Method; text: string; group: string }[] {
  const methods = isRatedDeck(deck) ? METHODS : [];
  return methods.map((value) => ({ value, text: kindText(value), group: t.methods.byMethod }));
}

export function rangeOptions(kind?: string): { value: Deck; text: string }[] {
  return DECKS.filter((deck) => isRatedDeck(deck) || !methodNamed(kind)).map((value) => ({
    value,
    text: deckText(value),
  }));
}
