import { createHash } from 'node:crypto';

function hashesOf(html: string, tag: 'script' | 'style'): string {
  return [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, 'gs'))]
    .map(([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
    .join(' ');
}

/**
 * In the page itself, so that it holds on a static host too. `connect-src` is open because
 * config.json may name any signalling server without a new build.
 */
function policy(html: string): string {
  return [
    "default-src 'none'",
    `script-src 'self' blob: ${hashesOf(html, 'script')}`,
    `style-src 'self' ${hashesOf(`${html}<style></style>`, 'style')}`,
    "img-src 'self' data:",
    "font-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    'connect-src http: https: ws: wss:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** Goes after the steps that write inline scripts and styles. */
export function withPolicy(html: string): string {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(html)}">`;
  return html.replace(/<meta charset[^>]*>/, (charset) => charset + meta);
}
