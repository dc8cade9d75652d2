// A card such as −3 or 1/2 is written with a sign, so the hand decides how an answer is read.

import { reduced, same, type Fraction } from '../arithmetic/fraction.ts';
import type { Problem, Token } from './tokens.ts';

/** Some tokens, read as one card. */
interface Reading {
  length: number;
  value: Fraction;
  text: string;
  /** As in 8 − 3, which adds the card −3. */
  adds?: boolean;
  /** As in 3/1/2, where the slashes don't show which is the card's. */
  isBare?: boolean;
}

function unsignedAt(tokens: readonly Token[], at: number): Reading[] {
  const [first, slash, second] = tokens.slice(at, at + 3);
  if (first?.kind !== 'number') return [];
  const alone = { length: 1, value: first.value, text: first.text };
  const text = `${first.text}/${second?.text}`;
  if (slash?.kind !== 'operator' || !slash.isSlash || second?.kind !== 'number') return [alone];
  if (!/^[1-9]\d*\/[1-9]\d*$/.test(text)) return [alone];
  const value = reduced(BigInt(first.text), BigInt(second.text));
  const before = tokens[at - 1]?.text === '−' ? tokens[at - 2] : tokens[at - 1];
  const isCardsOwn = value.bottom > 1 && value.bottom === second.value.top;
  return isCardsOwn ? [{ length: 3, value, text, isBare: before?.text === '÷' }, alone] : [alone];
}

function readingsAt(tokens: readonly Token[], at: number): Reading[] {
  if (tokens[at]?.text !== '−') return unsignedAt(tokens, at);
  const adds = ['number', 'close'].includes(tokens[at - 1]?.kind ?? '');
  // As in −(1/2).
  const bracketed = (tokens[at + 1]?.text === '(' ? unsignedAt(tokens, at + 2) : [])
    .filter(({ length }) => tokens[at + 2 + length]?.text === ')')
    .map((reading) => ({ ...reading, length: reading.length + 2 }));
  return [...unsignedAt(tokens, at + 1), ...bracketed]
    .filter(({ value }) => value.top > 0)
    .map(({ length, value, text, isBare }) => ({
      length: length + 1,
      value: { ...value, top: -value.top },
      text: `−${text}`,
      adds,
      isBare,
    }));
}

function tokensOf({ text, adds }: Reading, value: Fraction): Token[] {
  const number: Token = { kind: 'number', text, value };
  return adds ? [{ kind: 'operator', text: '+' }, number] : [number];
}

interface Fit {
  tokens: Token[];
  /** A fraction that could be read another way. */
  bare?: string;
}

/** Every reading from `at` on that uses exactly the cards that are left. */
function fits(tokens: readonly Token[], at: number, left: readonly Fraction[]): Fit[] {
  const token = tokens[at];
  if (!token) return left.length === 0 ? [{ tokens: [] }] : [];
  const asCards = readingsAt(tokens, at).flatMap((reading) => {
    const place = left.findIndex((value) => same(value, reading.value));
    const value = left[place];
    if (!value) return [];
    const others = left.filter((_, each) => each !== place);
    return fits(tokens, at + reading.length, others).map((rest) => ({
      tokens: [...tokensOf(reading, value), ...rest.tokens],
      bare: reading.isBare ? reading.text : rest.bare,
    }));
  });
  if (token.kind === 'number') return asCards;
  const asSign = fits(tokens, at + 1, left).map((rest) => ({
    ...rest,
    tokens: [token, ...rest.tokens],
  }));
  // Between two numbers a minus is most likely a subtraction, and elsewhere a card's own.
  return readingsAt(tokens, at)[0]?.adds ? [...asSign, ...asCards] : [...asCards, ...asSign];
}

/** For text that is no whole answer, so that the card at fault can be named. */
function likeliest(tokens: readonly Token[], cards: readonly Fraction[]): Token[] {
  const isCard = ({ value }: Reading): boolean => cards.some((card) => same(card, value));
  const read: Token[] = [];
  for (let at = 0, token; (token = tokens[at]);) {
    const reading = readingsAt(tokens, at).find(isCard);
    const isSubtraction = reading?.adds && unsignedAt(tokens, at + 1).some(isCard);
    const taken = isSubtraction ? undefined : reading;
    read.push(...(taken ? tokensOf(taken, taken.value) : [token]));
    at += taken?.length ?? 1;
  }
  return read;
}

/** With each card as one token. Readings that are not refused all have the same value. */
export function withCards(tokens: Token[], cards: readonly Fraction[]): Token[] | Problem {
  if (cards.every(({ top, bottom }) => top >= 0 && bottom === 1)) return tokens;
  const found = fits(tokens, 0, cards);
  const text = found.find(({ bare }) => bare)?.bare;
  return text ? { cause: 'bare-fraction', text } : (found[0]?.tokens ?? likeliest(tokens, cards));
}
