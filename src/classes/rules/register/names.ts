// How a name is written in a cell or a line.

/** Registers pad a name of two characters to the width of three. */
const PADDED =
  /(^|[^\p{sc=Han}])(?![男女])(\p{sc=Han})[^\S\t\n]+(?![男女])(\p{sc=Han})(?!\p{sc=Han})/gu;
export const NUMBERING =
  /^(?:[(（]?([\d０-９]{1,3})\s*[-.．、)）]\s*(?=[^\d\s])|[•·①-⑳]\s*|[-*]\s+)/;
/** The comma in "King, Jr." parts nothing. */
const COMMA = /[,，](?!\s*(?:[JS]n?r|II|III|IV)\b)/;
const SEX = /^(?:[mf男女]|male|female|boy|girl|[男女]生)$/i;

export const isHan = (text: string): boolean => /^\p{sc=Han}[\p{sc=Han}·•‧・．]*$/u.test(text);
export const unpadded = (text: string): string => text.replace(PADDED, '$1$2$3');

/** A number, an id, a class, a date, an address or a sex. */
export function isFigure(cell: string): boolean {
  const text = cell.replace(NUMBERING, '');
  return (
    SEX.test(text) || (/[\d@]/.test(text) && !/^=|\p{L}{2}.* | \p{L}{2}/u.test(text.slice(0, 100)))
  );
}

export const looksLikeName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/[\d@]/.test(cell.replace(NUMBERING, '')) && !SEX.test(cell);

/** More than a forename or a surname. */
export function isFullName(cell: string): boolean {
  const text = cell.replace(NUMBERING, '').replace(/^(?:(?:d[aeiu]|van|von|der|la|al) )+/i, '');
  return isHan(text) ? text.length > 1 : /[\s,]/.test(text);
}

/** Such as "Smith, Amy". */
export const isTurned = (text: string): boolean =>
  commaParts(text).length === 2 && !isFullName(commaParts(text)[0] ?? '');

/** A space is a border, unless it stands between two words of a name in letters. */
export function wordsApart(text: string): string[] {
  const words = unpadded(text)
    .replace(/\s{2,}|[\t\u3000]/g, '  ')
    .split(' ');
  const isWord = (at: number): boolean => looksLikeName(words[at] ?? '') && !isHan(words[at] ?? '');
  // M and F may be initials.
  const joins = (at: number): boolean =>
    isWord(at) || (/^[MF]$/.test(words[at] ?? '') && isWord(at - 1) && isWord(at + 1));
  return words
    .map((word, at) => (joins(at) && joins(at - 1) ? ' ' : '\t') + word)
    .join('')
    .split('\t')
    .filter(Boolean);
}

export const commaParts = (text: string): string[] =>
  text
    .split(COMMA)
    .map((part) => part.trim())
    .filter(Boolean);

/** From the forename to the surname. One that holds the surname already is left as it is. */
export function joinName(parts: string[]): string {
  return parts.filter(Boolean).reduce((name, surname) => {
    if (!isHan(name + surname))
      return name.endsWith(` ${surname}`) ? name : `${name} ${surname}`.trim();
    return name.length > 2 && name.startsWith(surname) ? name : surname + name;
  }, '');
}

/** The name in a cell that holds one, with "Smith, Amy" turned round. */
export function nameIn(cell: string): string {
  const [first = '', ...rest] = commaParts(
    cell
      .replace(NUMBERING, '')
      .replace(/[<(][^<(@]*@[^<(>)]*[>)]|[(（][男女][)）]/, '')
      .replace(/^\s*"([^"]*)"\s*$/, '$1'),
  );
  const [forenames = '', suffix] = rest.join(' ').split(/[,，]\s*/);
  return unpadded([joinName([forenames, first]), suffix].join(' ').trim());
}
