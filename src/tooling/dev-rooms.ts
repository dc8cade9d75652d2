import type { Server } from 'node:http';
import type { Plugin } from 'vite';
import { parseOptions } from '../server/options.ts';
import { Switchboard } from '../server/switchboard.ts';

/** Gives the development server what rooms need, on its own port. */
export function devRooms(): Plugin {
  return {
    name: 'twofour:dev-rooms',
    configureServer({ httpServer, middlewares }) {
      if (!httpServer) return;
      const switchboard = new Switchboard(httpServer as Server, parseOptions([]));
      middlewares.use(
        (request, response, next) => switchboard.request(request, response) || next(),
      );
      httpServer.on('upgrade', (request, stream, head) =>
        switchboard.upgrade(request, stream, head),
      );
      httpServer.on('close', () => switchboard.close());
    },
  };
}
