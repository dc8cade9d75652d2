import { execFileSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { test as base } from '../support/fixtures.ts';

const nft = (script) => execFileSync('nft', ['-f', '-'], { input: script });

export const lanAddress = () =>
  Object.values(networkInterfaces())
    .flat()
    .find(({ family, internal }) => family === 'IPv4' && !internal).address;

function insistOnOwnNetwork() {
  if (!process.env.TWOFOUR_OWN_NETWORK) throw new Error('Run these with npm run test:network.');
}

export const test = base.extend({
  /** Sets the rules for arriving packets, replacing the last ones. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  firewall: async ({}, use) => {
    insistOnOwnNetwork();
    const clear = 'table inet twofour {}\ndelete table inet twofour\n';
    await use((...rules) =>
      nft(
        `${clear}table inet twofour {\nchain input {\ntype filter hook input priority 0\n${rules.join('\n')}\n}\n}`,
      ),
    );
    nft(clear);
  },

  /** Adds an interface that leads nowhere, with these addresses. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  addInterface: async ({}, use) => {
    insistOnOwnNetwork();
    const ip = (command) => execFileSync('ip', command.split(' '));
    const names = [];
    await use((name, ...addresses) => {
      ip(`link add ${name} type veth peer name ${name}-end`);
      names.push(name);
      for (const address of addresses)
        ip(`address add ${address} dev ${name}${address.includes(':') ? ' nodad' : ''}`);
      for (const end of [name, `${name}-end`]) {
        // A link-local address would come a second or two later, and Chromium then drops its requests.
        ip(`link set ${end} addrgenmode none`);
        ip(`link set ${end} up`);
      }
    });
    for (const name of names) ip(`link delete ${name}`);
  },
});

export const NO_UDP = 'meta l4proto udp drop';
