import { commonWords } from '../../../../i18n/common/index.ts';
import { makeDictionary, wordsOf } from '../../../../i18n/text.svelte.ts';
import { words } from '../index.ts';

const learnWords = makeDictionary({
  en: () => import('./en.ts'),
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

export const t = wordsOf(learnWords, words, commonWords);
