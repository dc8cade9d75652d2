import { commonWords } from '../../i18n/common/index.ts';
import { makeDictionary, wordsOf } from '../../i18n/text.svelte.ts';

const contestWords = makeDictionary({
  en: () => import('./en.ts'),
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

export const t = wordsOf(contestWords, commonWords);
