import type { TableRow } from '../../../core/table.ts';
import { commaParts, isHan, isRemark, isTotal, nameIn, unnumbered, unpadded } from './cells.ts';
import { headingOf, isNameHeading } from './headings.ts';
import { ask, option, type Found, type Reading } from './reading.ts';

/** As in "1. Amy 2. Ben". Unbounded, it would take seconds over long runs of spaces. */
const NEXT_NUMBER = /[\s,，、;；]{1,20}(?=\d{1,3}[.．、)）]\s*\p{L})/u;
const BARE_NUMBER = /^\d+(?:\s+(?=\p{L})|(?=\p{sc=Han}))/u;

function isHeader({ name }: Found): boolean {
  return isNameHeading(headingOf(name));
}

/** A heading counts only at the top, or under titles: lower down it is somebody's name. */
function headerPlace(lines: readonly Found[]): number {
  const place = lines.findIndex(isHeader);
  const above = lines.slice(0, place);
  const isSetApart = place <= 3 && Number(lines[place]?.line) > Number(above.at(-1)?.line) + 1;
  return place === 0 || isSetApart || above.every(({ name }) => isRemark(name)) ? place : -1;
}

function split(lines: readonly Found[], partsOf: (text: string) => string[]): Found[] {
  return lines.flatMap(({ name, line }) =>
    partsOf(name)
      .map((part) => ({ name: part.trim(), line }))
      .filter(({ name: part }) => part),
  );
}

function chineseNames(text: string): string[] {
  const [byComma, bySpace] = [commaParts(text), text.split(/\s+/)];
  const areNames = (parts: string[]): boolean =>
    parts.every((part) => part.length > 1 && isHan(part));
  // Two words may be one name, such as 欧阳 子涵.
  return areNames(byComma) ? byComma : bySpace.length > 2 && areNames(bySpace) ? bySpace : [text];
}

/** "1 Amy" is numbered only among others like it, since "50 Cent" is a name. */
function withoutNumbers(lines: readonly Found[]): Found[] {
  const numbered = lines.filter(({ name }) => BARE_NUMBER.test(name)).length;
  const isNumbered = numbered > 1 && numbered > lines.length / 2;
  return split(lines, (text) => [unnumbered(isNumbered ? text.replace(BARE_NUMBER, '') : text)]);
}

/** A comma may part two pupils, or a surname from a forename. */
function readCommas(lines: Found[], hasHeader: boolean): Reading {
  const counts = lines.map(({ name }) => commaParts(name).length);
  const pairs = counts.filter((count) => count === 2).length;
  const [turned, apart] = [split(lines, (text) => [nameIn(text)]), split(lines, commaParts)];
  if (pairs === 1 && lines.length === 1 && !hasHeader)
    return ask('which-column', [option('', apart), option('', turned)]);
  if (pairs > lines.length / 2) return turned;
  return counts.some((count) => count > 2) ? apart : hasHeader ? turned : lines;
}

/** Text with no columns: a name a line, or several to a line. */
export function readList(rows: readonly TableRow[]): Reading {
  const all = rows.map(({ cells, line }) => ({ name: cells.join('\t').trim(), line }));
  const place = headerPlace(all);
  const lines = all
    .slice(place + 1)
    .map((each) => ({ ...each, name: withoutLabel(each.name) }))
    .filter(({ name }) => !isRemark(name))
    .filter((each) => place < 0 || !(isHeader(each) || isTotal(each.name)));
  const items = withoutNumbers(split(lines, (text) => text.split(NEXT_NUMBER)));
  const parted = split(items, (text) => unpadded(text.replace(/。$/, '')).split(/[、;；\t]/));
  return readCommas(split(parted, chineseNames), place >= 0);
}

/** Such as "Group 1: Amy, Ben, Cal". */
function withoutLabel(text: string): string {
  return text.replace(/^[^:：]+[:：](?=.*(?:、|[,，].*[,，]))(?!.*\d)/, '').trim();
}
