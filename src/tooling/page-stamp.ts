import { createHash } from 'node:crypto';

interface Entry {
  url: string;
  revision: string | null;
  size: number;
}

interface PageStamp {
  /** Goes after the steps that write into the page. */
  write(html: string): string;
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
    write(html) {
      stamp = createHash('sha256').update(html).digest('hex').slice(0, 32);
      return html.replace('</head>', `<meta name="build" content="${stamp}"></head>`);
    },
    asRevision: (entries) => ({
      manifest: entries.map((each) =>
        each.url === 'index.html' ? { ...each, revision: stamp } : each,
      ),
    }),
  };
}
