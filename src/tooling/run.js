// What `npm start`, `npm run dev`, `build` and `prepare` have in common, and then each one's own step.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.js';
import { install, root } from './install.js';

const [task] = process.argv.splice(2, 1);
// npm runs `prepare` after its own install, but also in a fresh clone for `npm pack`.
if (task !== 'prepare' || !existsSync(join(root, 'node_modules/vite'))) install();
if (task !== 'install') await build();
// In this process, so that Ctrl-C and the exit code need no passing on.
if (task === 'start') await import(new URL('../../build/twofour.js', import.meta.url).href);
