// Reads a list with no columns: a name a line, or several to a line.

import { filled, share, type Row } from '../../../tables/rules/rows.ts';
import type { Table } from '../../../tables/rules/tables.ts';
import { ADULT_NAME, CLASS, commaParts, GROUP, hasSchoolWord, isFigure, isFullName, isHan, isRemark, looksLikeName, nameIn, NUMBERING, STAFF, TOTAL } from './cells.ts';
import { wordsApart } from './columns.ts';
import { ODD, PUPIL, TITLE, type PupilEntry, type Verdict } from './found.ts';
import { headingOf } from './headings.ts';

/** As in "1. Amy 2. Ben". Unbounded, it would take seconds over long runs of spaces. */
const NEXT_NUMBER = /[\s,，、;；]{1,20}(?=\d{1,3}[.．、)）]\s*\p{L})/u;
const BARE_NUMBER = /^(\d+)(?:\s+(?=\p{L})|(?=\p{sc=Han}))/u;
/** Two words that are one name, as 王 小明 and 欧阳 子涵 are. */
const SPACED_NAME = /^(?:.|[欧歐][阳陽]|司[马馬徒]|上官|[诸諸]葛|[东東]方|皇甫|慕容|夏侯|令狐) /u;
/** A sentence, or a name with a note. */
const NO_NAME = /[:：!！?？。(（]|\s[-–]\s|(?:\S\s+\S+){7}|^\p{sc=Han}{6,12}$/u;

function namesIn(text: string, areTurned: boolean): string[] {
  const byComma = commaParts(text);
  const isOne = byComma.length === 2 && (areTurned || !isFullName(byComma[0] ?? ''));
  if (isOne) return [nameIn(text)];
  return byComma.flatMap((part) => {
    const words = wordsApart(part);
    const han = words.filter(isHan).length;
    const areSeveral = words.length > 2 || (han === 2 && !SPACED_NAME.test(part));
    return han > 0 && areSeveral ? words : /@|\p{sc=Han}/u.test(part) ? nameIn(part) : part;
  });
}

export function readLines({ rows, names }: Table): PupilEntry[] {
  const textOf = (row: Row): string => (row.text.startsWith('"') && !row.cells[0]?.startsWith('"') ? filled(row).join('\t') : row.text);
  const lines = rows.map(textOf).filter((text) => !isRemark(text));
  const isMostly = (test: (text: string) => unknown): boolean => lines.length > 1 && share(lines, test) > 0.5;
  // "1 Amy" is numbered only among others like it, since "50 Cent" is a name.
  const marker = isMostly((text) => BARE_NUMBER.test(text)) ? BARE_NUMBER : NUMBERING;
  const isNumbered = isMostly((text) => marker.test(text));
  const areTurned = isMostly((text) => {
    const [first = '', ...rest] = commaParts(text);
    return rest.length === 1 && !isFullName(first.replace(marker, ''));
  });
  let [group, role]: string[] = [];

  return rows.flatMap((row): PupilEntry[] => {
    const whole = textOf(row);
    const [, label = '', rest = whole] = /^([^:：]{1,20})[:：]\s*(\D+)$/.exec(whole) ?? [];
    // Such as "Group 1: Amy, Ben, Cal".
    const isLabelled = GROUP.test(label) || (isRemark(label) && /[,，、]/.test(rest));
    const text = isLabelled ? rest : whole;
    const isClosing = names.length > 0 && (TOTAL.test(text) || headingOf(text) === 'whole');
    if (isRemark(text) || isClosing || STAFF.test(text.replace(/^ta$/i, '')) || isLabelled) {
      role = STAFF.test(text) ? text : undefined;
      group = CLASS.test(label || whole) ? label || whole : group;
      if (!isLabelled && !marker.test(text)) return [{ row, item: { name: text, ids: [] }, ...TITLE }];
    }
    return text.split(NEXT_NUMBER).flatMap((piece) => {
      const [mark, number] = marker.exec(piece) ?? [];
      const parts = piece.slice(mark?.length).replace(/。$/, '').split(/[、;；\t|]/);
      const found = parts.flatMap((part) => namesIn(part, areTurned));
      const verdictOn = (name: string): Verdict => {
        if (isNumbered && !mark) return hasSchoolWord(text) ? TITLE : { reason: 'no-id', isDoubtful: true };
        if (role || ADULT_NAME.test(name)) return { reason: 'role', detail: role, isDoubtful: !!mark || isMostly((line) => ADULT_NAME.test(line)) };
        // A number, a comma or a space may mean something else here than in the other lines.
        const isCut = parts.length === 1 && lines.length > 1 && (mark ? found.length > 1 || /\d/.test(name) && !isMostly((line) => /\d$/.test(line)) : found.length !== 1 ? areTurned || !isMostly((line) => namesIn(line, false).length > 1) : !areTurned && commaParts(text).length > 1);
        return isCut || NO_NAME.test(name) || (areTurned && !looksLikeName(name)) ? ODD : PUPIL;
      };
      return found
        .filter((name) => found.length === 1 || !isFigure(name))
        .map((name) => ({ row, item: { name, ids: [], number }, group: [group ?? ''], ...verdictOn(name) }));
    });
  });
}
