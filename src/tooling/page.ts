import type { Plugin, Rolldown } from 'vite';

export type PageStep = (html: string, bundle: Rolldown.OutputBundle) => string;

/** Rewrites index.html, step by step, once every script has its last shape. */
export function finishPage(...steps: PageStep[]): Plugin {
  return {
    name: 'twofour:page',
    apply: 'build',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html'];
        if (page?.type !== 'asset') throw new Error('The build has no page.');
        page.source = steps.reduce((html, step) => step(html, bundle), String(page.source));
      },
    },
  };
}
