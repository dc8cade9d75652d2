import { basename } from 'node:path';

export default {
  compilerOptions: {
    runes: true,
    // These classes are on most elements, so short ones make the first load smaller.
    cssHash: ({ hash, css, filename }) => `s${hash(basename(filename) + css).slice(-5)}`,
  },
};
