// A teacher's list of hands, as the importer reads it.

import { plainText } from '../../../../core/digits.ts';
import {
  propose,
  type Choices,
  type Proposal,
  type Way,
} from '../../../../tables/rules/proposal.ts';
import { filled, type Row } from '../../../../tables/rules/rows.ts';
import { columnsOf, type Table } from '../../../../tables/rules/tables.ts';
import {
  cardsOf,
  cardText,
  isPlayingCard,
  targetOf,
  USUAL_TARGET,
  type Card,
  type Cards,
} from '../arithmetic/cards.ts';
import { isCards, parsePlayingCards, type Reading, type RowProblem } from './hand-list.ts';
import {
  countsUp,
  cutAtSpaces,
  guess,
  isData,
  isHeader,
  isNumber,
  isSummary,
  NUMBERING_NAME,
  readAlone,
  TARGET_NAME,
  wayOf,
} from './list-columns.ts';
import { isUsual, readLine } from './list-line.ts';
import { withTargets, type ListEntry, type Slip } from './list-targets.ts';

const LEADING_NUMBER = /^\s*(\d+)(?:\.(?!0)|[\s,;、|]+)(?=\D*\w)/;
const GLUED = /^\d+\.\d+/;
const hasFourCards = (reading: Reading): boolean => isCards(reading) && reading.length === 4;
const hasHand = (readings: Reading[]): boolean => readings.some(isUsual);

/** "2 4 6 8 9" is a slip, unless the first numbers of the lines count up or are headed "No.". */
function withoutNumbering(rows: Row[], allowsOthers: boolean): Row[] {
  const data = rows.filter(isData);
  const numbers = data.flatMap(({ text }) => LEADING_NUMBER.exec(text)?.[1] ?? []).map(Number);
  const isHeaded = rows.some(
    (row) => !isData(row) && NUMBERING_NAME.test(/^\S+(?=\s+\D)/.exec(row.text)?.[0] ?? ''),
  );
  if (numbers.length <= data.length / 2 || !(isHeaded || countsUp(numbers))) return rows;
  // "1.5 2 3 4" starts with a decimal, unless only playing cards are wanted and the lines go 1, 2, 3.
  const isGlued = data.some(({ text }) => GLUED.test(text));
  if (isGlued && (allowsOthers || numbers.some((number, place) => number !== place + 1)))
    return rows;
  const strip = (text: string): string => text.replace(LEADING_NUMBER, '');
  // A number with a cell to itself stays there, as a column.
  const bare = rows.map((row) =>
    isData(row)
      ? {
          ...row,
          text: strip(row.text),
          cells: row.cells.map((cell, at) => (at || isNumber(cell) ? cell : strip(cell))),
        }
      : row,
  );
  const hands = (all: Row[]): number =>
    all.map(readAlone).filter(isGlued ? hasHand : (readings) => readings.some(hasFourCards)).length;
  const gain = hands(bare) - hands(rows);
  return gain > 0 || (gain === 0 && isHeaded) ? bare : rows;
}

function numberless(table: Table, allowsOthers: boolean): Table {
  return { ...table, rows: withoutNumbering(table.rows, allowsOthers) };
}

/** Cells are told apart, so a word in one is a slip and not a note. */
function readCells(cells: string[]): Reading[] {
  if (cells.length < 4) return readLine(cells.join(' '));
  const readings = readLine(cells.join('\t'));
  const text = cells.find((cell) => !isNumber(cell));
  if (text && !readings.some(hasFourCards)) return [{ cause: 'unreadable', text }];
  return readings.length > 0 ? readings : [parsePlayingCards(cells.join(' '))];
}

function readRow(row: Row, way: Way, strays: number[]): Reading[] {
  if (way.length === 0 || row.cells.length < 2 || isSummary(row)) return readAlone(row);
  const cellsIn = (columns: number[]): string[] => columns.flatMap((at) => row.cells[at] || []);
  const groups = way.map(cellsIn).filter(({ length }) => length > 0);
  if (!isData(row) && groups.flat().filter(isNumber).length < 2) return [];
  groups[0]?.push(...cellsIn(strays).filter(isNumber));
  const readings = groups.flatMap(readCells);
  // A numbered row has lost its hand, but a row of totals never had one.
  if (readings.length > 0 || !isNumber(filled(row)[0] ?? '')) return readings;
  return [groups[0] ? parsePlayingCards(groups[0].join(' ')) : { cause: 'count', text: '0' }];
}

/** A hand of three cards, or with one outside 1 to 13, may be a slip. */
function entryOf(row: Row, item: Cards, allowsOthers: boolean): ListEntry {
  if (allowsOthers || isUsual(item)) return { row, item, isTicked: true };
  const stranger = item.find((card) => !isPlayingCard(card));
  return stranger === undefined
    ? { row, item, reason: 'count', detail: String(item.length) }
    : { row, item, reason: 'range', detail: cardText(stranger) };
}

function read(table: Table, way: Way, allowsOthers: boolean): ListEntry[] {
  const { names, rows } = numberless(table, allowsOthers);
  const data = rows.filter(isData);
  const spare = columnsOf(names, data).filter(({ index }) => !way.flat().includes(index));
  const isWhole = way.every(({ length }) => length === 1);
  // A number in a column that has no name and is often empty is a card too many.
  const strays = spare.filter(
    ({ name, values }) => !isWhole && !name && values.length < data.length * 0.75,
  );
  // A typed list may change its style from one line to the next.
  const mayVary =
    names.length === 0 && way[0]?.[0] === 0 && (isWhole || strays.length === spare.length);
  const targets = names.findIndex((name) => TARGET_NAME.test(name));
  return table.rows.flatMap((row, place): ListEntry[] => {
    const bare = rows[place] ?? row;
    const byColumns = readRow(
      bare,
      way,
      strays.map(({ index }) => index),
    );
    const readings = mayVary && !hasHand(byColumns) ? readAlone(bare) : byColumns;
    const [decimal] = (bare.text !== row.text && GLUED.exec(row.text)) || [];
    const doubt = decimal && {
      reason: 'maybe-decimal' as const,
      detail: decimal,
      isDoubtful: true,
    };
    const slip = readings.find((reading): reading is RowProblem => !isCards(reading));
    const hands = readings.filter(isCards).map((item) => ({
      ...entryOf(row, item, allowsOthers),
      ...doubt,
      target: row.cells[targets],
    }));
    return slip ? [...hands, { row, reason: slip.cause, detail: slip.text }] : hands;
  });
}

export function proposeHands(
  text: string,
  choices?: Choices,
  allowsOthers = false,
): Proposal<Cards, Slip> {
  return propose(
    plainText(text),
    {
      isHeader,
      cutAtSpaces,
      guess: (table) => guess(numberless(table, allowsOthers)),
      waysOf: (columns, table) => [wayOf(table, columns)],
      read: (table, way) => read(table, way, allowsOthers),
      review: withTargets,
      wantsOneGroup: false,
    },
    choices,
  );
}

type ListRow = { kind: 'hand'; cards: Card[]; target?: number } | { kind: 'bad'; line: number };

/** The hands of a list and the lines that are refused, in order, however many there are. */
export function parseHandList(text: string): ListRow[] {
  return proposeHands(text).entries.flatMap(({ row, item, isTicked, reason }): ListRow[] => {
    const target = targetOf(item ?? []);
    if (item && isTicked)
      return [{ kind: 'hand', cards: cardsOf(item), ...(target !== USUAL_TARGET && { target }) }];
    return reason === 'heading' || reason === 'hidden' ? [] : [{ kind: 'bad', line: row.line }];
  });
}
