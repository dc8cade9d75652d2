import express, { type ErrorRequestHandler, type Request, type Response } from 'express';
import type { RequestListener } from 'node:http';
import { extname, join } from 'node:path';
import { wayToEscapedHash } from '../core/escaped-hash.ts';
import { answerFailure } from './failure.ts';
import { readWhole } from './read-whole.ts';

/** The build writes these beside each text file. The smallest comes first. */
const COPIES = [
  { encoding: 'br', suffix: '.br' },
  { encoding: 'gzip', suffix: '.gz' },
];

/** An empty, `.` or `..` step, or a character that some system reads as part of a path's syntax. */
const ODD_PATH = /\/[. ]*(\/|$)|[\\:\0]/;

/** The build's copy is for static hosts, and names outside servers. */
const STATIC_CONFIG = '/config.json';

async function readBestCopy(
  file: string,
  request: Request,
): Promise<{ bytes?: Buffer; encoding?: string }> {
  for (const { encoding, suffix } of COPIES) {
    const bytes = request.acceptsEncodings(encoding) && (await readWhole(file + suffix));
    if (bytes) return { bytes, encoding };
  }
  return { bytes: await readWhole(file) };
}

/** A person gets the page that static hosts show, which says what to do. */
async function sendNotFound(folder: string, request: Request, response: Response): Promise<void> {
  const isPerson = request.headers.accept?.includes('text/html');
  const page = isPerson && (await readWhole(join(folder, '404.html')));
  if (page) response.status(404).type('html').send(page);
  else response.sendStatus(404);
}

async function sendFile(folder: string, request: Request, response: Response): Promise<void> {
  const path = `/${request.params[0] || 'index.html'}`;
  if (ODD_PATH.test(path) || path.toLowerCase() === STATIC_CONFIG)
    return sendNotFound(folder, request, response);
  const { bytes, encoding } = await readBestCopy(join(folder, path), request);
  if (!bytes) return sendNotFound(folder, request, response);

  // This speaks to caches on the way, but Express would take it as a reason to withhold a 304.
  delete request.headers['cache-control'];
  response.type(extname(path) || 'bin').set({
    'Accept-Ranges': 'none',
    // Files in assets/ have their content's hash in their name.
    'Cache-Control': path.startsWith('/assets/')
      ? 'public, max-age=31536000, immutable'
      : 'no-cache',
    // The page carries the rest of its policy, but this part works only as a header.
    'Content-Security-Policy': "frame-ancestors 'none'",
    Vary: 'Accept-Encoding',
    'X-Content-Type-Options': 'nosniff',
    ...(encoding && { 'Content-Encoding': encoding }),
  });
  response.send(bytes);
}

/**
 * Serves the built app from the disk, so a new build needs no restart. The files are small, so each
 * is read before a header is sent, and goes out whole whatever `Range` asks for.
 */
export function serveFiles(folder: string): RequestListener {
  const refuseBadEscapes: ErrorRequestHandler = (error, _request, response, next) =>
    error instanceof URIError ? response.sendStatus(400) : next(error);
  return express()
    .disable('x-powered-by')
    .set('query parser', false)
    .use((request, response, next) => {
      const way = request.method === 'GET' && wayToEscapedHash(request.url);
      return way ? response.redirect(way) : next();
    })
    .get(/^\/(.*)$/, (request, response) => {
      sendFile(folder, request, response).catch((error: unknown) => answerFailure(response, error));
    })
    .use((_request: Request, response: Response) =>
      response.set('Allow', 'GET, HEAD').sendStatus(405),
    )
    .use(refuseBadEscapes);
}
