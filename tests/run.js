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

const commands = process.argv.includes('--network')
  ? ['bash tests/network/in-namespace npx playwright test --project network --workers 1']
  : ['npx vitest run', 'npx playwright test --project browser'];
for (const command of commands) {
  const env = { ...process.env, NODE_ENV: 'test' };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
