import { required } from '../../../../core/failures.ts';
import { fractionText, reduced, sizeOf, whole, type Fraction } from './fraction.ts';

/** A whole number, or text such as '1/2' or '-0.25'. */
export type Card = number | string;

/**
 * A hand: its cards, and then its target as '=10' unless that is 24. They are one list, so nothing
 * that keeps or sends a hand can drop its target.
 */
export type Cards = readonly Card[];

export const USUAL_TARGET = 24;
export const HIGHEST_CARD = 13;
export const LARGEST_NUMBER = 999;
/** With no more digits than this in a card, three cards always combine exactly. */
const MOST_DIGITS = 5;

const isTarget = (card: Card): card is string => typeof card === 'string' && card.startsWith('=');

export function cardsOf(cards: Cards): Card[] {
  return cards.filter((card) => !isTarget(card));
}

export function targetOf(cards: Cards): number {
  return Number(cards.find(isTarget)?.slice(1) ?? USUAL_TARGET);
}

export function withTarget(cards: Cards, target = targetOf(cards)): Cards {
  return target === USUAL_TARGET ? cardsOf(cards) : [...cardsOf(cards), `=${target}`];
}

export function isPlayingCard(card: Card): boolean {
  return typeof card === 'number' && card >= 1 && card <= HIGHEST_CARD;
}

/** Of the cards 1 to 13, making 24: the hands that people's times are known for. */
export function isRated(cards: Cards): cards is readonly number[] {
  return cards.every(isPlayingCard);
}

/** Reads "-3", "1/2" or "0.25". Undefined for any other text. */
export function numberIn(text: string): Fraction | undefined {
  const [, top, places, bottom] = /^(-?\d+)(?:\.(\d+)|\/(0*[1-9]\d*))?$/.exec(text) ?? [];
  if (top === undefined) return undefined;
  if (places) return reduced(BigInt(top + places), 10n ** BigInt(places.length), true);
  return reduced(BigInt(top), BigInt(bottom ?? 1));
}

export function valueOf(card: Card): Fraction {
  return typeof card === 'number' ? whole(card) : required(numberIn(card), 'card');
}

/** The one way that a number is kept as a card. Undefined if it is too large or too fine to be one. */
export function cardOf(value: Fraction): Card | undefined {
  const { top, bottom, isDecimal } = value;
  if (Math.abs(sizeOf(value)) > LARGEST_NUMBER) return undefined;
  if (bottom === 1) return top;
  const text = fractionText(value).replace('−', '-');
  const fits = isDecimal
    ? 1_000 % bottom === 0 && text.replace(/\D/g, '').length <= MOST_DIGITS
    : Math.max(Math.abs(top), bottom) <= LARGEST_NUMBER;
  return fits ? text : undefined;
}

export function cardText(card: Card): string {
  return fractionText(valueOf(card));
}

export function targetText(cards: Cards): string {
  return cardText(targetOf(cards));
}

/** Such as "3 3 8 8" or "1 2 3 4 = 10". */
export function handText(cards: Cards): string {
  const target = targetOf(cards) === USUAL_TARGET ? [] : ['=', targetText(cards)];
  return [...cardsOf(cards).map(cardText), ...target].join(' ');
}

/** Such as "3 × 8 = 24". */
export function solutionText(cards: Cards, way: string): string {
  return `${way} = ${targetText(cards)}`;
}
