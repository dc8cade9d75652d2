import type { Plugin } from 'vite';

/** The page's policy allows an empty <style>, and rules that a script inserts. */
function addStyles(css: string): void {
  document.head
    .appendChild(document.createElement('style'))
    .sheet?.insertRule(`@media all{${css}}`);
}

/**
 * Moves each stylesheet into the script that it belongs to, and the shell's into the page. A screen then
 * has only its own styles, which cost no request and can't fail apart from it.
 */
export function stylesWithScripts(): Plugin {
  return {
    name: 'twofour:styles',
    apply: 'build',
    enforce: 'post',
    generateBundle(_, bundle) {
      const textOf = (file: string): string => {
        const asset = bundle[file];
        if (asset?.type !== 'asset') throw new Error(`The build has no ${file}.`);
        return String(asset.source);
      };
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || !chunk.viteMetadata?.importedCss.size) continue;
        const css = [...chunk.viteMetadata.importedCss].map(textOf).join('');
        chunk.viteMetadata.importedCss.clear();
        if (!chunk.isEntry) chunk.code += `\n;(${addStyles})(${JSON.stringify(css)});`;
      }
      const page = bundle['index.html'];
      if (page?.type === 'asset')
        page.source = textOf('index.html').replace(
          /<link rel="stylesheet"[^>]*href="\.\/([^"]+)">/g,
          (_, file: string) =>
            `<style>${textOf(file).replaceAll('url(./', 'url(./assets/')}</style>`,
        );
      for (const file of Object.keys(bundle)) if (file.endsWith('.css')) delete bundle[file];
    },
  };
}
