import type { Rolldown } from 'vite';
import { LANGUAGES } from '../i18n/languages.ts';

const SHELL =
  /app.main|storage.records|core.(random|secure-random|record)\b|ui.(Screen|IconButton|Choice|keys|lazy|stray-tap)\b/;

/** Many small files compress badly, so what loads together stays together. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'shell', test: SHELL },
    { name: 'hand', test: /twenty-four.ui.(Solo24|HandEntry)\b/ },
    ...Object.keys(LANGUAGES).flatMap((language) => [
      { name: `${language}-24`, test: new RegExp(`i18n.${language}.(hand|solo)`) },
      { name: `${language}-later`, test: new RegExp(`i18n.${language}.(?!common|tiles)`) },
    ]),
  ],
};
