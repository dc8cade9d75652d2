import { ConfigSchema, type Config } from '../core/config.ts';
import { parseJson } from '../core/schema.ts';
import { fetchText, NetError } from './wait.ts';

/** Read for every new connection and never cached, so a change needs no new build. */
export async function loadConfig(signal: AbortSignal): Promise<Config> {
  const url = new URL('config.json', document.baseURI);
  const config = parseJson(ConfigSchema, (await fetchText(url, signal)).replace(/^\ufeff/, ''));
  try {
    const server = new URL(config!.signalling.url.replace(/\/?$/, '/').replace(/^ws/, 'http'), url);
    return { ...config!, signalling: { ...config!.signalling, url: server.href } };
  } catch {
    throw new NetError('bad-config');
  }
}
