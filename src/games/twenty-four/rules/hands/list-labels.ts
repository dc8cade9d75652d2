// The numbers on a line that aren't cards: its own number, a date, a week, a worked answer.

/** Stands for what was taken out. It reads as a word, so the numbers on either side stay apart. */
export const LABEL = 'ǁ';

const DATE =
  /(^|[^\d/.-])(?:\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\d\d?\3(?:\d{4}|[2-9]\d))(?![-/.]?\d)(?:[ T]\d\d?:\d\d(?::\d\d)?)?/g;

const OPERAND = String.raw`(?:[([] ?){0,3}\b(?:\d{1,2}|[AJQK])(?: ?[)\]]){0,3}`;
const SIGN = ' ?[-−–+*×xX÷/] ?';
/** Anchored at its end, so that the dash in "2 4 6 8 - 6*8/(4-2)" doesn't take a card with it. */
const ANSWER = new RegExp(`${OPERAND}(?:${SIGN}${OPERAND}){3}(?!\\d|\\)|${SIGN}[(\\d])`, 'g');
/** As in "3-3-8-8" or "(3/3/8/8)". */
const JOINED_CARDS = /^[([ ]*\w+ ?([-−–/]) ?\w+ ?\1 ?\w+ ?\1 ?\w+[)\] ]*$/;
const STEP = /\b\d+ ?[+*×÷] ?\d+/g;
const STEP_AND_RESULT = /(?:\b\d+(?: ?[+*x×÷] ?| [-−] )|[(:] ?\d+[-−/])\d+ ?= ?[-−]?[\d./]+/g;
/** Its A is no ace. */
const NOT_AVAILABLE = /\bn[/.]a\b/gi;

const COUNTED =
  'round|week|day|set|level|hand|question|problem|puzzle|task|exercise|game|card|no|nr|' +
  'quiz|test|lesson|unit|part|page|sheet|worksheet|grade|year|class|group|room|term|section|chapter';
const NUMBERED = new RegExp(
  [
    String.raw`\b(?:${COUNTED})\.? ?#?(?:\d+[a-z]?| [a-z])\b[.)]?`,
    String.raw`\bQ\.?\d{1,2}\b[.)]?`,
    String.raw`第 ?\d+ ?\p{sc=Han}`,
    String.raw`[题題] ?\d+(?=[.):])`,
  ].join('|'),
  'giu',
);

const CIRCLED = /[①-⒛⓫-⓾❶-➓㉑-㉟㊱-㊿]/g;
const BULLET = /^\s*(?:[•*>–—-]\s+)+/;
/** "1." or "b)". The same sign after the next number too makes it a gap, as in "3、3、8、8". */
const MARKER =
  /^\s*(?:#\d+\b[.:)]?|\(?(?:\d+|[a-z])(\)|\.(?!\d)|[:、](?!\s*[-−]?[\w./\p{No}]+[:、])))/iu;
const DOTTED_CARDS = /^\s*\w+\.\s+\w+\.\s+\w+\./;

function withoutMarkers(line: string): string {
  const [marker, sign] = MARKER.exec(line) ?? [];
  if (!marker || DOTTED_CARDS.test(line)) return line;
  const rest = line.slice(marker.length);
  if (!sign || marker.includes('(')) return rest;
  // Several numbered hands may share the line, and each then follows a card.
  return rest.replace(
    new RegExp(`(\\w[^\\s\\w]*)\\s+\\d+[${sign}](?=\\s*(?:\\w{1,2}[ ,]+){3}\\w)`, 'g'),
    '$1\t',
  );
}

function withoutOpening(line: string): string {
  return withoutMarkers(line.replace(BULLET, '').replace(DATE, `$1 ${LABEL}:`)).replace(
    CIRCLED,
    '\t',
  );
}

/** It leaves what looks like a worked answer, as a row of negative cards or fractions does. */
export function withoutNumbers(line: string): string {
  return withoutOpening(line).replace(NUMBERED, ` ${LABEL}:`);
}

/** In a note such as "2 × 3 = 6", the last number is no target. */
export function withoutSteps(line: string): string {
  return line
    .replace(ANSWER, (text) => (JOINED_CARDS.test(text) ? text : ` ${LABEL} `))
    .replace(STEP_AND_RESULT, ` ${LABEL} `);
}

export function withoutLabels(line: string): string {
  return withoutOpening(line)
    .replace(ANSWER, (text) => (JOINED_CARDS.test(text) ? text : ` ${LABEL} `))
    .replace(NOT_AVAILABLE, ` ${LABEL} `)
    .replace(STEP, ` ${LABEL} `)
    .replace(NUMBERED, ` ${LABEL}:`);
}
