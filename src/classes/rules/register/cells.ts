// What the text of one cell or line can be.

/** Registers pad a name of two characters to the width of three. */
const PADDED = /(^|[^\p{sc=Han}])(?![男女])(\p{sc=Han})[^\S\t\n]+(?![男女])(\p{sc=Han})(?!\p{sc=Han})/gu;
export const NUMBERING = /^(?:[(（]?([\d０-９]{1,3})\s*[.．、)）]\s*(?=[^\d\s])|[•·①-⑳]\s*|[-*]\s+)/;
/** The comma in "King, Jr." parts nothing. */
const COMMA = /[,，](?!\s*(?:[JS]n?r|II|III|IV)\b)/;
export const SEX = /^(?:[mf男女]|male|female|boy|girl|[男女]生)$/i;

export const CLASS = /^[a-z]?\d{1,2} ?[a-z]$|\bclass\b|^(?:year|grade|form|section) \w|年[级級]|[\d一二三四五六七八九十甲乙丙丁a-z)）]班/i;
export const GROUP = /^(?:(?:group|table|team|row|set) \w{1,2}|boys|girls|[男女]生|第?[\d一二三四五六七八九十]+[组組排列]|[讲講][台臺桌])$/i;
const TITLE =
  /名[单單册冊]|[点點]名|接[龙龍]|座位表|[\d上下一二][学學][年期]|..(?:[小中][学學]|[学學]校)|\b(?:(?:pupil|student|name) list|roster|pupils|students|seating)\b|\S (?:register|school|academy|primary|elementary)\b|^sep=|^[-=_|:\s]{3,}$/i;
const FOOTER =
  /^(?:total|count|page|printed|generated|exported|number of|boys|girls|[合总總共小][计計]?|[总總]?人[数數]|[男女]生?|第)(?:\b.*|[\s:：]*)\d|^\d+\s*(?:rows|records|人|名)/i;
export const TOTAL = /\b(?:totals?|average)\b|^(?:[合总總小][计計]|平均分?|[备備][注註])$/i;
/** A name may hold one of these, but hardly in a row that is unlike the others as well. */
const SCHOOL_WORD =
  /\b(?:student|pupil|name|teacher|school|subject|term|date|time|title|report|total|average|mean|points?|marks|score|printed|generated|exported|signature|signed|notes?|summary|attendance|duration|please)\b|姓名|[学學][生校号號]|老[师師]|班[级級主]|日期|[时時][间間]|[合总總小][计計]|平均|人[数數]|[备備][注註]|[签簽][名字]|[制製填]表|[说說]明|[请請例]/i;

export const STAFF =
  /^(?:(?:class |co-?|head |editing|non-editing )?teachers?|staff|ta|(?:teaching )?assistant|aide|instructor|tutor|owner|organi[sz]er|admin(?:istrator)?|manager|observer|parents?|guardians?|(?:任[课課])?[老教导導][师師]|班主任|助教|家[长長]|管理[员員])[:：]?$/i;
export const ADULT_NAME = /^(?:mrs?|ms|miss|mx|dr)\.? \p{L}|.(?:老[师師]|主任|[妈媽爸]{2}|家[长長])|\((?:teacher|ta)\)/iu;
export const LEFT = /^(?:withdrawn|left|leaver|inactive|dropped|suspended|transferred(?: out)?|已?(?:[转轉][出学學]|[休退][学學]|[离離]校))$/i;

export const isHan = (text: string): boolean => /^\p{sc=Han}[\p{sc=Han}·•‧・．]*$/u.test(text);
export const unpadded = (text: string): string => text.replace(PADDED, '$1$2$3');

/** A title, a total or a signature. */
export const isRemark = (text: string): boolean =>
  [CLASS, GROUP, TITLE, FOOTER].some((words) => words.test(text)) || (/[:：]/.test(text) && SCHOOL_WORD.test(text));

export const hasSchoolWord = (text: string): boolean => SCHOOL_WORD.test(unpadded(text)) || isRemark(text);

/** A number, an id, a class, a date, an address or a sex. */
export function isFigure(cell: string): boolean {
  const text = cell.replace(NUMBERING, '');
  return SEX.test(text) || (/[\d@]/.test(text) && !/^=|\p{L}{2}.* | \p{L}{2}/u.test(text.slice(0, 100)));
}

export const looksLikeName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/[\d@]/.test(cell.replace(NUMBERING, '')) && !SEX.test(cell);

/** More than a forename or a surname. */
export const isFullName = (text: string): boolean =>
  isHan(text) ? text.length > 1 : /[\s,]/.test(text.replace(/^(?:(?:d[aeiu]|van|von|der|la|al) )+/i, ''));

export const commaParts = (text: string): string[] =>
  text.split(COMMA).map((part) => part.trim()).filter(Boolean);

/** From the forename to the surname. One that holds the surname already is left as it is. */
export function joinName(parts: string[]): string {
  return parts.filter(Boolean).reduce((name, surname) => {
    if (!isHan(name + surname)) return name.endsWith(` ${surname}`) ? name : `${name} ${surname}`.trim();
    return name.length > 2 && name.startsWith(surname) ? name : surname + name;
  }, '');
}

/** The name in a cell that holds one, with "Smith, Amy" turned round. */
export function nameIn(cell: string): string {
  const [first = '', ...rest] = commaParts(cell.replace(NUMBERING, '').replace(/<[^<>@]*@[^<>]*>/, ''));
  const [forenames = '', suffix] = rest.join(' ').split(/[,，]\s*/);
  return unpadded([joinName([forenames, first]), suffix].join(' ').trim());
}
