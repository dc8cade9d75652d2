import { gzipAsync } from '@gfx/zopfli';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes .gz and .br beside each text file. Browsers ask for Brotli over https only. */
export function compress(): Plugin {
  let folder = '';
  return {
    name: 'twofour:compress',
    apply: 'build',
    enforce: 'post',
    configResolved: ({ build }) => void (folder = build.outDir),
    closeBundle: {
      order: 'post',
      sequential: true,
      async handler() {
        const page = readFileSync(join(folder, 'index.html'), 'utf8');
        for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
          // Not config.json: a stale compressed copy would hide an edit to it.
          if (!/\.(html|js|css|svg|webmanifest)$/.test(name)) continue;
          const bytes = readFileSync(join(folder, name));
          // Zopfli is slow, and worth it only for the first load.
          const isFirst = name === 'index.html' || page.includes(basename(name));
          const gzipped = isFirst
            ? await gzipAsync(bytes, { numiterations: 5 })
            : gzipSync(bytes, { level: 9 });
          writeFileSync(join(folder, `${name}.gz`), gzipped);
          writeFileSync(join(folder, `${name}.br`), brotliCompressSync(bytes));
        }
      },
    },
  };
}
