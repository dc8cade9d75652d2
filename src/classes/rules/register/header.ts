// Which row of a register is a header, and whether spaces part its columns.

import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import { headingOf, isNameHeading, saysName } from './headings.ts';
import { looksLikeName, NUMBERING, wordsApart } from './names.ts';
import { isRemark, unlabelled } from './remarks.ts';

/** A header that is less than plain stands within this many rows of the top. */
const TOP_ROWS = 20;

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
  const lines = rows.filter(({ text }) => !isRemark(text));
  return wide.length > lines.length * 0.7 && names.size > Math.max(1, wide.length / 2)
    ? cut
    : undefined;
}
