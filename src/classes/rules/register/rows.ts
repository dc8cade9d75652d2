// Reads a register by its columns.

import type { Way } from '../../../tables/rules/proposal.ts';
import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import type { Table } from '../../../tables/rules/tables.ts';
import {
  CLASS,
  GROUP,
  isFigure,
  isRemark,
  joinName,
  nameIn,
  LEFT,
  STAFF,
  TOTAL,
  unpadded,
} from './cells.ts';
import { headedColumns, type Headed } from './columns.ts';
import { headingOf, isNameHeading, type Heading } from './headings.ts';
import { entryFor, type PupilEntry, type Signs } from './verdict.ts';

const variety = (values: unknown[]): number => new Set(values).size;
const cellsOf = (row: Row, columns: Headed[]): string[] =>
  columns.map(({ index }) => row.cells[index] ?? '');

/** An empty cell is stood in for by another that names the same pupil. */
function nameAt(row: Row, own: number[], columns: Headed[]): string {
  const first = (wanted: Heading): string =>
    nameIn(
      cellsOf(
        row,
        columns.filter(({ heading }) => heading === wanted),
      ).find(Boolean) ?? '',
    );
  const parts = own.map(
    (at, place) =>
      nameIn(row.cells[at] ?? '') || (own.length > 1 ? first(place ? 'surname' : 'forename') : ''),
  );
  return joinName(parts) || first('whole') || joinName([first('forename'), first('surname')]);
}

/** What a column with no known heading holds, where its cells show it. */
function headingByContent({ values }: Headed, place: number): Heading | undefined {
  if (share(values, (value) => value.includes('@')) > 0.5) return 'email';
  if (share(values, (value) => CLASS.test(value)) > 0.5) return 'class';
  return place === 0 && share(values, (value) => /\d/.test(value) && isFigure(value)) > 0.5
    ? 'serial'
    : undefined;
}

function readBlock(table: Table, own: number[], columns: Headed[]): PupilEntry[] {
  const names = new Map(table.rows.map((row) => [row, nameAt(row, own, columns)]));
  const named = table.rows.filter((row) => names.get(row) && filled(row).length > 1);
  const rest = columns.filter(({ index }) => !own.includes(index));
  const under = (wanted: Heading): Headed[] => rest.filter(({ heading }) => heading === wanted);
  // A mark may be headed "Grade" too.
  const classes = under('class').filter(
    ({ values }) => values.length < 4 || variety(values) < values.length,
  );
  const varietyOf = (valueOf: (row: Row) => unknown): number =>
    variety(named.map((row) => [cellsOf(row, classes), valueOf(row)].join()));
  const people = varietyOf((row) => names.get(row));
  /** Most rows have one, and it changes with the name: the school's number is no id. */
  const isId = ({ index }: Headed): boolean =>
    share(named, ({ cells }) => cells[index]) >= 0.5 &&
    varietyOf(({ cells }) => cells[index]) > people * 0.6;
  const [ids, serials, emails] = [
    under('id').filter(isId),
    under('serial').filter(isId),
    under('email').filter(isId),
  ];
  const about = rest.filter(({ heading }) => heading !== 'adult' && !isNameHeading(heading));
  const usualRoles = under('role').map(({ values }) => [...values].sort()[values.length >> 1]);
  const roleOf = (row: Row): Signs['role'] => {
    const staff = cellsOf(row, about).find((cell) => STAFF.test(cell) || cell === 'TA');
    const text =
      staff ??
      cellsOf(row, under('role')).find(
        (cell, at) => cell !== usualRoles[at] && headingOf(cell) !== 'whole',
      );
    return text ? { text, isStaff: !!staff } : undefined;
  };
  const haveRoles = share(named, roleOf) < 1;
  const isWide = share(table.rows, (row) => filled(row).length > 2) > 0.5;
  // A first row with no figure, over rows that all have one, may be a header in words that we don't know.
  const [wordy, ...more] = table.rows.filter(({ text }) => !/[\d@]/.test(text));
  const header =
    !table.names.length && !more.length && named.length > 1 && wordy === table.rows[0]
      ? wordy
      : undefined;
  const areFigures = share([...names.values()], isFigure) > 0.5;
  const mayRecur = ids.length + emails.length === 0 && rest.length > serials.length;

  let [title, inClass] = [table.title, [] as string[]];
  return table.rows.map((row) => {
    const [first = '', second] = filled(row);
    // A name that was typed under a table may stand in its first column.
    const isAstray =
      !second &&
      !names.get(row) &&
      first === row.cells[0] &&
      columns.length > own.length &&
      !isFigure(first);
    const name = isAstray ? nameIn(first) : (names.get(row) ?? '');
    const [[email], [number]] = [cellsOf(row, emails), cellsOf(row, serials)];
    const signs = {
      isTitle:
        TOTAL.test(unpadded(first)) ||
        TOTAL.test(name) ||
        GROUP.test(name) ||
        (/[:：]$/.test(first) && isRemark(first)),
      isUnlike:
        (!second && isWide && own.length < columns.length) ||
        isAstray ||
        row === header ||
        ((isFigure(name) || name.includes('_')) && !areFigures),
      // A comma that isn't in quotes has moved its cells along.
      isMiscut:
        table.names.length > 0 && row.cells.length > table.names.length && /\S, \S/.test(row.text),
      role: haveRoles ? roleOf(row) : undefined,
      // One who left and has other rows only left a meeting.
      left:
        people > named.length * 0.7
          ? cellsOf(row, about).find((cell) => LEFT.test(cell))
          : undefined,
      isFilledIn: cellsOf(row, about).filter(Boolean).length > ids.length + serials.length,
    };
    if (!second && CLASS.test(first)) title = first;
    // A merged cell names the class once for all its rows.
    else if (!signs.isTitle)
      inClass = cellsOf(row, classes).map((cell, at) => cell || (inClass[at] ?? ''));
    const found = {
      name,
      ids: isAstray ? ids.map(() => '') : cellsOf(row, ids),
      email,
      number: number?.replace(/^\D+$/, ''),
      mayRecur,
    };
    return entryFor(row, found, signs, [title, ...inClass]);
  });
}

export function readRows(table: Table, way: Way): PupilEntry[] {
  const all = headedColumns(table);
  const [start = 0, next = Infinity] = way.map((own) => Math.min(...own));
  // Pupils who stand side by side each have the same columns around them.
  const before = Math.min(start, next - start - 1);
  const blocks = way.map((own) => {
    const from = Math.min(...own) - before;
    const columns = all
      .filter(
        ({ index, heading }) =>
          (index >= from && index < from + next - start) || (heading === 'class' && index < start),
      )
      .map((each, place) => ({ ...each, heading: each.heading ?? headingByContent(each, place) }));
    return readBlock(table, own, columns);
  });
  // A row is shown once, unless it has several pupils.
  return table.rows.flatMap((row, place) => {
    const entries = blocks.flatMap((each, block) => ({
      row,
      ...each[place],
      block: table.names.length && block,
    }));
    const own = entries.filter(
      ({ isTicked, isDoubtful }) => isTicked || (isDoubtful && filled(row).length > 1),
    );
    const [first] = [...entries.filter(({ item }) => item), ...entries];
    return own.length > 0 ? own : { row, ...first, block: 0 };
  });
}
