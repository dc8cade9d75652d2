// Which row of a list is a header, and which columns hold the cards.

import { splitList } from '../../../../core/digits.ts';
import type { Way } from '../../../../tables/rules/proposal.ts';
import { filled, share, type Row } from '../../../../tables/rules/rows.ts';
import { columnsOf, type Column, type Table } from '../../../../tables/rules/tables.ts';
import { cardValue } from '../answer/tokens.ts';
import { HIGHEST_CARD } from '../arithmetic/cards.ts';
import {
  isCards,
  parseHand,
  parsePlayingCards,
  typedNumber,
  wordsOf,
  type Reading,
} from './hand-list.ts';
import { readLine } from './list-line.ts';

export const NUMBERING_NAME =
  /^(#|no\.?|nr\.?|n°|id|index|rank|round|row|item|q|question|序[号號]?|[编編题題][号號])$/i;
export const TARGET_NAME = /^(?:target|goal|make|目[标標][数數]?|得[数數])/i;
const CARD_NAME =
  /^(?:\p{L}*[ _#.]*[1-4]|(?:card )?[a-dw-z]|(?:first|second|third|fourth|1st|2nd|3rd|4th)(?: card| number)?|第?[一二三四1-4][张張个個]?[牌数數]?字?|[牌数數]字?[一二三四])$/iu;
const OTHER_NAME =
  /level|difficult|star|score|point|mark|time|seconds|minute|answer|solution|note|hint|total|week|grade|class|date|[难難]度|[级級星分]|答案|解|[备備][注註]|[时時][间間]/i;
/** No.,1,2,3,4 or a data frame's ,0,1,2,3. */
const NUMBERED_HEADER = /^(?:,0,1,2,3|(?:#|no\.?|id|序[号號]),1,2,3,4),*$/i;
const SUMMARY = /^(?:totals?|sum|average|mean|[合总總][计計]|平均值?):?$/i;
/** A wrong file can be any width, and no list of hands is wider than this. */
const MAX_COLUMNS = 60;

export const isNumber = (cell: string): boolean => cell.length < 20 && !!typedNumber(cell);
export const isSummary = (row: Row): boolean => SUMMARY.test(filled(row)[0] ?? '');
const isOtherName = (name: string): boolean =>
  [NUMBERING_NAME, TARGET_NAME, OTHER_NAME].some((kind) => kind.test(name));
const isKnownName = (name: string): boolean => isOtherName(name) || CARD_NAME.test(name);

function isCard(cell: string): boolean {
  const value = cardValue(cell.replace(/\.0+$/, '')) ?? 0;
  return value >= 1 && value <= HIGHEST_CARD;
}

const readings = new WeakMap<Row, Reading[]>();

/** What a row says with no help from its columns. Nothing, for a title or a header. */
export function readAlone(row: Row): Reading[] {
  const isHeading = NUMBERED_HEADER.test(row.cells.join()) || isSummary(row);
  const found = readings.get(row) ?? (isHeading ? [] : readLine(row.text));
  // Other columns may lie between the cards.
  if (!isHeading && found.length === 0 && row.cells.filter(isCard).length >= 3)
    found.push({ cause: 'unreadable', text: row.text });
  readings.set(row, found);
  return found;
}

export const isData = (row: Row): boolean => readAlone(row).length > 0;

/** A title may have a comma in it, but it is narrower than the table or has no column's name. */
export function isHeader(rows: readonly Row[], place: number): boolean {
  const row = rows[place];
  if (!row || row.cells.length < 2 || isData(row) || isSummary(row)) return false;
  const next = rows.slice(place + 1, place + 4).find(isData);
  if (!next || row.cells.length < Math.min(filled(next).length, 4)) return false;
  if (NUMBERED_HEADER.test(row.cells.join())) return true;
  if (share(row.cells, (cell) => /^(?:\d+|[-:]+)$/.test(cell)) > 0.3) return false;
  const fewest = row.cells.some(isKnownName) ? 2 : Math.max(2, filled(next).length - 1);
  return filled(row).length >= fewest || NUMBERING_NAME.test(filled(row)[0] ?? '');
}

/** Spaces part columns only under a header that has a name for each. */
export function cutAtSpaces(rows: readonly Row[]): Row[] | undefined {
  const first = rows.findIndex(isData);
  const [names = [], cells = []] = [first - 1, first].map((at) => splitList(rows[at]?.text ?? ''));
  const isTable =
    names.length === cells.length &&
    cells.filter(isNumber).length > 4 &&
    names.filter(isKnownName).length > 1;
  return isTable ? rows.map((row) => ({ ...row, cells: splitList(row.text) })) : undefined;
}

/** Allows for a row taken out, and for a section that starts again from 1. */
export function countsUp(numbers: readonly number[]): boolean {
  const steps = numbers.slice(1).map((number, index) => number - (numbers[index] ?? 0));
  const ones = steps.filter((step) => step === 1).length;
  const restarts = steps.filter((step, index) => step < 1 && numbers[index + 1] === 1).length;
  if (ones > 0 && ones + restarts > steps.length / 2 && ones >= restarts) return true;
  return steps.length >= 2 && steps.every((step) => step > 0);
}

/** Or one with a card too few or too many. A worked answer such as "8/(3-8/3)" is not one. */
function isWholeHand(cell: string): boolean {
  if (/^(?:\w{1,2}[ ,、]+){2,4}\d{1,2}$/.test(cell)) return true;
  if (wordsOf(cell).length >= 3 && isCards(parseHand(cell))) return true;
  return (
    cell.length >= 4 && !/[\d)] ?[-/] ?\(|\) ?[-/]/.test(cell) && isCards(parsePlayingCards(cell))
  );
}

const holdsHands = ({ values }: Column): boolean => share(values, isWholeHand) >= 0.5;
const dataColumns = ({ names, rows }: Table): Column[] =>
  columnsOf(names, rows.filter(isData)).slice(0, MAX_COLUMNS);

/** A hand is one column that holds it whole, or four that hold a card each. */
export function wayOf(table: Table, chosen: number[]): Way {
  const whole = dataColumns(table).filter(
    (each) => chosen.includes(each.index) && holdsHands(each),
  );
  const size = whole.length === chosen.length ? 1 : 4;
  return chosen.flatMap((_, at) => (at % size ? [] : [chosen.slice(at, at + size)]));
}

/** Each sign in turn narrows the columns of numbers, unless it would leave too few for a hand. */
function cardColumns(numeric: Column[], fewest: number): Column[] {
  const signs: ((column: Column, place: number) => boolean)[] = [
    ({ name }) => CARD_NAME.test(name),
    ({ values }) => share(values, isCard) > 0.5,
    ({ values }, place) => place > 0 || !countsUp(values.map(Number)),
    // A column of nothing but A, B and C holds levels, not aces.
    ({ values }) => values.some((cell) => /\d/.test(cell)),
  ];
  const left = signs.reduce(
    (columns, sign) => (columns.filter(sign).length >= 4 ? columns.filter(sign) : columns),
    numeric,
  );
  return left.length < fewest ? [] : left.slice(0, left.length % 4 === 0 ? undefined : 4);
}

/** No way, if it isn't that kind of table and each line has to speak for itself. */
export function guess(table: Table): { ways: Way[]; isSure: boolean } {
  const data = table.rows.filter(isData);
  // One row with no header can't show that a fifth number is a column.
  if (
    share(data, ({ cells }) => cells.length > 1) <= 0.5 ||
    (!table.names.length && data.length < 2)
  )
    return { ways: [], isSure: true };
  const columns = dataColumns(table).filter(
    ({ name, values }) => CARD_NAME.test(name) || values.length > data.length / 2,
  );
  const open = columns.filter(({ name }) => !isOtherName(name));
  const whole = (open.some(holdsHands) ? open : columns).filter(holdsHands);
  // "1234" could also be a rank or a pupil's number.
  const spelt = whole.filter(({ values }) => values.some((cell) => splitList(cell).length > 1));
  const numeric = open.filter(({ values }) => share(values, isNumber) >= 0.5);
  // Under a header, a column named as something else is no card, even if that leaves too few.
  const cards = cardColumns(numeric, table.names.length > 0 ? 3 : 4);
  const chosen = [spelt, cards, whole].find(({ length }) => length > 0) ?? [];
  const isRival = (column: Column): boolean =>
    !chosen.includes(column) &&
    !column.name &&
    (share(column.values, isCard) > 0.5 || holdsHands(column));
  if (chosen.length === 0) return { ways: [], isSure: true };
  return {
    ways: [
      wayOf(
        table,
        chosen.map(({ index }) => index),
      ),
    ],
    isSure: !columns.some(isRival),
  };
}
