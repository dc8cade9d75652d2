import { limitPassed, LIMITS, type Limit } from '../../../core/limits.ts';
import { parseName } from '../../../core/players/names.ts';
import { parseTable, type TableRow } from '../../../core/table.ts';
import { MAX_PUPIL_NAME, MAX_PUPILS } from '../pupils/roster.ts';
import { isRemark, unpadded } from './cells.ts';
import { nameColumns } from './columns.ts';
import { readList } from './list.ts';
import type { Question, Reading } from './reading.ts';
import { headerPlace, readTable } from './table.ts';

/** The top of a register shows how it is laid out. */
const TOP_CHARACTERS = 10_000;
const DELIMITERS = ['\t', ',', ';', '|', '，'];

/** `line` counts from 1. */
export type ListProblem =
  | { problem: 'too-many' | 'no-names' }
  | { problem: 'too-long'; line: number }
  | { problem: 'too-big'; limit: Limit }
  | Question<Names>;
export type Names = { names: string[] } | ListProblem;

/** Whether rows with no header line up in columns, and are not just several names to a line. */
function linesUp(all: readonly TableRow[], delimiter: string): boolean {
  const rows = all.filter(({ text }) => !isRemark(text));
  const wide = rows.filter(({ cells }) => cells.length > 1);
  const width = wide[0]?.cells.length;
  if (wide.length <= rows.length / 2) return false;
  if (wide.length > 1 && delimiter === '\t') return true;
  if (wide.some(({ cells }) => cells.length !== width)) return false;
  const holdsFigures = wide.every(({ cells }) => cells.some((cell) => /^[\d./-]+$|@/.test(cell)));
  const isTyped = delimiter === '，' || wide.some(({ text }) => text.includes(`${delimiter} `));
  return holdsFigures || (wide.length > 1 && (!isTyped || nameColumns(wide).length === 1));
}

/** As text copied from a PDF or a chat has its columns. */
function spacesAsTabs(text: string): string {
  return unpadded(text).replace(
    /[ \u3000]{2,}|(\p{sc=Han}|\d)[ \u3000](?=\p{sc=Han}|\d)/gu,
    '$1\t',
  );
}

function read(text: string): Reading {
  const top = text.slice(0, TOP_CHARACTERS);
  const tops = DELIMITERS.map((delimiter) => ({ delimiter, rows: parseTable(top, delimiter) }));
  const table =
    tops.find(({ rows }) => headerPlace(rows) >= 0) ??
    tops.find(({ rows, delimiter }) => linesUp(rows, delimiter));
  const rowsOf = (source: string, delimiter: string): TableRow[] =>
    parseTable(source, delimiter).map((row) => ({
      ...row,
      cells: row.cells.slice(0, LIMITS.columns),
    }));
  if (table) return readTable(rowsOf(text, table.delimiter));
  const spaced = parseTable(spacesAsTabs(top), '\t');
  return headerPlace(spaced) >= 0 ||
    spaced.every(({ cells }) => cells.some((cell) => /^[男女]$/.test(cell)))
    ? readTable(rowsOf(spacesAsTabs(text), '\t'))
    : readList(parseTable(text, '\t'));
}

function checked(reading: Reading): Names {
  if ('problem' in reading) {
    const options = reading.options.map((each) => ({ ...each, read: () => checked(each.read()) }));
    return { ...reading, options };
  }
  if (reading.length > MAX_PUPILS) return { problem: 'too-many' };
  const names: string[] = [];
  for (const { name, line } of reading) {
    const parsed = parseName(name, MAX_PUPIL_NAME);
    if ('name' in parsed) names.push(parsed.name);
    else if (parsed.problem === 'too-long') return { problem: 'too-long', line };
  }
  return names.length > 0 ? { names } : { problem: 'no-names' };
}

/** The names in what a teacher typed, pasted or exported. Where it can be read two ways, a question. */
export function parseNames(text: string): Names {
  const limit = limitPassed(text);
  if (limit === 'lineLength') {
    const line = text.split(/\r\n?|\n/).findIndex(({ length }) => length > LIMITS.lineLength) + 1;
    return { problem: 'too-long', line };
  }
  if (limit) return { problem: 'too-big', limit };
  return text.trim() === '' ? { names: [] } : checked(read(text));
}
