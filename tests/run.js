import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from '../src/tooling/build.js';
import { fail, install, root } from '../src/tooling/install.js';

install();
const { findChromium, installChromium } = await import('./support/chromium.js');
const browser = findChromium() ?? installChromium();
if (!browser || !existsSync(browser)) {
  fail(
    'The browser tests need Chromium. Install it (Debian: sudo apt-get install chromium; ' +
      'elsewhere: npx playwright install chromium), or set CHROMIUM_PATH to its program file.',
  );
}
await build();

/** Suites that are named together share their workers, so that none is idle while one ends. */
function commandsFor(suites) {
  if (suites.length === 0) return ['npx vitest run', ...commandsFor(['browser'])];
  const playwright = (names) => `npx playwright test --project ${names.join(' ')}`;
  const shared = suites.filter((name) => name !== 'network');
  return [
    ...(shared.length > 0 ? [playwright(shared)] : []),
    ...(suites.includes('network')
      ? [`bash tests/network/in-namespace ${playwright(['network'])}`]
      : []),
  ];
}

for (const command of commandsFor(process.argv.slice(2))) {
  const env = { ...process.env, NODE_ENV: 'test' };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
