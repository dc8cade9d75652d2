import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript' };

/** Serves the original 2048 as the app is served: compressed, with all but the page kept by the browser. */
export async function serveOriginal() {
  const folder = process.env.ORIGINAL_2048;
  if (!folder) throw new Error('Set ORIGINAL_2048 to a folder with a copy of the original 2048.');
  const bodies = new Map();
  const server = createServer(({ url }, response) => {
    const path = join(folder, url.replace(/\?.*/, ''));
    if (!existsSync(path)) return response.writeHead(404).end();
    bodies.set(path, bodies.get(path) ?? brotliCompressSync(readFileSync(path)));
    response
      .writeHead(200, {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Encoding': 'br',
        'Cache-Control': path.endsWith('.html') ? 'no-cache' : 'max-age=600',
      })
      .end(bodies.get(path));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/index.html`;
}
