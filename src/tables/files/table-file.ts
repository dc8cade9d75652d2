import { reportFailure, reporting } from '../../core/failures.ts';
import { limitPassed, LIMITS, MEGABYTE, type Limit } from '../../core/limits.ts';
import { loadWithRetries } from '../../net/files.ts';
import { readAsText } from '../../storage/file-text.ts';

/** For a file input's `accept`. */
export const TABLE_FILES = '.txt,.csv,.tsv,.md,.xlsx,text/*';

/** `no-reader`: the code that reads such a file could not be fetched. */
export type TableProblem = { problem: 'unreadable' | 'no-reader' } | { limit: Limit };
export type TableText = { text: string } | TableProblem;

/** What spreadsheets and editors save in the languages of the app. */
const ENCODINGS = [
  ...['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'],
  ...['gb18030', 'big5', 'windows-1252'],
];

const loadDetector = (): Promise<typeof import('jschardet') | undefined> =>
  loadWithRetries(() => import('jschardet')).catch(reporting('fetching jschardet'));

/** For a teacher's device, so that a CSV opens offline. Its reader is too large for every phone to keep. */
export function keepFileReaders(): void {
  const workers = navigator.serviceWorker;
  void workers?.ready.then(({ active, waiting }) => {
    for (const worker of [active, waiting]) worker?.postMessage('keep-extras');
  });
  // With no worker, it lasts as long as the page.
  if (!workers?.controller) void loadDetector();
}

async function readText(file: File): Promise<TableText> {
  const jschardet = await loadDetector();
  if (!jschardet) return { problem: 'no-reader' };
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { encoding } = jschardet.detect(bytes, { detectEncodings: ENCODINGS });
  if (!encoding) return { problem: 'unreadable' };
  // Browsers spell "utf-16-le" with one hyphen.
  return { text: await readAsText(file, encoding.replace('16-', '16')) };
}

async function readWorkbook(file: File): Promise<TableText> {
  const reader = await loadWithRetries(() => import('./workbook.ts')).catch(
    reporting('fetching the Excel reader'),
  );
  if (!reader) return { problem: 'no-reader' };
  return reader.readWorkbook(new Uint8Array(await file.arrayBuffer()));
}

/** A text, CSV or Excel file, as text that can be edited. */
export async function readTableFile(file: File): Promise<TableText> {
  if (file.size > LIMITS.megabytes * MEGABYTE) return { limit: 'megabytes' };
  try {
    const read = await (/\.xls[xm]$/i.test(file.name) ? readWorkbook : readText)(file);
    const limit = 'text' in read && limitPassed(read.text);
    return limit ? { limit } : read;
  } catch (error) {
    reportFailure('reading a table', error);
    return { problem: 'unreadable' };
  }
}
