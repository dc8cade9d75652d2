import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

interface Entry {
  url: string;
  revision: string | null;
  size: number;
}

interface PageStamp {
  /** Goes after the plugins that write into the page. */
  plugin: Plugin;
  /** Makes the stamp the page's revision in the service worker's list of files. */
  asRevision(entries: Entry[]): { manifest: Entry[] };
}

/**
 * Writes the page's hash into the page, so that the service worker can tell it from another
 * release's. Hashing what arrives would not do: some hosts and school filters add to a page.
 */
export function pageStamp(): PageStamp {
  let stamp = '';
  return {
    plugin: {
      name: 'twofour:page-stamp',
      apply: 'build',
      transformIndexHtml: {
        order: 'post',
        handler(html) {
          stamp = createHash('sha256').update(html).digest('hex').slice(0, 32);
          return [{ tag: 'meta', attrs: { name: 'build', content: stamp }, injectTo: 'head' }];
        },
      },
    },
    asRevision: (entries) => ({
      manifest: entries.map((each) =>
        each.url === 'index.html' ? { ...each, revision: stamp } : each,
      ),
    }),
  };
}
