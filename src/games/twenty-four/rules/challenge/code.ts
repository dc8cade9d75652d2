// A challenge's code names what is dealt and a seed. Every release has to deal the same from it.

import { plainText } from '../../../../core/digits.ts';
import { randomBelow, seededRandom, type Random } from '../../../../core/random.ts';
import type { Cards } from '../arithmetic/cards.ts';
import { dealCards } from '../hands/deal.ts';
import { DECKS, type Deck } from '../hands/decks.ts';
import { LEVELS } from '../hands/level-names.ts';
import { UNTIMED } from '../hands/settings.ts';
import { METHODS } from '../solver/method-names.ts';

export const KINDS = ['rising', ...LEVELS, ...METHODS] as const;
export const LENGTHS = [5, 10, 20] as const;

export interface Terms {
  level: (typeof KINDS)[number];
  highest: Deck;
  rounds: (typeof LENGTHS)[number];
}
export const USUAL_TERMS: Terms = { level: 'rising', highest: 10, rounds: 10 };

/** With no 0, 1, I, L or O, which look alike. Their number is a prime, as the check needs. */
const LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const BASE = LETTERS.length;
const [FREE, LENGTH] = [5, 8];
/** With room to spare for more kinds and decks. */
const [KIND_PLACES, DECK_PLACES] = [16, 8];
const TERMS = KIND_PLACES * DECK_PLACES * LENGTHS.length;

/**
 * Each of the last three letters follows from the five before it. The eight then lie on a polynomial,
 * so two codes differ in four places or more, and up to three wrong letters are always noticed.
 */
function codeOf(number: number): string {
  const digits = Array.from(
    { length: FREE },
    (_, place) => Math.floor(number / BASE ** place) % BASE,
  );
  while (digits.length < LENGTH) {
    const [a = 0, b = 0, c = 0, d = 0, e = 0] = digits.slice(-FREE);
    // The 7 keeps a row of one letter from being a code.
    digits.push((a - 5 * b + 10 * c - 10 * d + 5 * e + 7 + 15 * BASE) % BASE);
  }
  return digits.map((digit) => LETTERS[digit]).join('');
}

export function makeCode({ level, highest, rounds }: Terms, random: Random): string {
  const terms =
    KINDS.indexOf(level) +
    KIND_PLACES * (DECKS.indexOf(highest) + DECK_PLACES * LENGTHS.indexOf(rounds));
  return codeOf(terms + TERMS * randomBelow(Math.floor(BASE ** FREE / TERMS), random));
}

export interface Coded extends Terms {
  code: string;
  seed: number;
}

/** In any letter case, with spaces or dashes. */
export function parseCode(typed: string): Coded | { problem: 'length' | 'mistyped' } {
  const code = plainText(typed)
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
  if (code.length !== LENGTH) return { problem: 'length' };
  const seed = [...code.slice(0, FREE)].reduceRight(
    (sum, each) => sum * BASE + LETTERS.indexOf(each),
    0,
  );
  const level = KINDS[seed % KIND_PLACES];
  const highest = DECKS[Math.floor(seed / KIND_PLACES) % DECK_PLACES];
  const rounds = LENGTHS[Math.floor((seed % TERMS) / KIND_PLACES / DECK_PLACES)];
  return codeOf(seed) === code && level && highest && rounds
    ? { code, seed, level, highest, rounds }
    : { problem: 'mistyped' };
}

export function handsOf({ seed, level, highest, rounds }: Coded): Cards[] {
  const settings = { ...UNTIMED, level, highest, rounds, wholeSteps: level === 'rising' };
  const random = seededRandom(seed);
  const hands: Cards[] = [];
  while (hands.length < rounds) hands.push(dealCards(settings, hands, random));
  return hands;
}
