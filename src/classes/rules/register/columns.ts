// Which row of a register is a header, and which columns hold the names.

import type { Way } from '../../../tables/rules/proposal.ts';
import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import { columnsOf, type Column, type Table } from '../../../tables/rules/tables.ts';
import {
  isFigure,
  isFullName,
  isHan,
  isRemark,
  isTurned,
  looksLikeName,
  NUMBERING,
  STAFF,
  unlabelled,
  wordsApart,
} from './cells.ts';
import { headingKey, headingOf, isNameHeading, saysName, type Heading } from './headings.ts';

/** A header that is less than plain stands within this many rows of the top. */
const TOP_ROWS = 20;

export type Headed = Column & { heading: Heading | undefined };

export function isHeader(rows: readonly Row[], place: number): boolean {
  const [row, next] = [rows[place], rows[place + 1]];
  if (!row) return false;
  const headings = row.cells.map(headingOf).filter(Boolean);
  if (headings.length > 1 && row.cells.some(saysName) && !row.text.includes('@')) return true;
  if (headings.length === 0 || place > TOP_ROWS) return false;
  const [above, width] = [rows.slice(0, place), filled(row).length];
  // Lower down, or among others like it, it is somebody's name or role.
  const isFirst = above.every((each) => filled(each).length < width || isRemark(each.text));
  const isSetApart = place <= 3 && row.line > (above.at(-1)?.line ?? 0) + 1;
  if (row.cells.some(saysName))
    return (isFirst || isSetApart) && !/[:：]$/.test(filled(row)[0] ?? '');
  const recurs = row.cells.some((cell, at) => headingOf(cell) && cell === next?.cells[at]);
  const isPerson = recurs || /@|^child, ?\w+$/i.test(row.text);
  return isFirst && !isPerson && (headings.length > 1 || headings.some(isNameHeading));
}

/** As text copied from a PDF or a chat has its columns. */
export function cutAtSpaces(rows: readonly Row[]): Row[] | undefined {
  if (share(rows, ({ cells }) => cells.length > 1) > 0.5) return undefined;
  const cut = rows.map((row) => {
    const words = row.text.split(/\s+/);
    const areHeadings = !headingOf(row.text)?.match(/whole|name/) && words.every(headingOf);
    return { ...row, cells: areHeadings ? words : wordsApart(row.text) };
  });
  if (cut.some(({ cells }, place) => cells.filter(headingOf).length > 1 && isHeader(cut, place)))
    return cut;
  const wide = cut.filter(
    ({ cells, text }) => cells.length > (NUMBERING.test(text) ? 2 : 1) && unlabelled(text) === text,
  );
  // Without their numbers, "Pupil 1" and "Pupil 2" would be one.
  const names = new Set(wide.map(({ cells }) => cells.find(looksLikeName)));
  return wide.length > rows.length / 2 && names.size > Math.max(1, wide.length / 2)
    ? cut
    : undefined;
}

/** The row above may head several columns at once, as "Parent" does "Name" and "Phone". */
export function headedColumns({ names, above, rows }: Table): Headed[] {
  const first = names.findIndex((name) => isNameHeading(headingOf(name)));
  return columnsOf(names, rows).map((column) => {
    const over =
      above
        .slice(first + 1, column.index + 1)
        .filter(Boolean)
        .at(-1) ?? '';
    const isAdults = headingOf(over) === 'adult' && !/[:：]/.test(over);
    return { ...column, heading: isAdults ? 'adult' : headingOf(column.name) };
  });
}

/** Joined in either order, or each a pupil. */
export function waysOf(columns: number[]): Way[] {
  const [first, ...rest] = columns;
  const apart = columns.map((column) => [column]);
  return first === undefined || rest.length === 0
    ? [apart]
    : [[[...rest, first]], [columns], apart];
}

