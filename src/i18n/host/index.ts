import { commonWords } from '../common/index.ts';
import { roomWords } from '../../i18n/room/index.ts';
import { makeDictionary, wordsOf } from '../text.svelte.ts';

const hostWords = makeDictionary({
  en: () => import('./en.ts'),
  'zh-Hans': () => import('./zh-Hans.ts'),
  'zh-Hant': () => import('./zh-Hant.ts'),
});

export const t = wordsOf(hostWords, roomWords, commonWords);
