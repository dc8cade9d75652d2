import type { Rolldown } from 'vite';

const SHELL =
  /app.main|storage.records|core.(random|secure-random|record)\b|ui.(Screen|IconButton|Choice|keys|lazy|stray-tap)\b/;

/** Many small files compress badly, so what loads together stays together. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'shell', test: SHELL },
    { name: 'hand', test: /twenty-four.ui.(Solo24|HandEntry)\b/ },
  ],
};
