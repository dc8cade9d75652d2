import type { Entry } from '../../../tables/rules/proposal.ts';

/** A pupil as a row gives them. */
export interface Found {
  name: string;
  /** Those that belong to the pupil, such as a seat number. */
  ids: string[];
  email?: string;
  /** The row's place in a numbered list. */
  number?: string;
  /** In a table with no ids, a name that comes again may be a row about the same pupil. */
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
export type Verdict = Omit<PupilEntry, 'row' | 'item'>;

export const PUPIL: Verdict = { isTicked: true };
export const TITLE: Verdict = { reason: 'heading' };
export const ODD: Verdict = { isTicked: true, reason: 'unlike', isDoubtful: true };
