// Reads a list with no columns: a name a line, or several to a line.

import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import type { Table } from '../../../tables/rules/tables.ts';
import { commaParts, isFigure, isHan, isTurned, nameIn, NUMBERING, wordsApart } from './names.ts';
import { CLASS, isRemark, STAFF, TOTAL, unlabelled } from './remarks.ts';
import { saysName } from './headings.ts';
import { entryFor, type PupilEntry } from './verdict.ts';

/** As in "1. Amy 2. Ben". Unbounded, it would take seconds over long runs of spaces. */
const NEXT_NUMBER = /[\s,，、;；]{1,20}(?=\d{1,3}[.．、)）]\s*\p{L})/u;
const BARE_NUMBER = /^(\d+)(?:\s+(?=\p{L})|(?=\p{sc=Han}))/u;
/** Two words that are one name, as 王 小明 and 欧阳 子涵 are. */
const SPACED_NAME = /^(?:.|[欧歐][阳陽]|司[马馬徒]|上官|[诸諸]葛|[东東]方|皇甫|慕容|夏侯|令狐) /u;

function namesIn(text: string, areTurned: boolean): string[] {
  const isQuoted = /^\s*"[^"]*"\s*<[^>]*>\s*$/.test(text);
  if (isQuoted || isTurned(text) || (areTurned && commaParts(text).length === 2))
    return [nameIn(text)];
  return commaParts(text).flatMap((part) => {
    const words = wordsApart(part);
    const han = words.filter(isHan).length;
    if (han > 0 && (words.length > 2 || (han === 2 && !SPACED_NAME.test(part)))) return words;
    return han === 2 && words[0]?.length === 1 ? words.join('') : nameIn(part);
  });
}

/** Less the quotes that a CSV put round a name. */
const textOf = (row: Row): string =>
  /^".*"[,;\s]*$/.test(row.text) ? filled(row).join('\t') : row.text;

/** The names of one numbered piece of a line. */
function namesOn(piece: string, areTurned: boolean): string[] {
  const parts = piece.replace(/。$/, '').split(/[、;；\t|]|\s(?:and|[&/])\s/);
  const found = parts.flatMap((part) => namesIn(part, areTurned));
  return found.filter((name) => found.length === 1 || !isFigure(name));
}

/** A title in words that we don't know is set apart, or is the only line with a number. */
function opensWithTitle(rows: Row[]): boolean {
  const [top = 0, second = 0, , , fifth] = rows.map(({ line }) => line);
  const hasOnlyNumber = rows.every(({ text }, at) => /\d/.test(text) === (at === 0));
  const isWordy = rows.length > 2 && /^\p{L}[^,，、]* /u.test(`${rows[0]?.text} `);
  return isWordy && (hasOnlyNumber || (second > top + 1 && fifth === second + 3));
}

export function readLines({ rows, names, title }: Table): PupilEntry[] {
  const lines = rows.map((row) => unlabelled(textOf(row))).filter((text) => !isRemark(text));
  // "1 Amy" is numbered only among others like it, since "50 Cent" is a name.
  const marker =
    lines.length > 1 && share(lines, (text) => BARE_NUMBER.test(text)) > 0.5
      ? BARE_NUMBER
      : NUMBERING;
  const mostly = (test: (bare: string, text: string) => unknown): boolean =>
    lines.length > 1 && share(lines, (text) => test(text.replace(marker, ''), text)) > 0.5;
  const [areNumbered, areTurned] = [mostly((bare, text) => bare !== text), mostly(isTurned)];
  const areSeveral =
    lines.length < 2 || (!areNumbered && mostly((bare) => namesOn(bare, areTurned).length > 1));
  // A table that was copied from a page may come a cell a line.
  const figures = lines.filter((text) => isFigure(text) && !/^\p{L}+\d+$/u.test(text));
  const strays = new Set(figures.length > 2 && figures.length < lines.length * 0.7 ? figures : []);
  const heading = names.length === 0 && opensWithTitle(rows) ? rows[0] : undefined;
  // Nothing shows where the teachers end, unless another title follows them.
  const lastTitle = rows.filter(({ text }) => isRemark(text)).at(-1)?.line ?? 0;
  let [group, role] = [title, ''];

  return rows.flatMap((row) => {
    const text = unlabelled(textOf(row));
    const isClosing = names.length > 0 && (TOTAL.test(text) || saysName(text));
    // "Ta" alone is a name.
    const isStaff = STAFF.test(text) && !/^ta$/i.test(text);
    const isTitle = (isRemark(text) && !marker.test(text)) || isClosing || isStaff;
    // A title holds for the names under it.
    if (isTitle) role = isStaff ? text : '';
    const label = isTitle ? row.text : row.text.replace(text, '');
    if (CLASS.test(label)) group = label;
    if (isTitle) return entryFor(row, { name: text, ids: [] }, { isTitle });
    const isUnlike = row === heading || strays.has(text);
    return text.split(NEXT_NUMBER).flatMap((piece) => {
      const [mark = '', digits] = marker.exec(piece) ?? [];
      const number = areNumbered && !mark ? '' : digits;
      const found = namesOn(piece.slice(mark.length), areTurned);
      // A comma or a space may mean something else here than in the other lines.
      const isMiscut =
        found.length > 1 ? !areSeveral : areTurned ? /\d/.test(found.join()) : isTurned(piece);
      return found.map((name) =>
        entryFor(
          row,
          { name, ids: [], number },
          { isMiscut: isMiscut || (!!role && row.line > lastTitle), isUnlike, role },
          [group],
        ),
      );
    });
  });
}
