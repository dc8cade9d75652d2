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

const playwright = (names, flags = '') =>
  `npx playwright test --project ${names.join(' ')} ${flags}`;

const ALONE = {
  network: `bash tests/network/in-namespace ${playwright(['network'], '--workers 1')}`,
  firefox: playwright(['firefox'], '--workers 1'),
  webkit: playwright(['webkit'], '--workers 1'),
};

/** The other suites share their workers, so that none is idle while a suite's last test ends. */
function commandsFor(suites) {
  if (suites.length === 0) return ['npx vitest run', playwright(['browser'])];
  const shared = suites.filter((name) => !ALONE[name]);
  return [
    ...suites.flatMap((name) => ALONE[name] ?? []),
    ...(shared.length > 0 ? [playwright(shared)] : []),
  ];
}

for (const command of commandsFor(process.argv.slice(2))) {
  const env = { ...process.env, NODE_ENV: 'test' };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
