// What each hand of a list has to make.

import type { Entry } from '../../../../tables/rules/proposal.ts';
import { USUAL_TARGET, withTarget, type Cards } from '../arithmetic/cards.ts';
import { TARGET, targetFrom, type RowProblem } from './hand-list.ts';
import { withoutSteps } from './list-labels.ts';

export type Slip = RowProblem['cause'] | 'targets';

export type ListEntry = Entry<Cards, Slip> & {
  /** What its row has in a column of targets. */
  target?: string;
};

/** A line's own target comes first, then its column's, and then that of a heading above it. */
export function withTargets(entries: ListEntry[]): ListEntry[] {
  let heading: string[] = [];
  let sheet: string | undefined;
  return entries.map((entry, place) => {
    const { row, item, group } = entry;
    if (group?.[0] !== sheet) [sheet, heading] = [group?.[0], []];
    const said = [...withoutSteps(row.text).matchAll(TARGET)].map(([, text = '']) => text);
    // A line of working under a hand also ends in "= 24".
    if (entry.reason === 'heading' && said.length > 0 && !row.text.includes('= ')) heading = said;
    if (!item) return entry;

    const texts = said.length > 0 ? said : entry.target ? [entry.target] : heading;
    const [target = USUAL_TARGET, ...others] = texts.map(targetFrom);
    if (typeof target === 'object') return { row, group, reason: 'target', detail: target.text };
    const sharesLine = [place - 1, place + 1].some((at) => entries[at]?.row === row);
    const isUnclear =
      others.some((other) => other !== target) ||
      (said.length > 0 && sharesLine && target !== USUAL_TARGET);
    return isUnclear
      ? { row, group, reason: 'targets', detail: row.text }
      : { ...entry, item: withTarget(item, target) };
  });
}
