// Cuts text into tables. Each starts at a header or a sheet, and a list with neither is one table.

import { LIMITS } from '../../core/limits.ts';
import { PART } from './marks.ts';
import { parseRows, type Row } from './rows.ts';

/** The surest first: a cell often holds a comma, and never a tab. */
const DELIMITERS = ['\t', '|', ';', ',', '，'];
/** The top of a part shows how it is laid out. */
const [TOP_LINES, TOP_WIDTH] = [50, 1_000];

export interface Table {
  sheet: string;
  /** The mark of its sheet, and its header, which may have two rows. */
  heads: Row[];
  /** A name a column. None if it has no header. */
  names: string[];
  /** The row above the header, which may head several columns at once. */
  above: string[];
  /** Tells it from the other tables of its sheet: the line above its header, or else its number. */
  title: string;
  rows: Row[];
  /** Whether it is only what stands above the first header. */
  isPreface: boolean;
}

export interface Column {
  index: number;
  name: string;
  /** Its cells that hold anything. */
  values: string[];
}

/** What the cutting needs to know of pupils, or of hands. */
export interface Cutter {
  isHeader(rows: readonly Row[], place: number): boolean;
  /** The rows with spaces as the borders of their cells, if that makes a table of them. */
  cutAtSpaces(rows: readonly Row[]): Row[] | undefined;
}

/** By the delimiter that gives a header, or else by the one that cuts most rows. */
function cut(lines: string[], first: number, cutter: Cutter): Row[] {
  const sample = lines.slice(0, TOP_LINES).map((line) => line.slice(0, TOP_WIDTH));
  const tries = DELIMITERS.map((delimiter) => {
    const top = parseRows(sample, first, delimiter);
    const isHeaded = top.some((row, place) => row.cells.length > 1 && cutter.isHeader(top, place));
    return { delimiter, isHeaded, wide: top.filter(({ cells }) => cells.length > 1).length };
  });
  const most = Math.max(...tries.map(({ wide }) => wide));
  const best =
    tries.find(({ isHeaded, wide }) => isHeaded && wide >= most / 2) ??
    tries.find(({ wide }) => wide > most * 0.7);
  const rows = parseRows(lines, first, best?.delimiter ?? '\t');
  return (!best?.isHeaded && cutter.cutAtSpaces(rows)) || rows;
}

function tablesIn(rows: Row[], sheet: string, heads: Row[], cutter: Cutter): Table[] {
  let table: Table = { sheet, heads, names: [], above: [], title: '', rows: [], isPreface: false };
  const tables = [table];
  for (const [place, row] of rows.entries()) {
    if (!cutter.isHeader(rows, place)) {
      table.rows.push(row);
      continue;
    }
    table.isPreface = table.names.length === 0;
    const above = rows[place - 1]?.cells ?? [];
    // The lower row of a header leaves a gap where a cell of the upper one runs down.
    const upper = table.rows.length === 0 && !table.isPreface ? above : [];
    const names = Object.assign(
      [...upper],
      row.cells.map((cell, at) => cell || (upper[at] ?? '')),
    );
    const [first, second] = above.filter(Boolean);
    const title = first && !second ? first : `#${tables.length}`;
    tables.push((table = { sheet, heads: [row], names, above, title, rows: [], isPreface: false }));
  }
  return tables;
}

export function tablesOf(text: string, cutter: Cutter): Table[] {
  const lines = text.replaceAll('\ufeff', '').split(/\r\n?|[\n\v\f\u0085\u2028\u2029]/);
  const starts = lines.flatMap((line, place) => (place === 0 || PART.test(line) ? place : []));
  return starts.flatMap((start, index) => {
    const [mark, sheet = ''] = PART.exec(lines[start] ?? '') ?? [];
    const heads = mark ? parseRows([mark], start + 1, '\t') : [];
    const from = start + heads.length;
    return tablesIn(
      cut(lines.slice(from, starts[index + 1]), from + 1, cutter),
      sheet,
      heads,
      cutter,
    );
  });
}

/** Those that have a name or hold anything in these rows. */
export function columnsOf(names: readonly string[], rows: readonly Row[]): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  return Array.from({ length: Math.min(width, LIMITS.columns) }, (_, index) => ({
    index,
    name: names[index] ?? '',
    values: rows.map(({ cells }) => cells[index] ?? '').filter(Boolean),
  })).filter(({ name, values }) => name || values.length > 0);
}
