// What each hand of a list has to make.

import type { Entry } from '../../../../tables/rules/proposal.ts';
import { USUAL_TARGET, withTarget, type Cards } from '../arithmetic/cards.ts';
import { TARGET, targetFrom, type RowProblem } from './hand-list.ts';
import { withoutSteps } from './list-labels.ts';

export type Slip = RowProblem['cause'] | 'targets' | 'maybe-target' | 'maybe-decimal';

export type ListEntry = Entry<Cards, Slip> & {
  /** What its row has in a column of targets. */
  target?: string;
};

/** The numbers that a line gives as targets, and one that it only may, as "make 8 first" does. */
interface Said {
  sure: string[];
  unsure?: string;
}

const NAMES_IT = /target|目[标標]/i;
const AFTER_A_NOTE = /(?:\b(?:hint|note|tip|try|first|then)|提示|先|再)\P{N}*$/iu;
const ENDS_A_PHRASE = /^\s*(?:$|[)\]】:,;.!。\t]|with\b|from\b|using\b|[练練习習游遊])/i;
/** "10 = 1 2 3 4" may be numbered so, and "3点" may be a time. */
const MAY_BE_ONE = /^\s*(\d+)\s*=|(\d+) ?[点點]/;

function saidIn(line: string, isHeading: boolean): Said {
  const text = withoutSteps(line);
  const [, title] = (isHeading && /^\s*(\d+) ?[点點]\s*$/.exec(text)) || [];
  const said: Said = { sure: title ? [title] : [] };
  for (const { 0: phrase, 1: words = '', 2: number = '', index } of text.matchAll(TARGET)) {
    const isSign = !/\p{L}/u.test(words);
    // A line of working under a hand also ends in "= 24".
    if (isSign && isHeading) continue;
    const standsAlone =
      !AFTER_A_NOTE.test(text.slice(0, index)) &&
      ENDS_A_PHRASE.test(text.slice(index + phrase.length));
    if (isSign || NAMES_IT.test(words) || standsAlone) said.sure.push(number);
    else said.unsure ??= number;
  }
  said.unsure ??= MAY_BE_ONE.exec(text)?.slice(1).find(Boolean);
  return said.sure.length > 0 || said.unsure === String(USUAL_TARGET) ? { sure: said.sure } : said;
}

/** A line's own target comes first, then its column's, and then that of a heading above it. */
export function withTargets(entries: ListEntry[]): ListEntry[] {
  let heading: Said = { sure: [] };
  let sheet: string | undefined;
  return entries.map((entry, place) => {
    const { row, item, group } = entry;
    if (group?.[0] !== sheet) [sheet, heading] = [group?.[0], { sure: [] }];
    const own = saidIn(row.text, !item);
    if (entry.reason === 'heading' && (own.sure.length > 0 || own.unsure)) heading = own;
    if (!item) return entry;

    const stated = own.sure.length > 0 ? own.sure : entry.target ? [entry.target] : undefined;
    const [target = USUAL_TARGET, ...others] = (stated ?? heading.sure).map(targetFrom);
    if (typeof target === 'object') return { row, group, reason: 'target', detail: target.text };
    const sharesLine = [place - 1, place + 1].some((at) => entries[at]?.row === row);
    const isUnclear =
      others.some((other) => other !== target) ||
      (own.sure.length > 0 && sharesLine && target !== USUAL_TARGET);
    if (isUnclear) return { row, group, reason: 'targets', detail: row.text };
    const detail = stated || entry.reason ? undefined : (own.unsure ?? heading.unsure);
    const doubt = detail && { reason: 'maybe-target' as const, detail, isDoubtful: true };
    return { ...entry, ...doubt, item: withTarget(item, target) };
  });
}
