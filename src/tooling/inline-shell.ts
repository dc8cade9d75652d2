import type { Rolldown } from 'vite';
import { COMPILE_EARLY } from './compile-early.ts';

/** In the order that they run. They lie beside the page in the build, so that the addresses in them hold from there. */
export const SHELL_FILES = ['rolldown-runtime.js', 'shell.js'];

/** Runs in the page, as text. A browser compiles a script on another thread only if it has an address. */
function runShell(): void {
  const source = document.getElementById('shell');
  const file = new Blob([source?.textContent ?? ''], { type: 'text/javascript' });
  const script = { type: 'module', src: URL.createObjectURL(file) };
  source?.replaceWith(Object.assign(document.createElement('script'), script));
}

/** `a as b, c` as the members of an object or a pattern: `b:a, c` for an export, and `a:b, c` for an import. */
function members(list: string, order: '$1:$2' | '$2:$1'): string {
  return list.replace(/([\w$]+) as ([\w$]+)/g, order);
}

const globalOf = (file: string): string => `self["twofour:${file}"]`;

/**
 * Puts the shell's scripts into the page, where they arrive while the request for the route's files is on its way.
 * No file can import from a page, so each takes what they export from a global. That copies each
 * binding, which is why all of Svelte is in the shell and ESLint refuses `export let`.
 */
export function inlineShell(html: string, bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
  for (const chunk of chunks)
    chunk.code = chunk.code.replace(
      /import(?:\{([^}]*)\}from)?"\.\.?\/([^"]+)";/g,
      (line, list = '', file: string) =>
        SHELL_FILES.includes(file) ? `const{${members(list, '$1:$2')}}=${globalOf(file)};` : line,
    );
  const take = (file: string): string => {
    const chunk = chunks.find(({ fileName }) => fileName === file);
    if (!chunk?.imports.every((each) => SHELL_FILES.includes(each)))
      throw new Error(`${file} is missing, or imports from outside the page.`);
    delete bundle[file];
    return (
      chunk.code
        .replace(
          /export\{([^}]*)\};\s*$/,
          (_, list) => `${globalOf(file)}={${members(list, '$2:$1')}};`,
        )
        // Nothing is relative to a blob's address.
        .replace(/import\((`[^`]*`)\)/g, 'import(new URL($1,import.meta.url))')
        .replaceAll('import.meta.url', 'document.baseURI')
        .replace(/<(?=\/?script|!--)/g, '\\x3c')
    );
  };
  const code = SHELL_FILES.map((file) => `(()=>{${take(file)}})();`).join('');
  const tags = `<script type="text/plain" id="shell">${COMPILE_EARLY}${code}</script><script>(${runShell})()</script>`;
  return html
    .replace(/<link rel="modulepreload"[^>]*>/g, '')
    .replace(/<script type="module"[^>]*><\/script>/, () => tags);
}
