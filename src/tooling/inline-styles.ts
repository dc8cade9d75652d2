import type { Plugin } from 'vite';

/**
 * Puts the app's one stylesheet at the end of the page's head. It then arrives while the scripts'
 * requests are on their way, when the network has nothing else to carry, and it can't fail apart.
 */
export function inlineStyles(): Plugin {
  return {
    name: 'twofour:inline-styles',
    apply: 'build',
    config: () => ({
      build: {
        cssCodeSplit: false,
        rolldownOptions: {
          output: {
            // Beside the page, so that its addresses are written to hold from there.
            assetFileNames: ({ names }) =>
              names.includes('style.css') ? 'style.css' : 'assets/[name]-[hash][extname]',
          },
        },
      },
    }),
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const sheet = bundle['style.css'];
        if (sheet?.type !== 'asset') throw new Error('The build has no stylesheet.');
        delete bundle['style.css'];
        return html
          .replace(/<link rel="stylesheet"[^>]*>/, '')
          .replace('</head>', () => `<style>${sheet.source}</style></head>`);
      },
    },
  };
}
