import { plainText, splitList } from '../../../../core/digits.ts';
import { cardValue, numberOf, SMALL_FRACTION } from '../answer/tokens.ts';
import {
  cardOf,
  isPlayingCard,
  LARGEST_NUMBER,
  numberIn,
  withTarget,
  type Card,
  type Cards,
} from '../arithmetic/cards.ts';
import { calculate, whole, type Fraction } from '../arithmetic/fraction.ts';

export type RowProblem = {
  cause: 'count' | 'range' | 'limit' | 'unreadable' | 'target';
  text: string;
};
export type Reading = Cards | RowProblem;

export const isCards = (reading: Reading): reading is Cards => Array.isArray(reading);

/** "1." or "(2)" or "第3题:" before a hand. A bare number there could be a card, so it isn't one. */
const LIST_MARKER = /^\s*(?:\(?\d+[.)](?=\s)|第\s*\d+\s*[题題]:?|\d+:(?=\s)|[•*-](?=\s))/;
export const MINUS_WORD = /[负負]\s*(?=\p{N})/gu;
const WRAPPING = /["'“”‘’()[\]{}【】]/g;

/**
 * "= 10", "→ 10", "make 10" or "算10点": the words or sign, and the number. In "make 3 × 8" the
 * number is a step's, and no target.
 */
export const TARGET =
  /(=>?|->|[→⇒➔]|(?:\b(?:target|goal|makes?|making|equals?)\b(?: is| number)?|目[标標][数數是为為]?|[算得湊凑][出到成]?|等[于於])\s*[:=,;]?)\s*([-−–]?\d+(?:[./]\d+)?)(?![\d./]*\d| ?[-+*×÷/] ?[\d(]|[ ,、]+\d+[ ,、]+\d)[点點]?/giu;

export function targetFrom(text: string): number | RowProblem {
  const value = numberIn(text.replace(/^[−–]/, '-'));
  const isTarget = value?.bottom === 1 && Math.abs(value.top) <= LARGEST_NUMBER;
  return isTarget ? value.top : { cause: 'target', text };
}

function cellsOf(text: string, fewest: number): string[] {
  const bare = plainText(text).replace(LIST_MARKER, '').replace(WRAPPING, ' ');
  // A spreadsheet may save 3 as 3.0.
  const cells = splitList(bare).map((cell) => cell.replace(/^(\d+)\.0+$/, '$1'));
  const packed = cells.length === 1 ? unpack(cells.join('')) : [];
  return packed.length >= fewest && packed.length <= 4 ? packed : cells;
}

/** "3388" can only be four cards, so a number pad with no space bar will do. */
export function unpack(text: string): string[] {
  const cards = text.match(/10|[1-9AJQK]/gi) ?? [];
  return cards.join('') === text ? cards : [];
}

/** Reads cards of 1 to 13, which even a dash, a slash or nothing at all may part. */
export function parsePlayingCards(text: string, fewest = 4): Reading {
  const cards: number[] = [];
  for (const cell of cellsOf(text, fewest)) {
    const value = cardValue(cell);
    if (value === undefined) return { cause: 'unreadable', text: cell };
    if (!isPlayingCard(value)) return { cause: 'range', text: cell };
    cards.push(value);
  }
  return cards.length >= fewest && cards.length <= 4
    ? cards
    : { cause: 'count', text: String(cards.length) };
}

/** Such as "-3", "1/2", "1½", ".5" or "Q". */
export function typedNumber(text: string): Fraction | undefined {
  const [, sign, rest = ''] = /^([-−–]?)\+?(.*)$/s.exec(text.replace(/[∕⁄]/, '/')) ?? [];
  const [, units = '', part = ''] = /^(\d+)(\D)$/u.exec(rest) ?? [];
  const mixed = SMALL_FRACTION.test(part) && numberOf(part);
  const size = mixed ? calculate(whole(Number(units)), '+', mixed) : numberOf(rest);
  if (!size || rest.startsWith('-')) return undefined;
  return sign ? { ...size, top: -size.top || 0 } : size;
}

/** The words of a text, where only spaces, commas and the like part them. */
export function wordsOf(text: string): string[] {
  return text
    .replace(WRAPPING, ' ')
    .split(/[\s,;:、､،؛|·•・。]+/u)
    .filter(Boolean)
    .map((word) => word.replace(/\.$/, ''));
}

/** Undefined unless the words are three or four numbers. */
export function parseAnyCards(words: readonly string[]): Reading | undefined {
  if (words.length < 3 || words.length > 4 || words.some(({ length }) => length > 20))
    return undefined;
  const values = words.flatMap((word) => typedNumber(word) ?? []);
  if (values.length < words.length) return undefined;
  const cards = values.map(cardOf);
  const text = words[cards.indexOf(undefined)];
  return text === undefined ? (cards as Card[]) : { cause: 'limit', text };
}

/** Reads one hand of any deck as people type it, with its target. */
export function parseHand(typed: string): Reading {
  const text = plainText(typed);
  const [said, another] = text.matchAll(TARGET);
  const target = said && targetFrom(said[2] ?? '');
  if (typeof target === 'object') return target;
  if (another) return { cause: 'unreadable', text: another[0] };
  const rest = text.replace(TARGET, ' ').replace(MINUS_WORD, ' -');
  const words = wordsOf(rest.replace(LIST_MARKER, ''));
  const isNumbers =
    words.length > 1 && words.every((word) => word.length < 20 && typedNumber(word));
  const cards = isNumbers
    ? (parseAnyCards(words) ?? { cause: 'count', text: String(words.length) })
    : parsePlayingCards(rest, 3);
  return isCards(cards) ? withTarget(cards, target) : cards;
}

/** Whether more typing can still make a hand of it. */
export function mayBecomeHand(text: string): boolean {
  const start = plainText(text)
    .replace(/[-−=/.\s]+$/, '')
    .trim();
  const read = parseHand(start);
  if (isCards(read)) return true;
  if (read.cause === 'count') return Number(read.text) < 4;
  return [2, 3].includes(unpack(start).length) || (start.length < 9 && !!typedNumber(start));
}
