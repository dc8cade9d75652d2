// Reads a register by its columns, and tells the pupils from the rows that are unlike them.

import type { Way } from '../../../tables/rules/proposal.ts';
import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import type { Table } from '../../../tables/rules/tables.ts';
import { ADULT_NAME, CLASS, GROUP, hasSchoolWord, isFigure, isRemark, joinName, LEFT, looksLikeName, nameIn, STAFF, TOTAL, unpadded } from './cells.ts';
import { headedColumns, type Headed } from './columns.ts';
import { ODD, PUPIL, TITLE, type PupilEntry, type Verdict } from './found.ts';
import { isNameHeading, type Heading } from './headings.ts';

const count = (values: string[]): number => new Set(values).size;

/** An empty cell is stood in for by another that names the same pupil. */
function nameAt({ cells }: Row, own: number[], columns: Headed[]): string {
  const kindOf = ({ heading }: Headed): Heading | undefined => (heading === 'preferred' ? 'forename' : heading);
  const firstOf = (kind?: Heading): string =>
    columns.map((each) => isNameHeading(kind) && kindOf(each) === kind && cells[each.index]).find(Boolean) || '';
  const parts = own.map((at) => cells[at] || firstOf(columns.filter(({ index }) => index === at).map(kindOf)[0]));
  const others = (): string => nameIn(firstOf('whole')) || joinName([firstOf('forename'), firstOf('surname')]);
  return joinName(parts.map(nameIn)) || others();
}

/** What an unheaded column holds, where its cells show it. */
function headingByContent({ values }: Headed, place: number): Heading | undefined {
  if (share(values, (value) => value.includes('@')) > 0.5) return 'email';
  if (share(values, (value) => CLASS.test(value)) > 0.5) return 'class';
  return place === 0 && share(values, (value) => /\d/.test(value) && isFigure(value)) > 0.5 ? 'serial' : undefined;
}

