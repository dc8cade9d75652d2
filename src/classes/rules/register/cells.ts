// What the text of one cell or line can be.

/** Registers pad a name of two characters to the width of three. */
const PADDED =
  /(^|[^\p{sc=Han}])(?![男女])(\p{sc=Han})[^\S\t\n]+(?![男女])(\p{sc=Han})(?!\p{sc=Han})/gu;
export const NUMBERING =
  /^(?:[(（]?([\d０-９]{1,3})\s*[-.．、)）]\s*(?=[^\d\s])|[•·①-⑳]\s*|[-*]\s+)/;
/** The comma in "King, Jr." parts nothing. */
const COMMA = /[,，](?!\s*(?:[JS]n?r|II|III|IV)\b)/;
const SEX = /^(?:[mf男女]|male|female|boy|girl|[男女]生)$/i;

export const CLASS =
  /^[a-z]?\d{1,2} ?[a-z]$|\bclass\b|^(?:year|grade|form|section|period) \w|年[级級]|[\d一二三四五六七八九十甲乙丙丁a-z)）]班/i;
export const GROUP =
  /^(?:(?:group|table|team|row|set) \w{1,2}|boys|girls|[男女]生|第?[\d一二三四五六七八九十]+[组組排列]|[讲講][台臺桌]|front|whiteboard)$/i;
const TITLE =
  /名[单單册冊]|[点點]名|接[龙龍]|座位表|[\d上下一二][学學][年期]|..(?:[小中][学學]|[学學]校)|\b(?:(?:pupil|student|name) list|roster|pupils|students|seating)\b|\S (?:register|school|academy|primary|elementary)\b|^sep=|^[-=_|:\s]{3,}$/i;
const FOOTER =
  /^(?:total|count|page|printed|generated|exported|number of|boys|girls|[合总總共小][计計]?|[总總]?人[数數]|[男女]生?|第)(?:\b.*|[\s:：]*)\d|^\d+\s*(?:total|rows|records|人|名)/i;
export const TOTAL = /\b(?:totals?|average)\b|^(?:[合总總小][计計]|平均分?|[备備][注註])$/i;
/** A name may hold one of these, but hardly in a row that is unlike the others as well. */
export const SCHOOL_WORD =
  /\b(?:student|pupil|name|teacher|school|subject|term|date|time|title|report|total|average|mean|points?|score|list|group|participants|prepared|printed|generated|exported|signature|signed|notes?|summary|attendance|duration|please)\b|姓名|[学學][生校号號]|老[师師]|班[级級主]|日期|[时時][间間]|[合总總小][计計]|平均|人[数數]|[备備][注註]|[签簽][名字]|[制製填]表|[说說]明|[请請例]|[分率]$/i;

/** A sentence, or a name with a note. */
export const NOTED = /[:：!！?？。(（@]|\d{4}|\s[-–]\s|(?:\S\s+\S+){7}|^\p{sc=Han}{6,12}$/u;
export const STAFF =
  /^(?:(?:class |co-?|head |editing|non-editing )?teachers?|staff|(?:teaching )?assistant|aide|instructor|tutor|owner|organi[sz]er|admin(?:istrator)?|manager|observer|parents?|guardians?|(?:任[课課])?[老教导導][师師]|班主任|助教|家[长長]|管理[员員])[:：]?$/i;
export const ADULT_NAME =
  /^(?:mrs?|ms|miss|mx|dr)\.? \p{L}|.(?:老[师師]|主任)|\((?:teacher|ta)\)/iu;
/** As a parent signs in a class's chat. */
export const PARENT_OF = /^([\p{sc=Han}·]{2,}?)的?(?:[妈媽爸]{1,2}|家[长長])$/u;
export const LEFT =
  /^(?:withdrawn|left|leaver|inactive|dropped|suspended|transferred(?: out)?|已?(?:[转轉][出学學]|[休退][学學]|[离離]校))$/i;

export const isHan = (text: string): boolean => /^\p{sc=Han}[\p{sc=Han}·•‧・．]*$/u.test(text);
export const unpadded = (text: string): string => text.replace(PADDED, '$1$2$3');

/** A title, a total or a signature. */
export const isRemark = (text: string): boolean =>
  [CLASS, GROUP, TITLE, FOOTER].some((words) => words.test(text)) ||
  (/[:：]/.test(text) && SCHOOL_WORD.test(text));

/** A number, an id, a class, a date, an address or a sex. */
export function isFigure(cell: string): boolean {
  const text = cell.replace(NUMBERING, '');
  return (
    SEX.test(text) || (/[\d@]/.test(text) && !/^=|\p{L}{2}.* | \p{L}{2}/u.test(text.slice(0, 100)))
  );
}

export const looksLikeName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/[\d@]/.test(cell.replace(NUMBERING, '')) && !SEX.test(cell);

/** For a row that is unlike the others: a note in brackets may follow the name. */
export function couldBeName(text: string): boolean {
  const name = text.replace(/\s*[(（].*/, '');
  return (
    looksLikeName(name) && !NOTED.test(name) && !SCHOOL_WORD.test(unpadded(name)) && !isRemark(name)
  );
}

/** More than a forename or a surname. */
export function isFullName(cell: string): boolean {
  const text = cell.replace(NUMBERING, '').replace(/^(?:(?:d[aeiu]|van|von|der|la|al) )+/i, '');
  return isHan(text) ? text.length > 1 : /[\s,]/.test(text);
}

/** Such as "Smith, Amy". */
export const isTurned = (text: string): boolean =>
  commaParts(text).length === 2 && !isFullName(commaParts(text)[0] ?? '');

/** The names of "Group 1: Amy, Ben". */
export function unlabelled(text: string): string {
  const [, label = '', rest = text] = /^([^:：]{1,20})[:：]\s*(\D+)$/.exec(text) ?? [];
  return GROUP.test(label) || (isRemark(label) && /[,，、]/.test(rest)) ? rest : text;
}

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
    cell.replace(NUMBERING, '').replace(/[<(][^<(@]*@[^<(>)]*[>)]|[(（][男女][)）]/, ''),
  );
  const [forenames = '', suffix] = rest.join(' ').split(/[,，]\s*/);
  return unpadded([joinName([forenames, first]), suffix].join(' ').trim());
}
