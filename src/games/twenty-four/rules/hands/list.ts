// A teacher's list of hands, as the importer reads it.

import { plainText } from '../../../../core/digits.ts';
import {
  propose,
  type Choices,
  type Entry,
  type Proposal,
  type Way,
} from '../../../../tables/rules/proposal.ts';
import { filled, type Row } from '../../../../tables/rules/rows.ts';
import { columnsOf, type Table } from '../../../../tables/rules/tables.ts';
import { parseHand, type Reading, type RowProblem } from './hand-list.ts';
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
  wayOf,
} from './list-columns.ts';
import { readLine } from './list-line.ts';

export type Slip = RowProblem['cause'];

const LEADING_NUMBER = /^\s*(\d+)(?:\.(?!0)|[\s,;、|]+)(?=\D*\w)/;
const hasHand = (readings: Reading[]): boolean => readings.some(Array.isArray);

/** "2 4 6 8 9" is a slip, unless the first numbers of the lines count up or are headed "No.". */
function withoutNumbering(rows: Row[]): Row[] {
  const data = rows.filter(isData);
  const numbers = data.flatMap(({ text }) => LEADING_NUMBER.exec(text)?.[1] ?? []).map(Number);
  const isHeaded = rows.some(
    (row) => !isData(row) && NUMBERING_NAME.test(/^\S+(?=\s+\D)/.exec(row.text)?.[0] ?? ''),
  );
  if (numbers.length <= data.length / 2 || !(isHeaded || countsUp(numbers))) return rows;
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
  const gain =
    bare.map(readAlone).filter(hasHand).length - rows.map(readAlone).filter(hasHand).length;
  return gain > 0 || (gain === 0 && isHeaded) ? bare : rows;
}

const numberless = (table: Table): Table => ({ ...table, rows: withoutNumbering(table.rows) });

/** Cells are told apart, so a word in one is a slip and not a note. */
function readCells(cells: string[]): Reading[] {
  if (cells.length < 4) return readLine(cells.join(' '));
  const readings = readLine(cells.join('\t'));
  return readings.length > 0 ? readings : [parseHand(cells.join(' '))];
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
  return [groups[0] ? parseHand(groups[0].join(' ')) : { cause: 'count', text: '0' }];
}

function read(table: Table, way: Way): Entry<number[], Slip>[] {
  const { names, rows } = numberless(table);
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
  return table.rows.flatMap((row, place) => {
    const bare = rows[place] ?? row;
    const byColumns = readRow(
      bare,
      way,
      strays.map(({ index }) => index),
    );
    const readings = mayVary && !hasHand(byColumns) ? readAlone(bare) : byColumns;
    const slip = readings.find((reading): reading is RowProblem => !Array.isArray(reading));
    const hands = readings.filter(Array.isArray).map((item) => ({ row, item, isTicked: true }));
    return slip ? [...hands, { row, reason: slip.cause, detail: slip.text }] : hands;
  });
}

export function proposeHands(text: string, choices?: Choices): Proposal<number[], Slip> {
  return propose(
    plainText(text),
    {
      isHeader,
      cutAtSpaces,
      guess: (table) => guess(numberless(table)),
      waysOf: (columns, table) => [wayOf(table, columns)],
      read,
      wantsOneGroup: false,
    },
    choices,
  );
}

type ListRow = { kind: 'hand'; cards: number[] } | { kind: 'bad'; line: number };

/** The hands of a list and the lines that are refused, in order, however many there are. */
export function parseHandList(text: string): ListRow[] {
  return proposeHands(text).entries.flatMap(({ row, item, isTicked, reason }): ListRow[] => {
    if (item && isTicked) return [{ kind: 'hand', cards: item }];
    return reason === 'heading' || reason === 'hidden' ? [] : [{ kind: 'bad', line: row.line }];
  });
}
