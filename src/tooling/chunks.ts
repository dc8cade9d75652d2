import type { Plugin, Rolldown } from 'vite';

const SHELL =
  /app.main|i18n.format|storage.records|core.(random|secure-random|record)\b|ui.(Screen|IconButton|Choice|keys|lazy|stray-tap)\b/;
/** What no first screen uses. Left alone, the parts of Svelte would ride in with the shell. */
const WIDGETS =
  /blocks.await|bindings.input|elements.style|attributes.js\?later|src.ui.(Dialog|Confirm|Wait|Select|Toggle|Figures|BarChart|ShareButton|FileButton|table|links|download)\b/;

/** Many small files compress badly, so what loads together stays together. */
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'widgets', test: WIDGETS, includeDependenciesRecursively: false },
    { name: 'shell', test: SHELL },
    { name: 'hand', test: /twenty-four.ui.(Solo24|HandEntry)\b/ },
    { name: 'tiles', test: /2048.ui.Play2048\b/ },
    { name: 'home', test: /app.Home\b/ },
    { name: 'ways', test: /twenty-four.(ui.(Ways|step-text)|rules.(deal|hand-list))\b/ },
    { name: 'coach', test: /2048.ui.(extras|Review|Challenge)\b/ },
  ],
};

/** Has Chromium compile a first screen's code in the background, while it is still arriving. */
export function compileHints(): Plugin {
  return {
    name: 'twofour:compile-hints',
    generateBundle: {
      // The hint counts only on the first line, where Vite puts something too.
      order: 'post',
      handler(_, bundle) {
        for (const chunk of Object.values(bundle))
          if (chunk.type === 'chunk' && ['shell', 'hand', 'tiles'].includes(chunk.name))
            chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
      },
    },
  };
}

/** These keep no state, and later screens use parts of them that the first screens don't. */
const COPIES = [
  { source: /^valibot$/, importer: /src.(room|net|core.(config|relay)|storage.backup)\b/ },
  { source: /shared.attributes\.js$/, importer: /elements.style\.js$/ },
];

/** A module is bundled whole, with all that any screen uses of it. A second copy splits it. */
export function laterCopies(): Plugin {
  return {
    name: 'twofour:later-copies',
    apply: 'build',
    enforce: 'pre',
    async resolveId(source, importer = '') {
      if (!COPIES.some((copy) => copy.source.test(source) && copy.importer.test(importer))) return;
      const resolved = await this.resolve(source, importer);
      return resolved && { ...resolved, id: `${resolved.id}?later` };
    },
  };
}
