import type { Plugin } from 'vite';

/** V8's documented hint. It counts only as a file's first line, and Vite puts code above a banner. */
export const COMPILE_EARLY = '//# allFunctionsCalledOnLoad\n';

/**
 * Has Chrome compile the app on another thread as it arrives, and not each function at its first
 * call. A file that is all library is left alone, since little of it is ever called.
 */
export function compileEarly(): Plugin {
  return {
    name: 'twofour:compile-early',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.moduleIds.some((id) => !id.includes('node_modules')))
            file.code = COMPILE_EARLY + file.code;
      },
    },
  };
}
