import type { Plugin } from 'vite';

/**
 * Runs in the page, as text. Fetches what a chunk needs side by side, and waits for its styles.
 * A file that failed is asked for again next time.
 */
function loadChunk(
  load: () => Promise<unknown>,
  files: string[] | undefined,
  base: string,
): Promise<unknown> {
  const fetched = (files ?? []).map((file) => {
    const { href } = new URL(file, base);
    const isStyle = file.endsWith('.css');
    return (loadChunk.asked[href] ??= new Promise((resolve, reject) => {
      const link = document.createElement('link');
      const onerror = (): void => (delete loadChunk.asked[href], reject(new Error(href)));
      const rel = isStyle ? 'stylesheet' : 'modulepreload';
      document.head.append(Object.assign(link, { rel, href, crossOrigin: '' }));
      if (isStyle) Object.assign(link, { onload: resolve, onerror });
      else resolve(null);
    }));
  });
  return Promise.all(fetched).then(load);
}
loadChunk.asked = {} as Record<string, Promise<unknown>>;

/** Stands in for Vite's own helper, which is several times the size. */
export function smallChunkLoader(): Plugin {
  return {
    name: 'twofour:load-chunk',
    apply: 'build',
    transform: (_, id) =>
      id === '\0vite/preload-helper.js'
        ? `${loadChunk}; loadChunk.asked = {}; export const __vitePreload = loadChunk;`
        : null,
  };
}
