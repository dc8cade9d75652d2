// What the preview shows: every line of a text, ticked or with its reason, and what is still to ask.

import type { Row } from './rows.ts';
import { columnsOf, tablesOf, type Column, type Cutter, type Table } from './tables.ts';

/** The most values that make a filter, and the most ways that are offered. */
const FEW = 12;
/** As a choice of group, it takes them all. */
export const ALL = '';

/** The columns of each item in a row, in the order that they are read. With none, a line is read as it stands. */
export type Way = number[][];

export interface Entry<Item, Reason extends string = string> {
  row: Row;
  /** Without one, it can't be ticked. */
  item?: Item;
  isTicked?: boolean;
  reason?: Reason | 'heading' | 'hidden';
  /** What the reason is about, such as a cell or a line. */
  detail?: string;
  /** The teacher is asked to look at it. */
  isDoubtful?: boolean;
  /** The class that it is in, from the widest part to the narrowest. */
  group?: string[];
  /** A table that is printed in blocks is read down each in turn. */
  block?: number;
}

/** What the importer needs to know of pupils, or of hands. */
export interface Subject<Item, Reason extends string> extends Cutter {
  /** The likeliest way first. */
  guess(table: Table): { ways: Way[]; isSure: boolean };
  /** How columns that the teacher has ticked can be read. */
  waysOf(columns: number[], table: Table): Way[];
  /** It may leave out a title or a header. */
  read(table: Table, way: Way): Entry<Item, Reason>[];
  /** Compares the entries that have passed the filters with each other. */
  review?(entries: Entry<Item, Reason>[]): Entry<Item, Reason>[];
  /** Whether several sheets or classes are a question. */
  wantsOneGroup: boolean;
}

/** What the teacher has decided. */
export interface Choices {
  /** By the shape of a table, so that they outlast the mending of a cell. */
  ways?: Record<string, Way>;
  group?: string;
  filters?: Record<string, string>;
  ticks?: Record<string, boolean>;
}

export interface Proposal<Item, Reason extends string = string> {
  entries: (Entry<Item, Reason> & { key: string })[];
  /** The rows that the group and the filters leave out. */
  others: Row[];
  items: Item[];
  question: 'group' | 'columns' | 'rows' | undefined;
  groups: string[];
  group: string;
  filters: (Column & { key: string })[];
  /** Of the table that is in question, or else the longest. */
  layout?: Layout<Item>;
}

export interface Layout<Item> {
  shape: string;
  columns: Column[];
  /** The cells of its first row that gives anything. */
  example: string[];
  way: Way;
  ways: { way: Way; sample: Item[] }[];
  waysOf(columns: number[]): Way[];
}

const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];
const itemsOf = <Item>(entries: Entry<Item>[]): Item[] =>
  entries.flatMap(({ item, isTicked }) => (isTicked && item !== undefined ? [item] : []));

/** No row is without an entry, whatever the subject made of it. */
function entriesOf<Item, Reason extends string>(
  table: Table,
  found: Entry<Item, Reason>[],
): Entry<Item, Reason>[] {
  const seen = new Set(found.map(({ row }) => row.line));
  const rest = [...table.heads, ...table.rows].filter(({ line }) => !seen.has(line));
  return [...found, ...rest.map((row): Entry<Item, Reason> => ({ row, reason: 'heading' }))]
    .sort((a, b) => (a.block ?? 0) - (b.block ?? 0) || a.row.line - b.row.line)
    .map((entry) => ({
      ...entry,
      ...(entry.row.isHidden && { reason: 'hidden', isTicked: false, isDoubtful: false }),
      group: [table.sheet, ...(entry.group ?? [])].filter(Boolean),
    }));
}

/** Names each group by the parts that set it apart from the others. */
function groupNamer(entries: Entry<unknown>[]): (entry: Entry<unknown>) => string {
  const groups = entries.flatMap(({ group, isTicked }) =>
    isTicked && group?.length ? [group] : [],
  );
  const common = groups.reduce(
    (parts, group) => parts.map((part, at) => (part === group[at] ? part : '')),
    groups[0] ?? [],
  );
  return ({ group = [] }) => group.filter((part, at) => part !== common[at]).join(' · ');
}

