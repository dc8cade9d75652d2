import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import { LANGUAGES, pickLanguage } from '../i18n/languages.ts';

const ROUTE_LINE = /\[\s*'(\w*)',\s*\[\s*\(\) => import\('([^']+)'\)([^\]]*)\]/g;
/** The routes that have a first-load budget. The table for the rest would cost every visitor. */
const PRELOADED = ['', '24', '2048'];

/** Runs in the page, as text, before the app's own script has arrived. */
function preloadRoute(files: Record<string, string[]>, pick: typeof pickLanguage): void {
  let chosen;
  try {
    chosen = localStorage.getItem('twofour:language');
  } catch {
    // Storage is blocked, so the browser's language it is.
  }
  const language = pick(chosen ? [chosen] : navigator.languages);
  const route = location.hash.split(/[/?]/)[1] ?? '';
  for (const file of [files[language], files[`/${route}`], files[`${language}/${route}`]].flat()) {
    if (!file) continue;
    const kind = file.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
    document.head.append(
      Object.assign(document.createElement('link'), kind, {
        href: `./assets/${file}`,
        crossOrigin: '',
      }),
    );
  }
  // Wakes the browser's storage while the downloads run.
  try {
    indexedDB.databases().catch(() => undefined);
  } catch {
    // The app says so if storage is blocked.
  }
}

function tableOf(root: string, bundle: Rolldown.OutputBundle): Record<string, string[]> {
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
  const filesOf = (chunk: Rolldown.OutputChunk, found = new Set<string>()): Set<string> => {
    if (found.has(chunk.fileName)) return found;
    for (const file of [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])])
      found.add(file);
    for (const name of chunk.imports) filesOf(bundle[name] as Rolldown.OutputChunk, found);
    return found;
  };
  const shell = filesOf(chunks.find(({ isEntry }) => isEntry)!);
  const needs = (source: string): string[] => {
    const id = join(root, source).replaceAll('\\', '/');
    const chunk =
      chunks.find(({ facadeModuleId }) => facadeModuleId === id) ??
      chunks.find(({ moduleIds }) => moduleIds.includes(id))!;
    return [...filesOf(chunk)]
      .filter((file) => !shell.has(file))
      .map((file) => file.replace('assets/', ''));
  };

  const table: Record<string, string[]> = {};
  for (const language of Object.keys(LANGUAGES))
    table[language] = needs(`i18n/${language}/common.ts`);
  for (const [, route, screen, areas] of readFileSync(join(root, 'app/routes.ts'), 'utf8').matchAll(
    ROUTE_LINE,
  )) {
    if (!PRELOADED.includes(route!)) continue;
    table[`/${route}`] = needs(join('app', screen!));
    for (const language of Object.keys(LANGUAGES)) {
      table[`${language}/${route}`] = (areas!.match(/\w+/g) ?? []).flatMap((area) =>
        needs(`i18n/${language}/${area}.ts`),
      );
    }
  }
  return table;
}

/** Makes the page fetch its route's and its language's files along with the shell, not after it. */
export function preload(): Plugin {
  let root = '';
  return {
    name: 'twofour:preload',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        const script = `(${preloadRoute})(${JSON.stringify(tableOf(root, bundle!))},${pickLanguage})`;
        // After the shell's tag, since a page with a policy in it gets no look-ahead for downloads.
        // Before the stylesheet, which an inline script would have to wait for.
        const inline = `<script>${minifySync('preload.js', script).code}</script>`;
        return html
          .replace(/\n\s*/g, ' ')
          .replaceAll('> <', '><')
          .replace('</script>', (end) => end + inline);
      },
    },
  };
}
