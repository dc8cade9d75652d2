// A teacher's register, as the importer reads it.

import { limitPassed, LIMITS } from '../../../core/limits.ts';
import { nameKey } from '../../../core/players/names.ts';
import { propose, type Choices, type Proposal, type Way } from '../../../tables/rules/proposal.ts';
import { filled } from '../../../tables/rules/rows.ts';
import type { Table } from '../../../tables/rules/tables.ts';
import { nameIn } from './names.ts';
import { couldBeName } from './remarks.ts';
import { guess, waysOf } from './columns.ts';
import { cutAtSpaces, isHeader } from './header.ts';
import { readLines } from './lines.ts';
import { readRows } from './rows.ts';
import { entryFor, type Found, type PupilEntry, type Reason } from './verdict.ts';

/** `label` tells namesakes apart. */
export interface ListedPupil {
  name: string;
  label?: string;
}

const MOST_NAMES = 2 * LIMITS.lines;

function read(table: Table, way: Way): PupilEntry[] {
  // A wrong file can hold a million words, and reading each as a name would hang the tab.
  const letters = table.rows.reduce((sum, { text }) => sum + text.length, 0);
  if (way.length > 0 ? way.length * table.rows.length > MOST_NAMES : letters > MOST_NAMES * 10)
    return table.rows.map((row) => ({ row, reason: 'no-name' }));
  if (way.length > 0) return readRows(table, way);
  if (table.names.length > 1) return table.rows.map((row) => ({ row, reason: 'no-name' }));
  if (!table.isPreface) return readLines(table);
  // What stands above a header is a title, unless it is a name that was typed before the paste.
  return table.rows.map((row) => ({
    ...entryFor(row, { name: nameIn(filled(row)[0] ?? ''), ids: [] }, { isTitle: true }),
    isDoubtful: couldBeName(row.text),
  }));
}

/** Rows with one id are one pupil. Rows with one name and no id are namesakes. */
function review(entries: PupilEntry[], listed: readonly string[]): PupilEntry[] {
  const inClass = new Set(listed.map(nameKey));
  const keys = entries.flatMap(({ item, isTicked }) =>
    item && isTicked ? nameKey(item.name) : [],
  );
  const recurOften = new Set(keys).size <= keys.length * 0.7;
  const firsts = new Map<string, PupilEntry>();
  return entries.map((entry) => {
    const { item, group, isTicked } = entry;
    if (!item || !isTicked) return entry;
    const earlier = (...facts: unknown[]): PupilEntry | undefined => {
      const first = firsts.get(JSON.stringify(facts));
      if (!first) firsts.set(JSON.stringify(facts), entry);
      return first;
    };
    const because = (
      reason: Reason,
      first: PupilEntry,
      isDoubtful: boolean,
      isTicked = false,
    ): PupilEntry => ({ ...entry, reason, detail: String(first.row.line), isDoubtful, isTicked });
    const { ids, email, number } = item;
    const [name, hasId] = [nameKey(item.name), ids.some(Boolean)];
    const namesake = earlier(name);
    const same = (hasId || email) && earlier(name, group, hasId ? ids : email);
    // A number may start again, and an id may be mistyped.
    const [alike] = [
      hasId && earlier(ids, group),
      ...(hasId ? ids : [email || number]).map((id, at) => id && earlier(name, at, id)),
    ].filter(Boolean);
    if (same) return because('same-id', same, false);
    if (inClass.has(name))
      return { ...entry, reason: 'listed', isTicked: false, isDoubtful: false };
    if (alike) return because('same-id', alike, true);
    if (!namesake || entry.isDoubtful) return entry;
    const mayRecur = !!(item.mayRecur && namesake.item?.mayRecur);
    return because('same-name', namesake, mayRecur, !(mayRecur && recurOften));
  });
}

/** `listed` are the names that the class has already. */
export function proposePupils(
  text: string,
  listed: readonly string[] = [],
  choices?: Choices,
): Proposal<Found, Reason> {
  return propose(
    text,
    {
      isHeader,
      cutAtSpaces,
      guess(table) {
        const ways = guess(table);
        return { ways, isSure: ways.length < 2 };
      },
      waysOf,
      read,
      review: (entries) => review(entries, listed),
      wantsOneGroup: true,
    },
    choices,
  );
}

/** A namesake is labelled with the shortest id of their row that the others lack. */
export function labelled(found: readonly Found[], listed: readonly string[] = []): ListedPupil[] {
  const keys = found.map(({ name }) => nameKey(name));
  const inClass = new Set(listed.map(nameKey));
  return found.map(({ name, ids, number }, place) => {
    const key = keys[place] ?? '';
    const others = found.filter((_, at) => at !== place && keys[at] === key);
    const label = [...[...ids].sort((a, b) => a.length - b.length), number].find(
      (id) =>
        id &&
        !others.some((other) => other.ids.includes(id) || (id === number && other.number === id)),
    );
    return label && (others.length > 0 || inClass.has(key)) ? { name, label } : { name };
  });
}

/** What the preview ticks at first, and whether the teacher has to say more before they are added. */
export function readRegister(text: string): { pupils: string[]; asks: boolean } {
  if (limitPassed(text)) return { pupils: [], asks: true };
  const { items, question } = proposePupils(text);
  return {
    pupils: items.map(({ name }) => name),
    asks: !!question || (items.length === 0 && !!text.trim()),
  };
}

/** Whether these texts give the same pupils one under the other as each by itself. */
export function readsAsOne(texts: readonly string[]): boolean {
  const apart = texts.flatMap((text) => readRegister(text).pupils);
  return readRegister(texts.join('\n')).pupils.join('\n') === apart.join('\n');
}
