/** The same on a teacher's list as on a player's device, so that any listed name can be typed. */
export const MAX_NAME_CHARACTERS = 60;
/** Room for a few joined emoji, but not for towers of accents. */
export const MAX_NAME_UNITS = 192;

export type NameProblem = 'empty' | 'too-long';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Joiners, variation selectors and tags: invisible, but they shape emoji and some scripts. */
const SHAPING = /\p{Join_Control}|\p{Variation_Selector}|[\u{e0020}-\u{e007f}]/u;

export function characters(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

export function parseName(
  typed: string,
  most = MAX_NAME_CHARACTERS,
): { name: string } | { problem: NameProblem } {
  const name = typed
    .normalize('NFC')
    .replace(INVISIBLE, (character) => (SHAPING.test(character) ? character : ''))
    .replace(/[\s\p{Cc}\p{Cs}\u2800]+/gu, ' ')
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .trim();
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return { problem: 'empty' };
  const fits =
    name.length <= most || (name.length <= MAX_NAME_UNITS && characters(name).length <= most);
  return fits ? { name } : { problem: 'too-long' };
}

/** Accents that Unicode doesn't split from their letters. */
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h' };
/** Spaces, apostrophes, dots and hyphens. Between digits a dot or hyphen stays: class 1.1 isn't 11. */
const JOINING = /(\d[.-](?=\d))|[\s'`‘’‛′ʹʻʼ.。·•‧∙⋅・\p{Pd}]/gu;

/** Equal for names that differ only in case, spacing, width, accents, apostrophes, dots or hyphens. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKD')
    .replace(INVISIBLE, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđħ]/g, (letter) => STROKED[letter] ?? letter)
    .replace(JOINING, '$1');
}

/** The name with the first number after it that nobody has. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  for (let number = 2; ; number++) {
    const suffix = ` ${number}`;
    const stem = characters(name).slice(0, MAX_NAME_CHARACTERS - suffix.length);
    const candidate = stem.join('').trimEnd() + suffix;
    if (!isTaken(candidate)) return candidate;
  }
}
