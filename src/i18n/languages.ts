export const LANGUAGES = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' } as const;
export type Language = keyof typeof LANGUAGES;

/** The page's preload script holds a copy of this function's text, so it must stand alone. */
export function pickLanguage(tags: readonly string[]): Language {
  const tag = tags.find((each) => /^(en|zh|yue)\b/i.test(each)) ?? 'en';
  if (/^en/i.test(tag)) return 'en';
  return /^yue|-(hant|tw|hk|mo)\b/i.test(tag) && !/-hans\b/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
