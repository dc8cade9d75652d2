import { svelte } from '@sveltejs/vite-plugin-svelte';
import { join } from 'node:path';
import { runnerImport, type Plugin, type Rolldown } from 'vite';
import { cleanHash, splitHash } from '../app/route-name.ts';
import { LANGUAGES, pickLanguage, type Language } from '../i18n/languages.ts';

/** As much of `app/routes.ts` as the build reads. */
interface RouteTable {
  ROUTES: Map<string, { screen: Source; parts: Source[]; words: Words[] }>;
  SHELL_WORDS: Words[];
}
type Source = { file: string };
type Words = Record<Language, Source>;

/** `needs` gives places in `files`, for "<route>" and for "<route> <language>". */
interface Preloads {
  files: string[];
  needs: Record<string, number[]>;
}

/** Runs in the page, as text, before the app's own script has arrived. */
function preloadRoute(
  { files, needs }: Preloads,
  pick: typeof pickLanguage,
  clean: typeof cleanHash,
  split: typeof splitHash,
): void {
  let chosen: string | null = null;
  try {
    chosen = localStorage.getItem('twofour:language');
  } catch (error) {
    // Storage is blocked, so the browser's language it is.
    if (!(error instanceof DOMException)) throw error;
  }
  const language = pick(chosen ? [chosen] : navigator.languages);
  const [route] = split(clean(location.hash), (name) => name in needs);
  // A browser has six connections. The words are small, and soon leave theirs to the rest.
  for (const place of [needs[`${route} ${language}`] ?? [], needs[route] ?? []].flat()) {
    const href = files[place];
    if (!href) continue;
    document.head.append(
      Object.assign(document.createElement('link'), {
        rel: 'modulepreload',
        href,
        crossOrigin: '',
      }),
    );
  }
}

function preloadsOf({ ROUTES, SHELL_WORDS }: RouteTable, bundle: Rolldown.OutputBundle): Preloads {
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
  const withImports = (roots: Rolldown.OutputChunk[]): Set<string> => {
    const found = new Set(roots);
    // A set's loop also visits what is added during it.
    for (const { imports } of found)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
    return new Set([...found].map(({ fileName }) => fileName));
  };
  const chunkOf = ({ file }: Source): Rolldown.OutputChunk => {
    const isIt = (id: string | null): boolean => !!id?.replaceAll('\\', '/').endsWith(`/${file}`);
    const chunk =
      chunks.find(({ facadeModuleId }) => isIt(facadeModuleId)) ??
      chunks.find(({ moduleIds }) => moduleIds.some(isIt));
    if (!chunk) throw new Error(`A route names ${file}, which is not in the build.`);
    return chunk;
  };

  const shell = withImports(chunks.filter(({ isEntry }) => isEntry));
  const { files, needs }: Preloads = { files: [], needs: {} };
  const placesOf = (sources: Source[]): number[] =>
    [...withImports(sources.map(chunkOf))]
      .filter((file) => !shell.has(file))
      .map((file) => (files.includes(file) ? files.indexOf(file) : files.push(file) - 1));
  for (const [name, { screen, parts, words }] of ROUTES) {
    needs[name] = placesOf([screen, ...parts]);
    for (const language of Object.keys(LANGUAGES) as Language[])
      needs[`${name} ${language}`] = placesOf(
        [...SHELL_WORDS, ...words].map((each) => each[language]),
      );
  }
  return { files, needs };
}

/**
 * Makes the page fetch its route's and its language's files without waiting for the shell. It asks
 * after its styles, so on a slow link the shell has a head start, and runs while these arrive.
 */
export function preload(): Plugin {
  let root = '';
  return {
    name: 'twofour:preload',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const { module } = await runnerImport<RouteTable>(join(root, 'app/routes.ts'), {
          plugins: [svelte({ configFile: false })],
        });
        const script = `(${preloadRoute})(${JSON.stringify(preloadsOf(module, bundle))}, ${pickLanguage}, ${cleanHash}, ${splitHash})`;
        return html.replace('<body>', () => `<body><script>${script}</script>`);
      },
    },
  };
}
