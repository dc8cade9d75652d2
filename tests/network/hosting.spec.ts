import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { button, expect } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { AppServer } from '../support/server.ts';
import { lanAddress, test } from './firewall.ts';

function makeCertificate(info) {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => info.outputPath(name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=twofour'.split(' ');
  execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  return { cert, key };
}

const devicesAt = (device, url) => (hash, options) =>
  device(hash, { ...options, url, ignoreHTTPSErrors: true });

/** A room with a direct guest and a relayed one, both judged. */
async function playRound(open) {
  const {
    host,
    guests: [jo],
    code,
  } = await room.startedMatch(open, ['Jo']);
  const sam = await room.join(await open(`#/join/${code}`, { init: room.withoutWebRtc }), 'Sam');
  for (const page of [jo, sam, host]) await room.answerRight(page);
  await room.expectScores(sam, { Jo: '1', Sam: '1', Hal: '1' });
  return { host, jo, sam };
}

test('a room works over https with --cert and --key', async ({ device }, info) => {
  const { cert, key } = makeCertificate(info);
  const server = await new AppServer(['--cert', cert, '--key', key]).start();
  try {
    expect(server.lanUrl).toMatch(/^https:/);
    await playRound(devicesAt(device, server.lanUrl));
  } finally {
    await server.stop();
  }
});

test('the documented nginx configuration spreads rooms over two servers', async ({
  device,
  firewall,
}, info) => {
  firewall();
  makeCertificate(info);
  const folder = info.outputPath();
  const servers = await Promise.all(
    [51001, 51002].map((port) => Object.assign(new AppServer(['--trust-proxy']), { port }).start()),
  );
  const site = readFileSync('docs/nginx.conf', 'utf8').replaceAll('/etc/ssl/twofour', folder);
  const main = `daemon off; master_process off; pid "${folder}/pid"; events {} http { access_log off;\n${site}}`;
  writeFileSync(`${folder}/nginx.conf`, main);
  const nginx = spawn('nginx', ['-e', 'stderr', '-c', `${folder}/nginx.conf`], { stdio: 'ignore' });
  const roomCounts = () =>
    Promise.all(servers.map(async ({ url }) => (await (await fetch(`${url}health`)).json()).rooms));
  try {
    await expect(async () => {
      const probe = createConnection(443, lanAddress());
      await once(probe, 'connect');
      probe.destroy();
    }).toPass();
    const open = devicesAt(device, `https://${lanAddress()}/`);

    // Codes are random, so rooms are opened until each server has one. Each gets a guest.
    for (let rooms = 0; (await roomCounts()).includes(0); rooms++) {
      expect(rooms).toBeLessThan(24);
      const code = await room.createRoom(await open('#/host'));
      await room.join(await open(`#/join/${code}`, { init: room.withoutWebRtc }), 'Jo');
    }
    const before = await roomCounts();
    const { host, sam } = await playRound(open);
    const after = await roomCounts();
    expect(after.map((count, index) => count - before[index]).sort()).toEqual([0, 1]);

    // With its server gone, the room moves to the other by itself.
    await servers[after[0] > before[0] ? 0 : 1].stop();
    await expect(sam.getByRole('status')).toContainText(/Reconnecting|Waiting/);
    await button(host, 'Next').click();
    await room.answerRight(sam);
    await room.expectStatus(sam, /^Correct/);
  } finally {
    nginx.kill();
    await Promise.all(servers.map((server) => server.stop()));
  }
});
