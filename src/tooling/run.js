// What `npm start`, `npm run dev` and `npm run build` have in common, and then each one's own step.
import { build } from './build.js';
import { install } from './install.js';

const [task] = process.argv.splice(2, 1);
install();
if (task !== 'install') await build();
// In this process, so that Ctrl-C and the exit code need no passing on.
if (task === 'start') await import(new URL('../../build/twofour.js', import.meta.url).href);
