// A link's contents are the digits of one big number, each in a radix of its own. It is written in
// letters and figures only, since chat apps end a link at punctuation or take it for formatting.

import { MAX_NAME_UNITS } from './players/names.ts';
import { seedFromText } from './random.ts';

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const BASE = BigInt(ALPHABET.length);
const VERSIONS = { homework: 2, 'hand-in': 2, challenge: 1 };
/** The version, then the length of the body in two characters. */
const HEAD = 3;
const CHECKSUM = 6;

export type LinkKind = keyof typeof VERSIONS;
export interface LinkProblem {
  problem: 'cut-off' | 'later-release';
}
export const CUT_OFF: LinkProblem = { problem: 'cut-off' };

/** A whole number, and one more than the most that it can be. */
export type Digit = readonly [value: number, radix: number];
/** Gives the next digit. */
export type Take = (radix: number) => number;

function written(number: bigint, width = 0): string {
  let text = '';
  for (let rest = number; rest > 0; rest /= BASE) text = ALPHABET[Number(rest % BASE)] + text;
  return text.padStart(width, '0');
}

function valueOf(text: string): bigint {
  return [...text].reduce((sum, letter) => sum * BASE + BigInt(ALPHABET.indexOf(letter)), 0n);
}

function checksum(kind: LinkKind, text: string): string {
  return written(BigInt(seedFromText(kind + text)), CHECKSUM);
}

/** Every version keeps this head and checksum, so that any release can tell a later link from a cut one. */
export function pack(kind: LinkKind, digits: readonly Digit[], version = VERSIONS[kind]): string {
  const body = written(
    digits.reduceRight((sum, [value, radix]) => {
      if (!(value >= 0 && value < radix)) throw new RangeError(`${value} doesn't fit a link.`);
      return sum * BigInt(radix) + BigInt(value);
    }, 0n),
  );
  const text = written(BigInt(version), 1) + written(BigInt(body.length), HEAD - 1) + body;
  return text + checksum(kind, text);
}

/** Whatever follows the link's own length is left alone: in a chat, anything may be stuck to it. */
export function unpack(
  kind: LinkKind,
  payload: string,
  /** The oldest and the newest that the caller can read. */
  [oldest, newest] = [VERSIONS[kind], VERSIONS[kind]],
): Take | LinkProblem {
  const [text = ''] = /^[0-9A-Za-z]*/.exec(payload) ?? [];
  const end = HEAD + Number(valueOf(text.slice(1, HEAD)));
  if (text.slice(end, end + CHECKSUM) !== checksum(kind, text.slice(0, end))) return CUT_OFF;
  const own = Number(valueOf(text.slice(0, 1)));
  if (own > newest) return { problem: 'later-release' };
  if (own < oldest) return CUT_OFF;
  let rest = valueOf(text.slice(HEAD, end));
  return (radix) => {
    const value = Number(rest % BigInt(radix));
    rest /= BigInt(radix);
    return value;
  };
}

export function textDigits(text: string): Digit[] {
  const radix = /^[ -~]*$/.test(text) ? 2 ** 7 : 2 ** 16;
  return [
    [Number(radix > 2 ** 7), 2],
    [text.length, MAX_NAME_UNITS + 1],
    ...text.split('').map((unit): Digit => [unit.charCodeAt(0), radix]),
  ];
}

export function takeText(take: Take): string {
  const radix = take(2) ? 2 ** 16 : 2 ** 7;
  const length = take(MAX_NAME_UNITS + 1);
  return String.fromCharCode(...Array.from({ length }, () => take(radix)));
}

/** For a text of fewer than `limit` of these letters. */
export function letterDigits(text: string, letters: string, limit: number): Digit[] {
  return [
    [text.length, limit],
    ...[...text].map((each): Digit => [letters.indexOf(each), letters.length]),
  ];
}

export function takeLetters(take: Take, letters: string, limit: number): string {
  return Array.from({ length: take(limit) }, () => letters[take(letters.length)]).join('');
}

/** For an id of `length` small letters and figures. */
export function idDigits(id: string): Digit[] {
  return [...id].map((letter) => [parseInt(letter, 36), 36]);
}

export function takeId(take: Take, length: number): string {
  return Array.from({ length }, () => take(36).toString(36)).join('');
}
