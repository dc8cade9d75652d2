import type { Cell } from '../../core/results.ts';

const FORMULA = /^\s*[=+\-−@]|^[\t\r]/;
const CONSTANT = /^\s*(?:true|false|#n\/a|#[a-z/0]+[!?])\s*$/i;
const FIGURES = /^[\d\s.,:/%\p{Sc}()e+-]+$/iu;
/** The words that a spreadsheet takes as part of a date or a time. */
const CALENDAR_WORDS =
  /jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|(?:nov|dec)(?:ember)?|\d\s*[ap](?:\.?m)?\b|\dT\d|[上下]午|[年月日号號时時点點分秒]/gi;
const CHINESE_DATE = /^(?:[〇零一二三四五六七八九十]+[年月日号號时時分秒]){2,}$/;

const isConverted = (text: string): boolean =>
  CONSTANT.test(text) ||
  CHINESE_DATE.test(text) ||
  FIGURES.test(/\d/.test(text) ? text.replace(CALENDAR_WORDS, '0') : text);

/**
 * A spreadsheet runs a cell that starts like a formula, and turns 007, May 2, 3pm or TRUE into a
 * number, a date, a time or a truth value. A leading apostrophe keeps any of them as text.
 */
function cellText(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const plain = cell.normalize('NFKC');
  const risky = FORMULA.test(plain) || isConverted(plain);
  return `"${risky ? "'" : ''}${cell.replaceAll('"', '""')}"`;
}

/** Excel reads a file as UTF-8 only if it starts with a byte order mark. */
export function csvText(rows: readonly Cell[][]): string {
  return `\ufeff${rows.map((row) => row.map(cellText).join(',')).join('\r\n')}\r\n`;
}
