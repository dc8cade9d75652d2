import { commonWords } from '../common/index.ts';
import { makeDictionary, wordsOf } from '../text.svelte.ts';

export const roomWords = makeDictionary({
  en: () => import('./en.ts'),
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

export const t = wordsOf(roomWords, commonWords);
