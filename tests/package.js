// Installs the last commit both ways that the docs promise, outside the checkout, and runs it.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../src/tooling/install.js';

const scratch = mkdtempSync(join(tmpdir(), 'twofour-'));
const run = (command, cwd) =>
  execSync(command, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim();

async function installAndServe(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(`npm install --no-audit --no-fund "${source}"`, folder);
  const flags = ['--port', '0', '--host', '127.0.0.1'];
  const server = spawn(join(folder, 'node_modules/.bin/twofour'), flags, {
    cwd: scratch,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [output] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
    const [url] = /http:\S+/.exec(output);
    const [script] = /assets\/[\w.-]+\.js/.exec(await (await fetch(`${url}sw.js`)).text());
    for (const path of ['', script, '.nojekyll', 'health'])
      assert.equal((await fetch(new URL(path, url))).status, 200, path);
    assert.equal((await (await fetch(`${url}config.json`)).json()).signalling.relay, true);
    console.log(`From ${name}: twofour serves the app.`);
  } finally {
    server.kill();
  }
}

try {
  run(`git clone --quiet "${root}" clone`, scratch);
  const tarball = run('npm pack --silent', join(scratch, 'clone'));
  await installAndServe('tarball', join(scratch, 'clone', tarball));
  await installAndServe('git', `git+${pathToFileURL(root)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
