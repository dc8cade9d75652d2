// Reads a register by its columns.

import type { Way } from '../../../tables/rules/proposal.ts';
import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import type { Table } from '../../../tables/rules/tables.ts';
import { headedColumns, type Headed } from './columns.ts';
import { headingOf, isNameHeading, type Heading } from './headings.ts';
import { isFigure, joinName, nameIn, unpadded } from './names.ts';
import { CLASS, GROUP, LEFT, STAFF, TOTAL } from './remarks.ts';
import { entryFor, type PupilEntry, type Signs } from './verdict.ts';

const variety = (values: unknown[]): number => new Set(values).size;
/** The value that more than half have, if there is one. */
function commonest(values: string[]): string {
  const middle = [...values].sort()[values.length >> 1] ?? '';
  return share(values, (value) => value === middle) > 0.5 ? middle : '';
}
const cellsOf = (row: Row, columns: Headed[]): string[] =>
  columns.map(({ index }) => row.cells[index] ?? '');
const kindOf = (cell = ''): string =>
  cell && (isFigure(cell) || cell.includes('_') ? 'figure' : 'word');

/** Pupils who stand side by side, each with the same columns around them, as rows of their own. */
function stacked(rows: Row[], way: Way): (Row & { source: Row; block: number })[] {
  const starts = way.map((own) => Math.min(...own));
  const [first = 0, second = Infinity] = starts;
  const before = Math.min(first, second - first - 1);
  return rows.flatMap((source) =>
    starts.flatMap((start, block) => {
      const own = source.cells.slice(start - before, start - before + second - first);
      const cells = [...source.cells.slice(0, first - before), ...own];
      return own.some(Boolean) ? { ...source, cells, source, block } : [];
    }),
  );
}

export function readRows(table: Table, way: Way): PupilEntry[] {
  const [rows, own = []] = [stacked(table.rows, way), way[0]];
  const columns = headedColumns({ ...table, rows }).filter(({ values }) => values.length > 0);
  const under = (wanted: Heading): Headed[] => columns.filter(({ heading }) => heading === wanted);
  /** An empty cell is stood in for by another that names the same pupil. */
  function nameOf(row: Row): string {
    const first = (wanted: Heading): string => cellsOf(row, under(wanted)).find(Boolean) ?? '';
    const parts = [first('forename'), first('surname')];
    const chosen = own.map((at, place) => row.cells[at] || (own.length > 1 && parts[place]) || '');
    return joinName(chosen.map(nameIn)) || nameIn(first('whole')) || joinName(parts);
  }
  const named = rows.filter((row) => nameOf(row) && filled(row).length > 1);

  // A mark may be headed "Grade" too.
  const classes = under('class').filter(
    ({ values }) => values.length < 4 || variety(values) < values.length,
  );
  const varietyOf = (valueOf: (row: Row) => unknown): number =>
    variety(named.map((row) => [cellsOf(row, classes), valueOf(row)].join()));
  const people = varietyOf(nameOf);
  /** Most rows have one, and it changes with the name: the school's number is no id. */
  const isId = ({ index }: Headed): boolean =>
    !own.includes(index) &&
    share(named, ({ cells }) => cells[index]) >= 0.5 &&
    varietyOf(({ cells }) => cells[index]) > people * 0.6;
  const [ids = [], serials = [], emails = []] = (['id', 'serial', 'email'] as const).map(
    (heading) => under(heading).filter(isId),
  );
  const about = columns.filter(
    ({ index, heading }) => !own.includes(index) && heading !== 'adult' && !isNameHeading(heading),
  );

  const usualRoles = under('role').map(({ values }) => commonest(values));
  const isOtherRole = (cell: string, at: number): boolean =>
    cell !== usualRoles[at] && headingOf(cell) !== 'whole';
  const roleOf = (row: Row): string | undefined =>
    cellsOf(row, about).find((cell) => STAFF.test(cell)) ??
    cellsOf(row, under('role')).find(isOtherRole);
  const haveRoles = share(named, roleOf) < 1;
  const usual = columns.map(({ index }) =>
    commonest(named.map(({ cells }) => kindOf(cells[index]))),
  );

  /** Most of its cells differ from the others', a word for a figure counting more than a gap. */
  function isUnlike(row: Row, hasId: boolean): boolean {
    const differences = cellsOf(row, columns).map((cell, at): number =>
      !usual[at] || kindOf(cell) === usual[at] ? 0 : cell ? 2 : 1,
    );
    const isNameOdd = columns.some(({ index }, at) => own.includes(index) && differences[at] === 2);
    return (
      isNameOdd ||
      (!hasId && differences.reduce((a, b) => a + b, 0) > usual.filter(Boolean).length / 2)
    );
  }

  let [title, inClass] = [table.title, [] as string[]];
  return rows.map((row) => {
    const [first = '', second] = filled(row);
    // A name that was typed under a table may stand in its first column.
    const isAstray = !second && !nameOf(row) && first === row.cells[0] && !isFigure(first);
    const name = isAstray ? nameIn(first) : nameOf(row);
    const [[email], [number]] = [cellsOf(row, emails), cellsOf(row, serials)];
    const found = {
      name,
      ids: cellsOf(row, ids).map((id) => (isAstray ? '' : id)),
      email,
      number: number?.replace(/^\D+$/, ''),
      mayRecur: ids.length + emails.length === 0 && columns.length > own.length + serials.length,
    };
    const signs: Signs = {
      isTitle: TOTAL.test(unpadded(first)) || TOTAL.test(name) || GROUP.test(name),
      isUnlike: isAstray || isUnlike(row, [...found.ids, found.number].some(Boolean)),
      // A comma that isn't in quotes has moved its cells along.
      isMiscut: row.cells.length > (table.names.length || Infinity) && /\S, \S/.test(row.text),
      role: haveRoles ? roleOf(row) : undefined,
      isFilledIn: cellsOf(row, about).filter(Boolean).length > ids.length + serials.length,
    };
    // Where each pupil has several rows, one who left only left a meeting.
    if (people > named.length * 0.7)
      signs.left = cellsOf(row, about).find((cell) => LEFT.test(cell));
    if (!second && CLASS.test(first)) title = first;
    // A merged cell names the class once for all its rows.
    else if (!signs.isTitle)
      inClass = cellsOf(row, classes).map((cell, at) => cell || (inClass[at] ?? ''));
    const entry = entryFor(row.source, found, signs, [title, ...inClass]);
    return { ...entry, block: table.names.length > 0 ? row.block : 0 };
  });
}
