import { makeDictionary, wordsOf } from '../text.svelte.ts';

export const commonWords = makeDictionary({
  en: () => import('./en.ts'),
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

export const t = wordsOf(commonWords);
