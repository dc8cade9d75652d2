import * as v from 'valibot';
import type { Schema } from '../../../../core/schema.ts';
import {
  cardOf,
  cardsOf,
  LARGEST_NUMBER,
  numberIn,
  targetOf,
  valueOf,
  withTarget,
  type Card,
  type Cards,
} from '../arithmetic/cards.ts';
import { sizeOf } from '../arithmetic/fraction.ts';

/** A class reads thousands of hands as it opens, so a whole number is passed at once. */
function isCard(card: unknown): boolean {
  if (typeof card === 'number') return Number.isInteger(card) && Math.abs(card) <= LARGEST_NUMBER;
  const value = typeof card === 'string' && card.length < 10 && numberIn(card);
  return !!value && cardOf(value) === card;
}

export function isHand(hand: unknown): hand is Cards {
  if (!Array.isArray(hand)) return false;
  const cards = /^=(?!24$)(0|-?[1-9]\d{0,2})$/.test(hand.at(-1)) ? hand.slice(0, -1) : hand;
  return cards.length >= 3 && cards.length <= 4 && cards.every(isCard);
}

export const CardsSchema: Schema<Cards> = v.custom<Cards>(isHand);

/** Every hand of cards from 1 to `highest`, each in rising order. */
export function allHands(highest: number, size = 4): number[][] {
  let hands: number[][] = [[]];
  for (let cards = 0; cards < size; cards++)
    hands = hands.flatMap((hand) => {
      const lowest = hand.at(-1) ?? 1;
      return Array.from({ length: highest - lowest + 1 }, (_, above) => [...hand, lowest + above]);
    });
  return hands;
}

/** As an address has it: "3-3-8-8", or "n3-1_2-0.25-t10" for −3, ½ and 0.25 making 10. */
export function handPath(cards: Cards): string {
  const SIGNS: Record<string, string> = { '-': 'n', '/': '_', '=': 't' };
  return cards.map((card) => `${card}`.replace(/[-/=]/g, (sign) => SIGNS[sign] ?? '')).join('-');
}

/** The same for every order of the same cards. */
export function handKey(cards: Cards): string {
  const size = (card: Card): number => sizeOf(valueOf(card));
  const inOrder = cardsOf(cards).sort((a, b) => size(a) - size(b));
  return handPath(withTarget(inOrder, targetOf(cards)));
}

/** Reads a hand's path or key, keeping the order. */
export function parseHandKey(key: string): Cards | null {
  const cards = key.split('-').map((part) => {
    const text = part.replace('n', '-').replace('_', '/').replace('t', '=');
    return /^-?\d+$/.test(text) ? Number(text) || 0 : text;
  });
  return isHand(cards) ? cards : null;
}

/** A suit from 0 to 3. It follows from the hand, so every screen agrees, and no two cards are twins. */
export function suitAt([first = 0]: Cards, place: number): number {
  return (Math.abs(valueOf(first).top) + place) % 4;
}

export function worksheetHash(hands: readonly Cards[]): string {
  return `#/worksheet/${hands.map(handPath).join('/')}`;
}
