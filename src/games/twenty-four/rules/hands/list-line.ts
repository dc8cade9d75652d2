// Finds the hands on one line of a list, among its words and its other numbers.

import { splitList } from '../../../../core/digits.ts';
import { cardValue } from '../answer/tokens.ts';
import { isRated } from '../arithmetic/cards.ts';
import {
  isCards,
  MINUS_WORD,
  parseAnyCards,
  parsePlayingCards,
  TARGET,
  typedNumber,
  unpack,
  wordsOf,
  type Reading,
} from './hand-list.ts';
import { LABEL, withoutLabels, withoutNumbers } from './list-labels.ts';

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+|%)?/gu;
/** Meant as cards, even if mistyped: "1O" or "A78". */
const CARD_LIKE = /^(?:[AJQK]|[AJQK]{4}|(?=.*\p{N})(?:[\p{N}OIl]+|[\dAJQK]{3,}))$/iu;
/** The start of a note, as in "3 3 8 8 a hard one" or "3 3 8 8 5 points". */
const NO_FIFTH_CARD =
  /((?:\b(?:\d\d?|[AJQK])[ ,]+){4})(?:a(?= [a-z]{2})|\d+(?= (?:points?|pts|marks?|stars?|ways?|solutions?|min|sec|[分秒星种種](?![数數]))))/gi;
const DECORATION = /(?:[♠-♧*`&和]|\band\b)+ ?/giu;
const SYMBOLS = /[^\p{L}\p{N}\p{Pd}\s,;、､،؛|_·•・。./−]+/gu;

/** Strongest first. Three numbers together on one side of these are a hand, or a slip. */
const BORDERS = [SYMBOLS, /\t/, /\|/, /;/, / {3,}/, /\s(?:\p{Pd}+|\/+)\s/u];

const numbersIn = (text: string): string[] => splitList(text.replace(SYMBOLS, ' '));
const size = (text: string): number => numbersIn(text).length;
const isPacked = (text: string): boolean => unpack(text).length === 4;
const read = (numbers: string[]): Reading => parsePlayingCards(numbers.join(' '));

/** Cuts a stretch with no words in it into the numbers that belong together. */
function groupsOf(stretch: string): string[][] {
  const numbers = numbersIn(stretch);
  const cutAt = (border: RegExp): string[] =>
    stretch.split(border).filter((part) => /\w/.test(part));
  if (numbers.length > 3) {
    for (const border of BORDERS) {
      const parts = cutAt(border);
      if (parts.length > 1 && parts.some((part) => size(part) >= 3)) return parts.flatMap(groupsOf);
    }
  }
  // Commas and spaces also part cards, so it takes more to show that they part hands.
  if (numbers.length > 4) {
    const phrases = cutAt(/[,、。]/);
    if (phrases.some((part) => size(part) === 4)) return phrases.map(numbersIn);
    for (const parts of [cutAt(/\s{2,}/), cutAt(/\s/)])
      if (parts.length > 1 && parts.every((part) => size(part) >= 3)) return parts.map(numbersIn);
  }
  const short = numbers.filter((number) => number.length < 3);
  return numbers.some(isPacked) && short.length < 2 ? numbers.map((one) => [one]) : [numbers];
}

/** The stretches between the words of a line. */
function stretchesOf(line: string): string[] {
  return line
    .replace(NO_FIFTH_CARD, `$1${LABEL}`)
    .replace(WORD, (word) => (CARD_LIKE.test(word) ? word : LABEL))
    .split(LABEL);
}

/** The hands and slips of a stretch. Lone numbers beside them are scores, levels and the like. */
function readStretch(stretch: string): Reading[] {
  if (!/[\p{L}\p{N}]/u.test(stretch)) return [];
  const groups = groupsOf(stretch);
  const spelt = groups.filter(({ length }) => length >= 3);
  if (spelt.length > 0) return spelt.map(read);
  const long = groups.filter(([first = '', ...rest]) => first.length >= 3 && rest.length === 0);
  return long.some(([first = '']) => isPacked(first)) ? long.map(read) : [];
}

/** Whether a line with no three numbers in a row was still meant as a hand. */
function isSlip(line: string): boolean {
  const parts = numbersIn(line.replaceAll(LABEL, ' '));
  const words = parts.filter((part) => /\p{L}/u.test(part) && !CARD_LIKE.test(part));
  const cards = parts.filter((part) => cardValue(part) !== undefined);
  if (/^\s*(?:1[0-3]|\d)[\s,;、]+(?:1[0-3]|\d)(?:[\s,;、]|$)/.test(line)) return true;
  if (line.includes(LABEL)) return words.length === 0 && /\d[\s,]+\d+\s*$/.test(line);
  if (words.length === 0) return parts.join() !== '24';
  if (parts.length === 1) return /^(?=.{4,9}$)[\d.]*[a-z]\d*$/i.test(parts.join());
  if (parts.length > 5) return false;
  const typos = words.every((word) => /^\w{1,2}$/.test(word));
  return parts.length >= 4 && cards.length >= parts.length - (typos ? 2 : 1);
}

/** Four cards of 1 to 13. Any other hand in a list may be a slip. */
export function isUsual(reading: Reading): boolean {
  return isCards(reading) && reading.length === 4 && isRated(reading);
}

/** Three or four numbers together, and no others. In "1/2 3 4", the slash parts no cards. */
function otherHand(text: string): Reading | undefined {
  const words = wordsOf(
    withoutNumbers(text)
      .replace(MINUS_WORD, ' -')
      .replace(TARGET, ' ')
      .replace(DECORATION, ' ')
      .replace(/\p{sc=Han}+/gu, ' $& '),
  );
  const isNumber = words.map((word) => word.length < 20 && !!typedNumber(word));
  const start = isNumber.indexOf(true);
  const end = [...isNumber, false].indexOf(false, start);
  if (start < 0 || words.slice(0, start).some((word) => /\d/.test(word))) return undefined;
  if (words.slice(end).some((word) => /^(?:\w{1,2}|[\d\p{Pd}/.]+)$/u.test(word) && end - start < 4))
    return undefined;
  const reading = parseAnyCards(words.slice(start, end));
  return reading && !isUsual(reading) ? reading : undefined;
}

/** Takes plain text, and gives nothing for a title, a header or a remark. */
export function readLine(text: string): Reading[] {
  if (!/[\p{L}\p{N}]/u.test(text)) return [];
  const [decimalComma] = /^\s*-?0,\d+(?=\s)/.exec(text) ?? [];
  if (decimalComma) return [{ cause: 'unreadable', text: decimalComma }];
  const other = otherHand(text);
  if (other) return [other];
  const line = withoutLabels(text)
    .replace(DECORATION, ' ')
    .replace(/\p{sc=Han}+/gu, ' $& ');
  let readings: Reading[] = [];
  for (const stretch of stretchesOf(line)) {
    // After the first hand, numbers are part of a note unless they have a label of their own.
    if (readings.length === 0) readings = readStretch(stretch);
    else if (/^\s*:/.test(stretch))
      for (const hand of readStretch(stretch).filter(isCards)) readings.push(hand);
  }
  if (readings.some(isCards) || (readings.length === 0 && !isSlip(line))) return readings;
  // With four parts, the one that isn't a card says more than a count would.
  const parts = numbersIn(line.replaceAll(LABEL, ' '));
  const whole = read(parts);
  const [first = whole] = readings;
  if (!isCards(whole) && parts.length === 4) return [whole];
  return [isCards(first) ? { cause: 'unreadable', text: text.trim() } : first];
}
