import { svelte } from '@sveltejs/vite-plugin-svelte';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { compileEarly } from './src/tooling/compile-early.ts';
import { withPolicy } from './src/tooling/csp.ts';
import { devRooms } from './src/tooling/dev-rooms.ts';
import { inlineShell, SHELL_FILES } from './src/tooling/inline-shell.ts';
import { finishPage } from './src/tooling/page.ts';
import { pageStamp } from './src/tooling/page-stamp.ts';
import { preload } from './src/tooling/preload.ts';
import { readRoutes } from './src/tooling/route-files.ts';
import { splitByVisit } from './src/tooling/splitting.ts';
import { stylesWithScripts } from './src/tooling/styles.ts';

const at = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const icon = (name: string, size: number): { src: string; sizes: string; type: string } => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
});

const coach = readFileSync(at('public/coach.bin'));
const stamp = pageStamp();
const routes = await readRoutes(at('src'));

export default defineConfig({
  root: at('src'),
  publicDir: at('public'),
  cacheDir: at('node_modules/.vite'),
  // Relative, so that the build works from any sub-path.
  base: './',
  server: { host: true },
  define: {
    COACH_FILE: {
      bytes: coach.length,
      revision: createHash('sha256').update(coach).digest('hex').slice(0, 12),
    },
  },
  optimizeDeps: {
    include: [
      'peerjs',
      'comlink',
      'pako',
      'idb',
      'valibot',
      'uqr',
      'papaparse',
      'jschardet',
      'fflate',
      'read-excel-file/universal',
    ],
  },
  build: {
    outDir: at('dist'),
    emptyOutDir: true,
    // The browsers in package.json's browserslist. For Safari 15 every private field would become a slow
    // WeakMap, only because it can't see a function's variables from a field of a class inside it.
    target: ['safari16', 'chrome100', 'firefox115'],
    cssTarget: ['safari15.4', 'ios15.4', 'chrome100', 'firefox115'],
    modulePreload: {
      resolveDependencies: (_, files) => files.filter((file) => !SHELL_FILES.includes(file)),
    },
    // In kB. jschardet is this large, and only a teacher's device fetches it.
    chunkSizeWarningLimit: 1_300,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        entryFileNames: 'shell.js',
        chunkFileNames: ({ name }) =>
          SHELL_FILES.includes(`${name}.js`) ? '[name].js' : 'assets/[name]-[hash].js',
        codeSplitting: { groups: [splitByVisit(routes, at('src/index.html'))] },
      },
    },
  },
  plugins: [
    svelte({ configFile: at('svelte.config.js') }),
    devRooms(),
    stylesWithScripts(),
    finishPage(preload(routes), inlineShell, withPolicy, stamp.write),
    compileEarly(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'app',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['index.html', '**/*.{js,woff2}', 'icons/icon-48.png'],
        manifestTransforms: [stamp.asRevision],
        rollupFormat: 'iife',
        // `npm pack` builds, and scripts read its output.
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
      manifest: {
        // No `id`: it would resolve against the origin. Without one it is `start_url`, this folder.
        name: 'TwoFour',
        short_name: 'TwoFour',
        description: 'The 24 game and 2048: offline, or together in a room.',
        theme_color: '#f7f2e8',
        background_color: '#f7f2e8',
        icons: [
          icon('icon', 192),
          icon('icon', 512),
          { ...icon('maskable', 512), purpose: 'maskable' },
        ],
        shortcuts: ['24', '2048'].map((name) => ({
          name,
          url: `./#/${name}`,
          icons: [icon('icon', 192)],
        })),
      },
    }),
    // Not config.json: a stale compressed copy would hide an edit to it.
    compression({ include: /\.(html|js|svg|webmanifest)$/ }),
  ],
});
