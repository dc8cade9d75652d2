import { makeDictionary, wordsOf } from '../../../src/i18n/text.svelte.ts';

const file = async () => ({
  default: { parity: { title: 'Odd or even', visits: 'Visits to odd or even' } },
});

const words = makeDictionary({ en: file, 'zh-Hans': file, 'zh-Hant': file });
export const text = wordsOf(words);
