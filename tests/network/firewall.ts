import { execFileSync } from 'node:child_process';
import { readlinkSync } from 'node:fs';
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
    if (readlinkSync('/proc/self/ns/net') === readlinkSync('/proc/1/ns/net')) {
      throw new Error(
        'These tests change the firewall. Run them as root in a network namespace of their own: see docs/development.md.',
      );
    }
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
