// Text as rows of cells. A workbook becomes text too, so that all input can be seen and mended in one box.

import Papa from 'papaparse';
import { HIDDEN } from './marks.ts';

export interface Row {
  /** Where it starts, from 1. A quoted cell can run over several lines. */
  line: number;
  text: string;
  cells: string[];
  isHidden: boolean;
}

export const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

export function share<Value>(values: readonly Value[], test: (value: Value) => unknown): number {
  return values.filter(test).length / (values.length || 1);
}

/** Less the empty ones. `first` is the number of the first line. */
export function parseRows(lines: readonly string[], first: number, delimiter: string): Row[] {
  const text = lines
    .map((line) => line.slice(line.startsWith(HIDDEN) ? HIDDEN.length : 0))
    .join('\n');
  const rows: Row[] = [];
  let [place, start] = [0, 0];
  const add = (at: number, source: string, cells: string[]): number =>
    rows.push({
      line: first + at,
      text: source.trim(),
      cells: cells.map((cell) => cell.trim()),
      isHidden: !!lines[at]?.startsWith(HIDDEN),
    });
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const source = text.slice(start, meta.cursor);
      const own = source.split('\n');
      // A quotation mark that someone typed would swallow the lines below it.
      if (errors.some(({ type }) => type === 'Quotes'))
        own.forEach((line, index) => add(place + index, line, line.split(delimiter)));
      else add(place, source, data);
      [place, start] = [place + own.length - 1, meta.cursor];
    },
  });
  return rows.filter((row) => filled(row).length > 0);
}

/** As a spreadsheet puts a row on the clipboard. */
export function makeLine(cells: string[]): string {
  return Papa.unparse([cells], { delimiter: '\t' });
}
