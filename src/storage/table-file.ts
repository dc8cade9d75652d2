import { reportFailure, reporting } from '../core/failures.ts';
import { limitPassed, LIMITS, MEGABYTE, type Limit } from '../core/limits.ts';
import { readAsText } from './file-text.ts';

/** For a file input's `accept`. */
export const TABLE_FILES = '.txt,.csv,.tsv,.md,.xlsx,text/*';

/** `no-reader`: the code that reads such a file could not be fetched. */
export type TableProblem = { problem: 'unreadable' | 'no-reader' } | { limit: Limit };
export type TableText = { text: string } | TableProblem;

type Load = <Module>(load: () => Promise<Module>) => Promise<Module>;

/** What spreadsheets and editors save in the languages of the app. */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['gb18030', 'big5', 'windows-1252'],
];

async function readText(file: File, load: Load): Promise<TableText> {
  const jschardet = await load(() => import('jschardet')).catch(reporting('fetching jschardet'));
  if (!jschardet) return { problem: 'no-reader' };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { encoding } = jschardet.detect(bytes, { detectEncodings: ENCODINGS });
  if (!encoding) return { problem: 'unreadable' };
  // Browsers spell "utf-16-le" with one hyphen.
  return { text: await readAsText(file, encoding.replace('16-', '16')) };
}

async function readWorkbook(file: File, load: Load): Promise<TableText> {
  const reader = await load(() => import('./workbook.ts')).catch(
    reporting('fetching the Excel reader'),
  );
  if (!reader) return { problem: 'no-reader' };
  return reader.readWorkbook(new Uint8Array(await file.arrayBuffer()));
}

/**
 * A text, CSV or Excel file, as text that can be edited and that `parseTable` cuts into rows.
 * `load` is `loadWithRetries`, which this layer may not import.
 */
export async function readTableFile(file: File, load: Load): Promise<TableText> {
  if (file.size > LIMITS.megabytes * MEGABYTE) return { limit: 'megabytes' };
  try {
    const read = await (/\.xls[xm]$/i.test(file.name) ? readWorkbook : readText)(file, load);
    const limit = 'text' in read && limitPassed(read.text);
    return limit ? { limit } : read;
  } catch (error) {
    reportFailure('reading a table', error);
    return { problem: 'unreadable' };
  }
}
