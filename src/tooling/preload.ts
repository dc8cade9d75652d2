import { basename } from 'node:path';
import { minifySync, type Rolldown } from 'vite';
import { cleanHash, splitHash } from '../app/route-name.ts';
import { LANGUAGES, pickLanguage } from '../i18n/languages.ts';
import { SHELL_FILES } from './inline-shell.ts';
import type { PageStep } from './page.ts';
import type { RouteFiles } from './route-files.ts';

/** `needs` gives places in `files`, for "<route>" and for "<route> <language>". */
interface Preloads {
  font: string;
  files: string[];
  needs: Record<string, number[]>;
}

/** Runs at the top of the page, as text, while the rest of the page is still on its way. */
function preloadRoute(
  { files, needs, font }: Preloads,
  pick: typeof pickLanguage,
  clean: typeof cleanHash,
  split: typeof splitHash,
): void {
  const ask = (href: string, how: object = { rel: 'modulepreload' }): Promise<unknown> =>
    new Promise((onload) => {
      const link = document.createElement('link');
      document.head.append(Object.assign(link, { href, crossOrigin: '', onload }, how));
    });
  const askFor = (name: string): Promise<unknown>[] =>
    (needs[name] ?? []).map((place) => ask(files[place] ?? ''));

  // Cleaning takes a slow phone 20 ms, and few addresses need it.
  const hash = /^[\w#/]*(\?|$)/.test(location.hash) ? location.hash : clean(location.hash);
  const [route] = split(hash, (name) => name in needs);
  const asked = askFor(route);
  let [chosen, isNew]: [string | null, boolean] = [null, false];
  try {
    [chosen, isNew] = [localStorage.getItem('twofour:language'), localStorage.length === 0];
  } catch (error) {
    // Storage is blocked, so the browser's language it is.
    if (!(error instanceof DOMException)) throw error;
  }
  asked.push(...askFor(`${route} ${pick(chosen ? [chosen] : navigator.languages)}`));

  // A font that came late would shift the screen, so a slow network does without, and so does a class of new guests.
  void Promise.all(asked).then(() => {
    const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    const isSlow = page && (page.responseEnd || performance.now()) - page.responseStart > 200;
    if (isSlow || (isNew && route === 'join'))
      document.documentElement.style.setProperty('--font', 'system-ui');
    else void ask(font, { rel: 'preload', as: 'font' });
  });
}

function preloadsOf({ routes }: RouteFiles, bundle: Rolldown.OutputBundle): Preloads {
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
  const font = Object.keys(bundle).find((file) => file.endsWith('.woff2')) ?? '';
  const { files, needs }: Preloads = { font, files: [], needs: {} };
  const placesOf = (own: Rolldown.OutputChunk[]): number[] =>
    own
      .filter(({ fileName }) => !SHELL_FILES.includes(fileName))
      .map(({ fileName: file }) =>
        files.includes(file) ? files.indexOf(file) : files.push(file) - 1,
      );

  for (const [name, modules] of routes) {
    const isAskedFor = (id: string | null): boolean => !!id && modules.includes(id);
    const own = new Set(
      chunks.filter(
        ({ isEntry, facadeModuleId, moduleIds }) =>
          isEntry || [facadeModuleId, ...moduleIds].some(isAskedFor),
      ),
    );
    // A set's loop also visits what is added during it.
    for (const { imports } of own)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) own.add(chunk);
    needs[name] = placesOf([...own]);
    const onDemand = [...own].flatMap(({ dynamicImports }) => dynamicImports);
    for (const language of Object.keys(LANGUAGES))
      needs[`${name} ${language}`] = placesOf(
        chunks.filter(
          ({ fileName, facadeModuleId }) =>
            onDemand.includes(fileName) && basename(facadeModuleId ?? '', '.ts') === language,
        ),
      );
  }
  return { files, needs, font };
}

/** Makes the page ask for its route's files, in its language, before it does anything else. */
export function preload(routes: RouteFiles): PageStep {
  return (html, bundle) => {
    const script = `(${preloadRoute})(${JSON.stringify(preloadsOf(routes, bundle))}, ${pickLanguage}, ${cleanHash}, ${splitHash})`;
    const { code } = minifySync('preload.js', script);
    return html.replace('<title>', () => `<script>${code}</script><title>`);
  };
}
