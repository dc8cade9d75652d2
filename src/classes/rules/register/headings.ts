// What the heading of a register's column means.

const HEADINGS = {
  whole:
    /^(?:names?|姓名|名字|名[称稱]|nombre|nama|氏名|(?:(?:sur|last)(?:name)?(?:and)?(?:fore|first)|first(?:name)?(?:and)?(?:last|sur))(?:name)?)*$/,
  surname:
    /^(?:(?:preferred)?(?:surname|last(?:name)?|familyname)|姓氏?|nom|nachname|apellidos?)+$/,
  forename: /^(?:forenames?|first(?:names?)?|givennames?|christianname|名字?|prénom|vorname)+$/,
  preferred:
    /^(?:(?:preferred|chosen)(?:first|fore)?(?:name)?|knownas|nickname|常用名|[昵暱][称稱])+$/,
  class:
    /^(?:(?:class|section|course)(?:name|code|id)?|form|(?:reg|registration|tutor|form|year)group|reg|homeroom|period|(?:nc)?year|grade(?:level)?|(?:所在|行政)?[班年][级級别別]?(?:名[称稱])?|[级級][别別])+$/,
  adult:
    /\b(?:parent|guardian|carer|mother|father|teacher|tutor|contact|relation)|家[长長]|[监監][护護]|[父母][亲親]|[爸妈媽]|[老教导導][师師]|班主任|[联聯关關][系絡繫係]/,
  role: /^(?:roles?|(?:user|account)?type|角色|身[份分])$/,
  serial: /^(?:no|nr|sn|sno|slno|row|序[号號]?|[编編][号號])$/,
  other:
    /^(?:dob|age|sex|gender|notes?|status|group|team)$|\b(?:middle|phone|mobile|birth|school|score|date)\b|性[别別]|出生|[电電][话話]|手[机機]|[备備][注註]|民族|住址|年[龄齡]|[组組]/,
  email: /email|[邮郵][箱件]|[电電]郵/,
  id: /^(?:upn|lrn|username|login|code|roll|seat)$|\b(?:adm?|reg|class|user)?(?:id|number|no|num)$|[号號][码碼]?$/,
};
export type Heading = keyof typeof HEADINGS;

/** Words that leave a heading's meaning as it is. */
const QUALIFIERS =
  /(?:student|pupil|child(?:ren)?|learner|candidate|participant|member)s?|legal|full|display|english|chinese|[学學][生员員]|幼[儿兒]|孩子|[宝寶][贝貝]|成[员員]|真[实實]|[中英]文|必填/g;

/** Its letters, less any note in brackets. */
export function headingKey(cell: string): string {
  const text = cell.slice(0, 100).normalize('NFKC').toLowerCase();
  return text.replace(/(\S)\s*[([][^]*/, '$1').replace(/\b(?:of|in)( the)?\b|\P{L}/gu, '');
}

export function headingOf(cell: string): Heading | undefined {
  const key = headingKey(cell);
  if (cell.endsWith('#') && !/\d/.test(cell)) return key ? 'id' : 'serial';
  // "English" alone is a subject, "Childs" is a surname, and "Pupil 1" is a pupil.
  if (
    !key ||
    cell.length > 200 ||
    /@/.test(cell) ||
    /^(?:english|chinese|[中英]文|full|childs)$/.test(key)
  )
    return undefined;
  if (/\d/.test(cell.replace(/[(（][^]*/, '')))
    return HEADINGS.adult.test(key) ? 'adult' : undefined;
  if (/^[中英]文名$/.test(key)) return 'whole';
  const bare = key.replace(QUALIFIERS, '');
  const words = cell
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase()
    .trim();
  // By its words as well, since "Pupil ID" is an id and "David" isn't.
  const means = (heading: Heading): boolean =>
    HEADINGS[heading].test(bare) || (words.includes(' ') && HEADINGS[heading].test(words));
  return (Object.keys(HEADINGS) as Heading[]).find(means);
}

export const isNameHeading = (heading?: Heading): boolean =>
  ['whole', 'surname', 'forename', 'preferred'].includes(heading ?? '');

/** "Student" alone may also be a role, and "Child" a surname. */
export const saysName = (cell: string): boolean =>
  isNameHeading(headingOf(cell)) && headingKey(cell).replace(QUALIFIERS, '') !== '';