function readBlock(table: Table, own: number[], columns: Headed[]): PupilEntry[] {
  const names = new Map(table.rows.map((row) => [row, nameAt(row, own, columns)]));
  const named = table.rows.filter((row) => names.get(row) && filled(row).length > 1);
  const rest = columns.filter(({ index }) => !own.includes(index));
  const under = (wanted: Heading): Headed[] => rest.filter(({ heading }) => heading === wanted);
  const cellsOf = (row: Row, some: Headed[]): string[] => some.map(({ index }) => row.cells[index] ?? '');
  // A mark may be headed "Grade" too.
  const classes = under('class').filter(({ values }) => values.length < 4 || count(values) < values.length);
  const varietyOf = (valueOf: (row: Row) => unknown): number =>
    count(named.map((row) => [cellsOf(row, classes), valueOf(row)].join()));
  /** Most rows have one, and it changes with the name: the school's number is no id. */
  const isId = ({ index }: Headed): boolean =>
    share(named, ({ cells }) => cells[index]) > 0.5 && varietyOf(({ cells }) => cells[index]) > varietyOf((row) => names.get(row)) * 0.6;
  const [ids, serials, emails] = [under('id').filter(isId), under('serial').filter(isId), under('email').filter(isId)];
  const about = rest.filter(({ heading }) => heading !== 'adult' && heading !== 'class' && !isNameHeading(heading));
  const isStaff = (row: Row): string | undefined => cellsOf(row, about).find((cell) => STAFF.test(cell));
  const staff = share(named, isStaff);
  const usualRoles = under('role').map(({ values }) => [...values].sort()[Math.floor(values.length / 2)]);
  const isWide = share(table.rows, (row) => filled(row).length > 2) > 0.5;
  const haveFigures = share(table.rows.slice(1), ({ text }) => /[\d@]/.test(text)) === 1;
  const mayRecur = ids.length + emails.length === 0 && rest.some(({ heading }) => heading !== 'serial');

  function verdictOn(row: Row, name: string): Verdict {
    const [first = '', second] = filled(row);
    const marks = [...cellsOf(row, ids), ...cellsOf(row, serials).map((cell) => (/\d/.test(cell) ? cell : ''))];
    const [lacksOne, lacksAll] = [marks.includes(''), !marks.some(Boolean)];
    const isUnlike = !second && (isWide || !names.get(row));
    if (TOTAL.test(unpadded(first)) || TOTAL.test(name) || GROUP.test(name)) return TITLE;
    if ((lacksAll && isRemark(name)) || /[:：]$/.test(first)) return TITLE;
    if (!name || isFigure(name)) {
      const holdsMore = cellsOf(row, about).some(looksLikeName) || !!name;
      return { reason: 'no-name', isDoubtful: holdsMore && (!lacksAll || marks.length === 0) && !hasSchoolWord(first) };
    }
    const role = staff < 1 ? isStaff(row) : undefined;
    if (role || ADULT_NAME.test(name)) return { reason: 'role', detail: role, isDoubtful: !role && !lacksAll };
    const isSure = hasSchoolWord(name) || hasSchoolWord(first);
    if (lacksOne && (lacksAll || isSure)) return { reason: 'no-id', isDoubtful: !isSure };
    if (isUnlike) return isSure ? TITLE : { reason: 'unlike', isDoubtful: true };
    // It may be a header in words that we don't know.
    if (table.names.length === 0 && row === table.rows[0] && haveFigures && !/[\d@]/.test(row.text)) return { reason: 'unlike', isDoubtful: true };
    const otherRole = cellsOf(row, under('role')).find((cell, at) => cell && cell !== usualRoles[at] && !isNameHeadingCell(cell));
    if (otherRole) return { reason: 'role', detail: otherRole, isDoubtful: true };
    const left = cellsOf(row, about).find((cell) => LEFT.test(cell));
    if (left) return { reason: 'left', detail: left, isDoubtful: true };
    // A comma that isn't in quotes has moved its cells along.
    return table.names.length > 0 && row.cells.length > table.names.length && /\S, \S/.test(row.text) ? ODD : PUPIL;
  }

  let [title, inClass] = [table.title, [] as string[]];
  return table.rows.map((row) => {
    const [first = '', second] = filled(row);
    const name = names.get(row) || (second ? '' : nameIn(first));
    const verdict = verdictOn(row, name);
    if (!second && !verdict.isTicked && CLASS.test(first)) title = first;
    // A merged cell names the class once for all its rows.
    if (verdict !== TITLE) inClass = cellsOf(row, classes).map((cell, at) => cell || (inClass[at] ?? ''));
    const [[email], [number]] = [cellsOf(row, emails), cellsOf(row, serials)];
    const item = { name, ids: cellsOf(row, ids), email, number, mayRecur };
    return { row, item: name ? item : undefined, group: [title, ...inClass], ...verdict };
  });
}

const isNameHeadingCell = (cell: string): boolean => /^(?:student|pupil|learner|[学學]生)$/i.test(cell);

export function readRows(table: Table, way: Way): PupilEntry[] {
  const all = headedColumns(table);
  const [[start = 0] = [], [next = Infinity] = []] = way.map((own) => [Math.min(...own)]);
  // Pupils who stand side by side each have the same columns around them.
  const [width, before] = [next - start, Math.min(start, next - start - 1)];
  const blocks = way.map((own) => {
    const from = Math.min(...own) - before;
    const isNear = ({ index, heading }: Headed): boolean =>
      (index >= from && index < from + width) || (heading === 'class' && index < start - before);
    const columns = all.filter(isNear).map((each, place) => ({ ...each, heading: each.heading ?? headingByContent(each, place) }));
    return readBlock(table, own, columns);
  });
  return table.rows.flatMap((row, place) => {
    const entries = blocks.flatMap((block) => block[place] ?? []);
    const some = entries.filter(({ item, reason }) => item && reason !== 'heading' && !(way.length > 1 && filled(row).length < 2 && !item));
    const own = some.filter(({ item }, at) => filled(row).length > 1 || at === some.findIndex((each) => each.isTicked) || (at === 0 && item && !some.some((each) => each.isTicked)));
    return own.length > 0 ? own : entries.slice(0, 1);
  });
}
