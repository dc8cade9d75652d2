// Reads a list with no columns: a name a line, or several to a line.

import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import type { Table } from '../../../tables/rules/tables.ts';
import {
  CLASS,
  commaParts,
  isFigure,
  isFullName,
  isHan,
  isRemark,
  isTurned,
  nameIn,
  NUMBERING,
  STAFF,
  TOTAL,
  unlabelled,
  wordsApart,
} from './cells.ts';
import { saysName } from './headings.ts';
import { entryFor, type PupilEntry } from './verdict.ts';

/** As in "1. Amy 2. Ben". Unbounded, it would take seconds over long runs of spaces. */
const NEXT_NUMBER = /[\s,，、;；]{1,20}(?=\d{1,3}[.．、)）]\s*\p{L})/u;
const BARE_NUMBER = /^(\d+)(?:\s+(?=\p{L})|(?=\p{sc=Han}))/u;
/** Two words that are one name, as 王 小明 and 欧阳 子涵 are. */
const SPACED_NAME = /^(?:.|[欧歐][阳陽]|司[马馬徒]|上官|[诸諸]葛|[东東]方|皇甫|慕容|夏侯|令狐) /u;

function namesIn(text: string, areTurned: boolean): string[] {
  if (isTurned(text) || (areTurned && commaParts(text).length === 2)) return [nameIn(text)];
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

export function readLines({ rows, names, title }: Table): PupilEntry[] {
  const lines = rows.map((row) => unlabelled(textOf(row))).filter((text) => !isRemark(text));
  const mostly = (test: (text: string) => unknown): boolean =>
    lines.length > 1 && share(lines, test) > 0.5;
  // "1 Amy" is numbered only among others like it, since "50 Cent" is a name.
  const marker = mostly((text) => BARE_NUMBER.test(text)) ? BARE_NUMBER : NUMBERING;
  const areNumbered = mostly((text) => marker.test(text));
  const areTurned = mostly((text) => isTurned(text.replace(marker, '')));
  const areSeveral =
    lines.length < 2 ||
    mostly(
      (text) => namesIn(text, areTurned).length > 1 || /[、;；\t]/.test(text.replace(marker, '')),
    );
  const haveFigures = mostly((text) => /\d/.test(text.replace(marker, '')));
  // A table that was copied from a page may come a cell a line.
  const figures = lines.filter((text) => isFigure(text) && !/^[a-z]+\d+$/i.test(text));
  const [top, second, , , fifth] = rows;
  const standsApart =
    top && second && fifth && second.line > top.line + 1 && fifth.line === second.line + 3;
  const isTopUnlike =
    names.length === 0 &&
    (standsApart ||
      (lines.length > 2 && lines.every((text, at) => /\d/.test(text) === (at === 0))));
  let [group, role] = [title, ''];

  return rows.flatMap((row) => {
    const text = unlabelled(textOf(row));
    const isClosing = names.length > 0 && (TOTAL.test(text) || saysName(text));
    const isTitle = (isRemark(text) && !marker.test(text)) || isClosing || STAFF.test(text);
    // A title holds for the names under it.
    if (isTitle) role = STAFF.test(text) ? text : '';
    if ((isTitle || text !== row.text) && CLASS.test(row.text))
      group = row.text.split(/[:：]\D{9}/)[0] ?? '';
    if (isTitle) return entryFor(row, { name: text, ids: [] }, { isTitle });
    return text.split(NEXT_NUMBER).flatMap((piece) => {
      const [mark = '', number = mark] = marker.exec(piece) ?? [];
      if (areNumbered && !mark) return entryFor(row, { name: piece, ids: [], number }, {}, [group]);
      const parts = piece
        .slice(mark.length)
        .replace(/。$/, '')
        .split(/[、;；\t|]|\s(?:and|[&/])\s/);
      const found = parts.flatMap((part) => namesIn(part, areTurned));
      const some = found.filter((name) => found.length === 1 || !isFigure(name));
      return some.map((name) => {
        const isMiscut =
          (some.length > 1
            ? !areSeveral || (!!mark && parts.length === 1)
            : !areTurned && isTurned(piece)) ||
          (/\d/.test(name) && (areTurned || (areNumbered && !haveFigures)));
        const isUnlike =
          (row === top && isTopUnlike && !mark && some.length === 1 && /\p{L}/u.test(name)) ||
          (figures.length > 2 && figures.length < lines.length && isFigure(name));
        const signs = {
          isMiscut,
          isUnlike,
          role: role ? { text: role, isStaff: true } : undefined,
        };
        return entryFor(row, { name, ids: [], number: number || undefined }, signs, [group]);
      });
    });
  });
}