export function propose<Item, Reason extends string>(
  text: string,
  subject: Subject<Item, Reason>,
  choices: Choices = {},
): Proposal<Item, Reason> {
  const tables = tablesOf(text, subject).map((table) => {
    const columns = columnsOf(table.names, table.rows);
    const shape = columns.map(({ index, name }) => `${index} ${name}`).join();
    const { ways, isSure } = subject.guess(table);
    const picked = table.isPreface ? undefined : choices.ways?.[shape];
    const way = picked ?? ways[0] ?? [];
    const entries = entriesOf(table, subject.read(table, way));
    return { table, columns, shape, ways, way, picked, isOpen: !isSure && !picked, entries };
  });

  const all = tables.flatMap(({ entries }) => entries);
  const groupOf = groupNamer(all);
  const names = distinct(all.filter(({ isTicked }) => isTicked).map(groupOf)).filter(Boolean);
  const groups = names.length > 1 ? names : [];
  const wanted = [ALL, ...groups].find((name) => name === choices.group);
  const group = wanted ?? (subject.wantsOneGroup ? groups[0] : ALL) ?? ALL;
  const isInGroup = (entry: Entry<Item>): boolean =>
    group === ALL || [group, ''].includes(groupOf(entry));

  const inUse = tables
    .filter(({ table, entries }) => !table.isPreface && entries.some(isInGroup))
    .sort((a, b) => b.entries.filter(isInGroup).length - a.entries.filter(isInGroup).length);
  const main = inUse.find(({ isOpen }) => isOpen) ?? inUse.find(({ picked }) => picked) ?? inUse[0];
  const rows = main?.entries.filter((each) => each.item && isInGroup(each)).map(({ row }) => row);
  const filters = columnsOf(main?.table.names ?? [], main?.way.length ? distinct(rows ?? []) : [])
    .map((column) => ({ ...column, all: column.values, values: distinct(column.values) }))
    .filter(
      ({ all, values }) => values.length > 1 && values.length <= Math.min(FEW, all.length / 2),
    )
    .filter(({ index }) => !main?.way.flat().includes(index))
    .map(({ index, name, values }) => ({ index, name, values, key: `${index} ${name}` }));
  const passes = ({ row }: Entry<Item>): boolean =>
    filters.every(({ key, index, values }) => {
      const value = choices.filters?.[key] ?? ALL;
      return !values.includes(value) || row.cells[index] === value;
    });
  const kept = tables.flatMap(({ shape, entries }) =>
    entries.filter(
      (each) => isInGroup(each) && (shape !== main?.shape || !each.item || passes(each)),
    ),
  );

  const times = new Map<string, number>();
  const entries = (subject.review?.(kept) ?? kept).map((entry) => {
    // A tick stays with its row when lines are added above it.
    const what = JSON.stringify([entry.row.text.slice(0, 200), entry.item]);
    const key = what + times.set(what, (times.get(what) ?? 0) + 1).get(what);
    const tick = choices.ticks?.[key];
    return { ...entry, key, ...(tick !== undefined && { isTicked: tick, isDoubtful: false }) };
  });
  const shown = new Set(kept.map(({ row }) => row));
  const questions = [
    subject.wantsOneGroup && groups.length > 0 && wanted === undefined && 'group',
    main?.isOpen && 'columns',
    entries.some(({ isDoubtful }) => isDoubtful) && 'rows',
  ] as const;
  return {
    entries,
    others: distinct(all.map(({ row }) => row)).filter((row) => !shown.has(row)),
    items: itemsOf(entries),
    question: questions.find(Boolean) || undefined,
    groups,
    group,
    filters,
    layout: main && layoutOf(main, subject),
  };
}

function layoutOf<Item, Reason extends string>(
  main: {
    table: Table;
    shape: string;
    columns: Column[];
    way: Way;
    ways: Way[];
    entries: Entry<Item>[];
  },
  subject: Subject<Item, Reason>,
): Layout<Item> {
  const { table, shape, columns, way } = main;
  const waysOf = (ticked: number[]): Way[] => subject.waysOf(ticked, table);
  const offered = [...main.ways.slice(0, FEW), ...waysOf(way.flat().sort((a, b) => a - b))];
  const top = { ...table, rows: table.rows.slice(0, FEW) };
  const ways = [...new Map(offered.map((each) => [JSON.stringify(each), each])).values()]
    .map((each) => ({ way: each, sample: itemsOf(subject.read(top, each)).slice(0, 3) }))
    .filter(({ sample }) => sample.length > 0);
  const example =
    (main.entries.find(({ isTicked }) => isTicked)?.row ?? table.rows[0])?.cells ?? [];
  return { shape, columns, example, way, ways, waysOf };
}
