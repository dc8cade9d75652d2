// The one rule for what is ticked. A name is, unless its row is unlike the others. If it is, and
// could still be a pupil's, the teacher is asked.

import { parseName } from '../../../core/players/names.ts';
import type { Entry } from '../../../tables/rules/proposal.ts';
import { filled, type Row } from '../../../tables/rules/rows.ts';
import {
  ADULT_NAME,
  couldBeName,
  isRemark,
  NOTED,
  PARENT_OF,
  SCHOOL_WORD,
  STAFF,
} from './remarks.ts';

/** A pupil as a row gives them. */
export interface Found {
  name: string;
  /** Those that the other rows have, such as a seat number. One that this row lacks is empty. */
  ids: string[];
  email?: string;
  /** Its place in a numbered list, in the same way. */
  number?: string;
  /** In a table with no ids, a name that comes again may be another row about one pupil. */
  mayRecur?: boolean;
}

export type Reason =
  | 'no-name'
  | 'no-id'
  | 'unlike'
  | 'role'
  | 'left'
  | 'too-long'
  | 'same-id'
  | 'same-name'
  | 'listed';
export type PupilEntry = Entry<Found, Reason>;

/** What the other rows show about this one. */
export interface Signs {
  isTitle?: boolean;
  /** It hasn't their shape. */
  isUnlike?: boolean;
  /** It may have been cut in the wrong place. */
  isMiscut?: boolean;
  /** Its role, if that isn't the others'. */
  role?: string;
  /** The cell that says so. */
  left?: string;
  /** It holds more than its numbers. */
  isFilledIn?: boolean;
}

function verdictOn(
  row: Row,
  { name, ids, number, email }: Found,
  signs: Signs,
): Omit<PupilEntry, 'row'> {
  const marks = number === undefined ? ids : [...ids, number];
  const hasId = marks.some(Boolean);
  const lacksId = marks.length > 0 && !hasId;
  const isDoubtful = couldBeName(name) && !isRemark(filled(row)[0] ?? '');
  if (signs.isTitle || (!hasId && isRemark(name))) return { reason: 'heading' };
  if (!name) return { reason: 'no-name', isDoubtful: hasId && signs.isFilledIn };
  if (signs.role)
    return {
      reason: 'role',
      detail: signs.role,
      isDoubtful: !STAFF.test(signs.role) || signs.isMiscut,
    };
  if (ADULT_NAME.test(name)) return { reason: 'role', isDoubtful: hasId };
  if (lacksId || (!isDoubtful && [...marks, email].includes('') && !NOTED.test(name)))
    return { reason: 'no-id', isDoubtful };
  if (signs.isUnlike)
    return {
      reason: 'unlike',
      isDoubtful: !SCHOOL_WORD.test(name) && !isRemark(filled(row)[0] ?? ''),
    };
  if (signs.left) return { reason: 'left', detail: signs.left, isDoubtful: true };
  return signs.isMiscut || NOTED.test(name)
    ? { isTicked: true, reason: 'unlike', isDoubtful: true }
    : { isTicked: true };
}

export function entryFor(row: Row, found: Found, signs: Signs, group: string[] = []): PupilEntry {
  const child = PARENT_OF.exec(found.name)?.[1];
  const parsed = parseName(child ?? found.name);
  const verdict = verdictOn(row, found, { ...signs, isMiscut: signs.isMiscut || !!child });
  if ('name' in parsed) return { row, group, item: { ...found, ...parsed }, ...verdict };
  if (!verdict.isTicked) return { row, group, ...verdict };
  const isLong = parsed.problem === 'too-long';
  return { row, group, reason: isLong ? 'too-long' : 'no-name', isDoubtful: isLong };
}
