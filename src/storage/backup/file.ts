import { reportFailure } from '../../core/failures.ts';
import { BadBackupError, type Backup, type Line, type OnProgress } from '../backup.ts';
import { readAsText } from '../file-text.ts';
import { MARK, parseBackupText, parseLine, SLICE_BYTES } from './format.ts';

/** Only a file that begins as a backup does is read past this size. */
export const MAX_UNMARKED_BYTES = 20 * 1024 * 1024;
/** For a backup that isn't a record a line, and so has to fit in one string. */
export const MAX_UNLINED_BYTES = 400 * 1024 * 1024;

function refusal(cause: 'unreadable' | 'encoding'): (error: unknown) => never {
  return (error) => {
    reportFailure('reading a backup', error);
    throw new BadBackupError({ cause });
  };
}

async function* slicesOf(file: Blob, onprogress?: OnProgress): AsyncGenerator<Line[]> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = async (bytes: ArrayBuffer): Promise<string> =>
    decoder.decode(bytes, { stream: true });
  let rest = '';
  for (let start = 0; start < file.size; start += SLICE_BYTES) {
    onprogress?.(start / file.size);
    const slice = file.slice(start, start + SLICE_BYTES);
    const bytes = await slice.arrayBuffer().catch(refusal('unreadable'));
    const text = await decode(bytes).catch(refusal('encoding'));
    const lines = text.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest.length > MAX_UNLINED_BYTES) throw new BadBackupError({ cause: 'too-big' });
    yield lines
      .slice(start === 0 ? 1 : 0)
      .map((line) => line.trim())
      .filter((line) => line !== '' && line !== ']}')
      .map(parseLine);
  }
}

async function readWhole(file: Blob): Promise<Backup> {
  const text = await readAsText(file).catch(refusal('unreadable'));
  const backup = parseBackupText(text);
  // An editor that saved it in a local code page has spoilt the names in it. A name that really
  // has the replacement character leaves the text as long as the file.
  if (text.includes('\ufffd') && new Blob([text]).size !== file.size)
    throw new BadBackupError({ cause: 'encoding' });
  return backup;
}

/** A backup of a record a line, as the app writes them, may have any size. Rejects with a `BadBackupError`. */
export async function readBackupFile(file: Blob, onprogress?: OnProgress): Promise<Backup> {
  const [top, end] = await Promise.all([
    file.slice(0, SLICE_BYTES).text(),
    file.slice(-64).text(),
  ]).catch(refusal('unreadable'));
  const head = /^\ufeff*(\{"app":"twofour"[^\n]*"records":\[)\r?\n/.exec(top)?.[1];
  if (head && /\n\]\}\s*$/.test(end)) {
    const slices = { [Symbol.asyncIterator]: () => slicesOf(file, onprogress) };
    return { ...parseBackupText(`${head}]}`), slices };
  }
  if (file.size <= MAX_UNMARKED_BYTES) return readWhole(file);
  if (head) throw new BadBackupError({ cause: 'cut-off' });
  if (!top.replace(/\s/g, '').startsWith(MARK)) throw new BadBackupError({ cause: 'foreign' });
  if (file.size > MAX_UNLINED_BYTES) throw new BadBackupError({ cause: 'too-big' });
  return readWhole(file);
}
