import type { Rolldown } from 'vite';

const SHELL =
  /app.main|storage.records|core.(random|secure-random|record)\b|ui.(Screen|IconButton|Choice|keys|lazy)\b/;
/** Parts of Svelte that no first screen uses. */
const LATER_RUNTIME = /svelte.src.internal.client.dom.(blocks.await|elements.bindings.input)\b/;

/** Many small files compress badly, so what loads together stays together. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'later', test: LATER_RUNTIME, includeDependenciesRecursively: false },
    { name: 'shell', test: SHELL },
    { name: 'hand', test: /twenty-four.ui.(Solo24|HandEntry)\b/ },
  ],
};
