import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { isSupportedNode } from '../../src/tooling/install.js';
import { expect, test } from '../support/fixtures.ts';

const run = (...flags) =>
  spawnSync(process.execPath, ['build/twofour.js', ...flags], { encoding: 'utf8' });

test('the command explains itself and its errors, and stops cleanly', async ({ server }) => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--port') });
  expect(run('--colour')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Unknown option '--colour'"),
  });
  expect(run('--port', String(server.port))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already in use'),
  });
  server.process.kill('SIGINT');
  expect(await once(server.process, 'exit')).toEqual([0, null]);
});

test('files are compressed, and only those with a hash in their name are cached', async ({
  server,
}) => {
  const page = await fetch(server.url);
  const script = await fetch(
    `${server.url}assets/${readdirSync('dist/assets').find((name) => name.endsWith('.js'))}`,
  );
  const config = await fetch(`${server.url}config.json`);
  expect([page, script, config].map(({ headers }) => headers.get('cache-control'))).toEqual([
    'no-cache',
    'public, max-age=31536000, immutable',
    'no-store',
  ]);
  expect(page.headers.get('content-encoding')).toBe('gzip');
  expect(
    (await fetch(server.url, { headers: { 'if-none-match': page.headers.get('etag') } })).status,
  ).toBe(304);
});

test('a backwards range gets the whole file, and the command keeps running', async ({ server }) => {
  const answer = await fetch(`${server.url}icon.svg`, { headers: { range: 'bytes=10-5' } });
  expect([answer.status, await answer.text()]).toEqual([
    200,
    readFileSync('dist/icon.svg', 'utf8'),
  ]);
  expect((await fetch(`${server.url}health`)).status).toBe(200);
});

test('the installer turns away the versions of Node that the build does not support', () => {
  const install = (version) => {
    const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const flags = ['--import', `data:text/javascript,${pretend}`];
    return spawnSync(process.execPath, [...flags, 'src/tooling/run.js', 'install'], {
      encoding: 'utf8',
    });
  };
  for (const version of ['18.20.4', '20.18.3', '21.7.3', '22.11.0', '23.11.0'])
    expect(install(version)).toMatchObject({ status: 1, stderr: expect.stringContaining('22.12') });
  for (const version of ['20.19.0', '22.12.0', '24.0.0', '25.1.0'])
    expect(isSupportedNode(version)).toBe(true);

  const enginesOf = (folder) =>
    JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')).engines.node.replaceAll('.0', '');
  expect(enginesOf('.')).toBe(enginesOf('node_modules/@sveltejs/vite-plugin-svelte'));
});
