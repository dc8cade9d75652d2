// Which columns of a register hold the names.

import type { Way } from '../../../tables/rules/proposal.ts';
import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import { columnsOf, type Column, type Table } from '../../../tables/rules/tables.ts';
import { isFigure, isFullName, isHan, isTurned, looksLikeName } from './names.ts';
import { CLASS, isRemark, STAFF, unlabelled } from './remarks.ts';
import { headingKey, headingOf, isNameHeading, type Heading } from './headings.ts';

const PARTS = ['surname', 'forename', 'preferred'] as const;

export type Headed = Column & { heading: Heading | undefined };

/** What a column with no known heading holds, where its cells show it. */
function headingByContent({ values }: Column, place: number): Heading | undefined {
  if (share(values, (cell) => cell.includes('@')) > 0.5) return 'email';
  if (share(values, (cell) => CLASS.test(cell)) > 0.5) return 'class';
  const isNumbered = share(values, (cell) => /\d/.test(cell) && isFigure(cell)) > 0.5;
  return place === 0 && isNumbered ? 'serial' : undefined;
}

/** The row above may head several columns at once, as "Parent" does "Name" and "Phone". */
export function headedColumns({ names, above, rows }: Table): Headed[] {
  const first = names.findIndex((name) => isNameHeading(headingOf(name)));
  let over = '';
  return columnsOf(names, rows).map((column, place) => {
    if (column.index > first) over = above[column.index] || over;
    const isAdults = headingOf(over) === 'adult' && !/[:：]/.test(over);
    const heading = headingOf(column.name) ?? headingByContent(column, place);
    return { ...column, heading: isAdults ? 'adult' : heading };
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
  const wholes = under('whole');
  const [surnames, forenames, preferred] = PARTS.map((heading) => under(heading)[0]);
  const alone = (indexes: number[]): Way => indexes.map((index) => [index]);
  const given = forenames ? (preferred ?? forenames) : (wholes[0] ?? preferred);
  const only = given ?? surnames;
  if (!surnames || !given) return (wholes.length > 0 || !only ? wholes : [only]).map(alone);
  // A column of whole names is another way only if it says something else.
  const sample = ([at]: number[]): string =>
    columns.find(({ index }) => index === at)?.values[0]?.toLowerCase() ?? '';
  const rivals = wholes.filter(
    (each) => each !== given && !sample(each).includes(sample(surnames)),
  );
  return [
    ...rivals.map(alone),
    given.map((at, block) => [at, ...surnames.slice(block, block + 1)]),
  ];
}

/** Whether cells with no header or figures are only a list: "Smith, Amy", or lines of names. */
function isList(rows: Row[], areFull: boolean[]): boolean {
  const isTyped = share(rows, ({ text }) => /[,;] |，/.test(text) && !text.includes('\t')) > 0.5;
  if (isTyped && rows.length > 1 && share(rows, ({ text }) => isTurned(text)) > 0.5) return true;
  const areNames = areFull.every(Boolean) || (areFull.length > 2 && (isTyped || rows.length === 1));
  // Two or three even columns may be a pupil and their parents.
  const isRagged = new Set(rows.map(({ cells }) => cells.length)).size > 1;
  return areNames && (rows.length === 1 || areFull.length > 3 || isRagged);
}

/** The likeliest first. None, if it is a list with no columns. */
export function guess(table: Table): Way[] {
  if (table.isPreface || table.names.length === 1) return [];
  const headed = waysByHeading(headedColumns(table));
  if (headed.length > 0) return headed;

  const lines = table.rows.filter(({ text }) => !isRemark(text));
  const rows = table.rows.filter(
    (row) => filled(row).length > 1 && unlabelled(row.text) === row.text,
  );
  const all = headedColumns({ ...table, rows });
  const columns = all
    .filter(({ heading, values }) => !heading && share(values, looksLikeName) > 0.5)
    .filter(({ values }) => values.length < 3 || new Set(values).size > 1)
    .filter(({ values }) => share(values, (cell) => STAFF.test(cell) || headingOf(cell)) <= 0.5);
  const mostly = (test: (cell: string) => boolean): boolean[] =>
    columns.map(({ values }) => share(values, test) > 0.5);
  const [areFull, indexes] = [mostly(isFullName), columns.map(({ index }) => index)];
  const hasFigures = all.some(({ values }) => share(values, isFigure) > 0.5);
  const isLoose =
    rows.length <= lines.length / 2 || (!hasFigures && columns.length > 1 && isList(rows, areFull));
  if (table.names.length === 0 && isLoose) return [];

  const alone = indexes.map((index) => [[index]]);
  const [first = 0, second] = indexes;
  if (second === undefined) return alone;
  const [joined, apart] = [[[[second, first]], [[first, second]]], alone.flat()];
  const areAlike = areFull.every(Boolean) && new Set(mostly(isHan)).size === 1;
  if (areAlike && !(hasFigures && second === first + 1)) return [apart, ...alone];
  return areFull[0] ? [...alone, ...joined] : [...joined, ...alone, apart];
}
