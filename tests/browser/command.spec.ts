import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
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
  const script = await fetch(new URL(/src="(.+?)"/.exec(await page.text())[1], server.url));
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
