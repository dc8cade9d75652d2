import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readSheets from 'read-excel-file/universal';
import { LIMITS, MEGABYTE, type Limit } from '../../core/limits.ts';
import { HIDDEN, partMark } from '../rules/marks.ts';
import { makeLine } from '../rules/rows.ts';

// read-excel-file has no limits of its own: it unpacks everything, and fills in every cell up to the
// furthest. So the workbook is unpacked and measured here first.

/** So much can unpack to a thousand times its size, and no more. */
const STEP_BYTES = 2_048;
/** A sheet may bring drawings, comments and tables. */
const MAX_PARTS = LIMITS.sheets * 10;

/** Formatting alone, which may run to a sheet's far corner. */
const BLANK_CELL = /<((?:\w+:)?c)\s[^<>]*(?:\/>|>\s*<\/\1>)/g;
const BLANK_ROW = /<((?:\w+:)?row)\s[^<>]*(?:\/>|>\s*<\/\1>)/g;
const ATTRIBUTE = /[\s:](\w+)\s*=\s*(["'])(.*?)\2/g;
const PLACE = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*\s)?r\s*=\s*["']([A-Z]*)([^"'<]*)/g;

/** The XML parts, by name. A zip can state any size, so this counts what comes out. */
function unpack(zip: Uint8Array): Map<string, string> | Limit {
  const parts: [string, string][] = [];
  let [count, size] = [0, 0];
  const unzip = new Unzip((file) => {
    if (!/\.xml(\.rels)?$/.test(file.name) || ++count > MAX_PARTS) return;
    const decoder = new TextDecoder();
    let xml = '';
    file.ondata = (error, bytes, isLast) => {
      if (error) throw error;
      size += bytes.length;
      xml += decoder.decode(bytes, { stream: !isLast });
      if (isLast) parts.push([file.name, xml]);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP_BYTES) {
    unzip.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
    if (size > LIMITS.unpackedMegabytes * MEGABYTE) return 'unpackedMegabytes';
    if (count > MAX_PARTS) return 'sheets';
  }
  return new Map(parts);
}

/** How far a sheet reaches. */
function extentOf(xml: string): { rows: number; columns: number } {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', figures = ''] of xml.matchAll(PLACE)) {
    if (!/^\d+$/.test(figures)) throw new Error('A cell of the workbook has no proper address.');
    const column = [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0);
    [rows, columns] = [Math.max(rows, Number(figures)), Math.max(columns, column)];
  }
  return { rows, columns };
}

/** The attributes of each tag of that name, less their prefixes. */
function tagsIn(xml: string | undefined, name: string): Record<string, string>[] {
  return Array.from(
    xml?.match(new RegExp(`<(?:\\w+:)?${name}\\s(?:"[^"<]*"|[^<>"])*`, 'g')) ?? [],
    (tag) =>
      Object.fromEntries(Array.from(tag.matchAll(ATTRIBUTE), ([, key, , value]) => [key, value])),
  );
}

/** For each sheet, whether it hides a row, counted from 1. read-excel-file doesn't say. */
function hiddenRows(parts: Map<string, string>): ((row: number) => boolean)[] {
  const links = tagsIn(parts.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  return tagsIn(parts.get('xl/workbook.xml'), 'sheet').map(({ id, state }) => {
    const { Target = '' } = links.find(({ Id }) => Id === id) ?? {};
    const rows = tagsIn(parts.get(Target.replace(/^(?:\/?xl\/)?/, 'xl/')), 'row');
    const hidden = new Set(
      rows.flatMap(({ r, hidden }, at) =>
        hidden === '1' || hidden === 'true' ? Number(r ?? at + 1) : [],
      ),
    );
    return (row) => /hidden/i.test(state ?? '') || hidden.has(row);
  });
}

/** On one line, so that a row is a line. */
const cellText = (cell: unknown): string =>
  cell instanceof Date
    ? cell.toISOString().slice(0, 10)
    : String(cell ?? '').replace(/[\r\n]+/g, ' ');

/** Every sheet, under its name if there are several. It throws if this is no workbook. */
export async function readWorkbook(zip: Uint8Array): Promise<{ text: string } | { limit: Limit }> {
  const parts = unpack(zip);
  if (typeof parts === 'string') return { limit: parts };
  if (tagsIn(parts.get('xl/workbook.xml'), 'sheet').length > LIMITS.sheets)
    return { limit: 'sheets' };

  let [lines, cells] = [0, 0];
  for (const [name, whole] of parts) {
    if (!whole.includes('sheetData')) continue;
    const xml = whole.replace(BLANK_CELL, '').replace(BLANK_ROW, '');
    const { rows, columns } = extentOf(xml);
    if ((lines += rows) > LIMITS.lines) return { limit: 'lines' };
    if (columns > LIMITS.columns) return { limit: 'columns' };
    if ((cells += rows * columns) > LIMITS.cells) return { limit: 'cells' };
    parts.set(name, xml);
  }

  // Uncompressed, or the reader would unpack it in a worker, which the page's policy refuses.
  const files = Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)]));
  const sheets = await readSheets(new Blob([zipSync(files, { level: 0 })]));
  const tables = sheets.map(({ data }) => data.map((row) => row.map(cellText)));
  // Any number of cells can share one long text.
  const length = tables.flat(2).reduce((sum, cell) => sum + cell.length, 0);
  if (length > LIMITS.megabytes * MEGABYTE) return { limit: 'megabytes' };
  const hidden = hiddenRows(parts);
  const isSeveral = tables.filter(({ length }) => length > 0).length > 1;
  const texts = tables.map((rows, sheet) => [
    ...(isSeveral && rows.length > 0 ? [partMark(sheets[sheet]?.sheet)] : []),
    ...rows.map((cells, row) => (hidden[sheet]?.(row + 1) ? HIDDEN : '') + makeLine(cells)),
  ]);
  return { text: texts.flat().join('\n') };
}
