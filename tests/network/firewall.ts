import { execFileSync } from 'node:child_process';

import { networkInterfaces } from 'node:os';
import { test as base } from '../support/fixtures.ts';

const nft = (script) => execFileSync('nft', ['-f', '-'], { input: script });

export const lanAddress = () =>
  Object.values(networkInterfaces())
    .flat()
    .find(({ family, internal }) => family === 'IPv4' && !internal).address;

export const test = base.extend({
  /** Sets the rules for arriving packets, replacing the last ones. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  firewall: async ({}, use) => {
    if (!process.env.TWOFOUR_OWN_NETWORK) throw new Error('Run these with npm run test:network.');
    const clear = 'table inet twofour {}\ndelete table inet twofour\n';
    await use((...rules) =>
      nft(
        `${clear}table inet twofour {\nchain input {\ntype filter hook input priority 0\n${rules.join('\n')}\n}\n}`,
      ),
    );
    nft(clear);
  },
});

export const NO_UDP = 'meta l4proto udp drop';