function waysByHeading(all: Headed[]): Way[] {
  const columns = all.filter(({ values }) => values.length > 0 && share(values, isFigure) <= 0.5);
  /** A register that is printed in blocks repeats its headings. */
  const under = (wanted: Heading): number[][] => {
    const own = columns.filter(({ heading }) => heading === wanted);
    const keys = [...new Set(own.map(({ name }) => headingKey(name)))];
    return keys
      .sort((a, b) => Number(b.includes('preferred')) - Number(a.includes('preferred')))
      .map((key) => own.filter(({ name }) => headingKey(name) === key).map(({ index }) => index));
  };
  const [wholes, [surnames], [forenames], [preferred]] = [
    under('whole'),
    under('surname'),
    under('forename'),
    under('preferred'),
  ];
  const alone = (indexes: number[]): Way => indexes.map((index) => [index]);
  const given =
    (forenames && preferred) ?? forenames ?? (wholes.length === 1 ? wholes[0] : preferred);
  if (!surnames || !given)
    return (wholes.length > 0 ? wholes : [forenames ?? preferred ?? surnames ?? []])
      .map(alone)
      .filter(({ length }) => length);
  const parts = given.map((index, block) => [index, ...surnames.slice(block, block + 1)]);
  // A column of whole names is another way only if it says something else.
  const sample = (indexes: number[]): string =>
    columns.find(({ index }) => index === indexes[0])?.values[0] ?? '';
  const rivals = wholes.filter(
    (whole) =>
      whole !== given && !sample(whole).toLowerCase().includes(sample(surnames).toLowerCase()),
  );
  return [...rivals.map(alone), parts];
}

/** Whether the cells of a table with no header or figures are only a list, such as "Smith, Amy" or a line of names. */
function isList(rows: Row[], areFull: boolean[]): boolean {
  const isTyped = share(rows, ({ text }) => /[,;] |，/.test(text) && !text.includes('\t')) > 0.5;
  if (isTyped && rows.length > 1 && share(rows, ({ text }) => isTurned(text)) > 0.5) return true;
  const areNames = areFull.every(Boolean) || (areFull.length > 2 && (isTyped || rows.length === 1));
  // Two or three even columns may be a pupil and their parents.
  const isRagged = new Set(rows.map(({ cells }) => cells.length)).size > 1;
  return areNames && (rows.length === 1 || areFull.length > 3 || isRagged);
}

/** No way, if it is a list with no columns: a name a line, or several to a line. */
export function guess(table: Table): { ways: Way[]; isSure: boolean } {
  const sure = (ways: Way[]): { ways: Way[]; isSure: boolean } => ({
    ways,
    isSure: ways.length < 2,
  });
  if (table.isPreface || table.names.length === 1) return sure([]);
  const headed = waysByHeading(headedColumns(table));
  if (headed.length > 0) return sure(headed);

  const lines = table.rows.filter(({ text }) => !isRemark(text));
  const rows = table.rows.filter(
    (row) => filled(row).length > 1 && unlabelled(row.text) === row.text,
  );
  const all = headedColumns({ ...table, rows });
  const columns = all.filter(({ heading, values }) => {
    const isVaried = values.length < 3 || new Set(values).size > 1;
    return (
      !heading &&
      isVaried &&
      share(values, looksLikeName) > 0.5 &&
      !values.some((cell) => STAFF.test(cell))
    );
  });
  const areMostly = (test: (cell: string) => boolean): boolean[] =>
    columns.map(({ values }) => share(values, test) > 0.5);
  const [areFull, indexes] = [areMostly(isFullName), columns.map(({ index }) => index)];
  const hasFigures = all.some(({ values }) => share(values, isFigure) > 0.5);
  const isLoose =
    rows.length <= lines.length / 2 || (!hasFigures && columns.length > 1 && isList(rows, areFull));
  if (table.names.length === 0 && isLoose) return sure([]);

  const alone = indexes.map((index) => [[index]]);
  if (alone.length < 2) return sure(alone);
  const [joined, apart] = [waysOf(indexes.slice(0, 2)).slice(0, 2), alone.flat()];
  const isPlan =
    areFull.every(Boolean) &&
    new Set(areMostly(isHan)).size === 1 &&
    !(hasFigures && indexes[1] === (indexes[0] ?? 0) + 1);
  return sure(
    isPlan ? [apart, ...alone] : areFull[0] ? [...alone, ...joined] : [...joined, ...alone, apart],
  );
}
