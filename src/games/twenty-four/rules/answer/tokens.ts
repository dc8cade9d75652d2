import { plainText } from '../../../../core/digits.ts';
import { numberIn } from '../arithmetic/cards.ts';
import { OPERATORS, whole, type Fraction, type Operator } from '../arithmetic/fraction.ts';

/** Why some text is not an answer. `text` is the part to point at. */
export type Problem =
  | {
      cause:
        | 'empty'
        | 'too-long'
        | 'power'
        | 'decimal'
        | 'brackets'
        | 'ambiguous'
        | 'equals'
        | 'sign'
        | 'negation';
    }
  | {
      cause: 'unreadable' | 'missing-operator' | 'missing-number' | 'not-a-card' | 'bare-fraction';
      text: string;
    }
  | { cause: 'overused' | 'unused'; cards: string[] };

export type Token =
  | { kind: 'number'; text: string; value: Fraction }
  | { kind: 'operator'; text: Operator; isSlash?: true }
  | { kind: 'open' | 'close'; text: string };

const SPELLINGS: [RegExp, string][] = [
  [/🔟/gu, '10'],
  [/等[于於]|[﹦🟰]/gu, '='],
  [/加上?|[➕﹢]/gu, '+'],
  [/[减減]去?|[-‐‑‒–—―➖﹣﹘]/gu, '−'],
  [/乘[以上]?|[*xX✕✖✗✘╳⨉⨯∗⋅·•∙・･‧﹡✱✳❌]/gu, '×'],
  // A bare 除 is left unread: "a 除 b" is b ÷ a at school and a ÷ b in speech.
  [/除以|[:∶➗﹕]/gu, '÷'],
  // A slash may also be part of a card.
  [/[∕⁄]/gu, '/'],
  [/[﹙⟮❨]/gu, '('],
  [/[﹚⟯❩]/gu, ')'],
  [/[【〔〖「﹝｢]/gu, '['],
  [/[】〕〗」﹞｣]/gu, ']'],
  [/[『﹛]/gu, '{'],
  [/[』﹜]/gu, '}'],
  [/[。｡]/gu, '.'],
];

const SIGNS = new Map<string, Token>([
  ...OPERATORS.map((text) => [text, { kind: 'operator', text }] as const),
  ['/', { kind: 'operator', text: '÷', isSlash: true }],
  ...[...'([{'].map((text) => [text, { kind: 'open', text }] as const),
  ...[...')]}'].map((text) => [text, { kind: 'close', text }] as const),
]);

const COURT_CARDS: Record<string, number> = { A: 1, J: 11, Q: 12, K: 13 };

export function cardValue(text: string): number | undefined {
  return /^\d+$/.test(text) ? Number(text) : COURT_CARDS[text.toUpperCase()];
}

/** Such as ½, which is one character. */
export const SMALL_FRACTION = /[¼-¾⅐-⅞]/u;

/** A number with no sign, a court card's letter, or a fraction in one character. */
export function numberOf(text: string): Fraction | undefined {
  const court = COURT_CARDS[text.toUpperCase()];
  if (court) return whole(court);
  const spelt = SMALL_FRACTION.test(text) ? text.normalize('NFKD').replace('⁄', '/') : text;
  return numberIn(spelt.replace(/^\./, '0.'));
}

/** One spelling for each sign, whatever keyboard it came from. */
export function respell(text: string): string {
  return SPELLINGS.reduce((result, [from, to]) => result.replace(from, to), plainText(text));
}

/** Splits respelled text. */
export function tokenize(text: string): Token[] | Problem {
  if (/[\^ˆ⁰¹²³⁴-⁹]|××/u.test(text)) return { cause: 'power' };

  const tokens: Token[] = [];
  for (const part of text.match(/\d*\.\d+|\d+|\p{L}+|\S/gu) ?? []) {
    const sign = SIGNS.get(part);
    const value = sign ? undefined : numberOf(part);
    if (sign) tokens.push(sign);
    else if (value !== undefined) tokens.push({ kind: 'number', text: part, value });
    else return { cause: 'unreadable', text: part };
  }
  return tokens;
}
