import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createConnection } from 'node:net';
import { button, expect } from '../support/fixtures.ts';
import * as room from '../support/room.ts';
import { AppServer } from '../support/server.ts';
import { staticHost } from '../support/static-host.ts';
import { lanAddress, NO_UDP, test } from './firewall.ts';

test('with no UDP a guest is in the lobby within 8 s, through the relay', async ({
  device,
  firewall,
}) => {
  firewall(NO_UDP);
  const host = await device('#/host');
  const code = await room.createRoom(host);
  const jo = await room.askToJoin(await device(`#/join/${code}`), 'Jo');
  await expect(jo.getByText('You’re in, Jo')).toBeVisible({ timeout: 8_000 });
  await expect((await room.manage(host)).getByText(/^relayed/)).toBeVisible();
});

test('with no UDP and no relay, joining fails within 15 s with what to try', async ({
  device,
  firewall,
}) => {
  const script =
    "require('peer').PeerServer({ port: 0, host: '127.0.0.1' }, (server) => console.log(server.address().port))";
  const stock = spawn(process.execPath, ['-e', script], {
    env: { ...process.env, FORCE_COLOR: '0' },
  });
  const [port] = await once(stock.stdout, 'data');
  const site = await staticHost('dist', {
    signalling: { url: `http://127.0.0.1:${Number(port)}/` },
  });
  try {
    const host = await device('#/host', { url: site.url });
    const code = await room.createRoom(host);
    const early = await room.join(await device(`#/join/${code}`, { url: site.url }), 'Early');
    await host.reload();
    await button(host, 'Start').click();
    await room.cardsOn(early);
    firewall(NO_UDP);
    const jo = await room.askToJoin(await device(`#/join/${code}`, { url: site.url }), 'Jo');
    await expect(jo.getByRole('alert')).toContainText('hotspot', { timeout: 15_000 });
  } finally {
    stock.kill();
    site.stop();
  }
});

test('a guest who drops off for a minute is away within 8 s, and back within 5 s of being able', async ({
  device,
  server,
  firewall,
}) => {
  // The guest alone reaches the server at its LAN address, so the guest alone can be cut off.
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo'], { guestOptions: { url: server.lanUrl } });
  const dialog = await room.manage(host);
  await button(jo, 'Type').click();
  firewall(NO_UDP, `ip daddr ${lanAddress()} drop`);
  const cutAt = await room.secondsLeft(host);
  await expect(dialog.getByText('away', { exact: true })).toBeVisible({ timeout: 8_000 });
  await room.answerRight(jo);
  await button(dialog, 'Go on').click();
  await expect.poll(() => room.secondsLeft(host), { timeout: 70_000 }).toBeLessThan(cutAt - 60);
  firewall();
  await expect(jo.getByRole('status')).toHaveText(/^Correct \+1 .* = 24$/, { timeout: 5_000 });
  expect(
    Math.abs((await room.secondsLeft(jo)) - (await room.secondsLeft(host))),
  ).toBeLessThanOrEqual(1);
});

test('a round loses no time while the host’s own network is down', async ({
  device,
  server,
  firewall,
}) => {
  const {
    host,
    guests: [jo],
  } = await room.startedMatch(device, ['Jo']);
  const before = await room.secondsLeft(host);
  firewall(NO_UDP, `tcp dport ${server.port} drop`, `tcp sport ${server.port} drop`);
  await room.answerRight(host);

  const downUntil = Date.now() + 15_000;
  await expect.poll(Date.now, { timeout: 30_000 }).toBeGreaterThan(downUntil);
  firewall();
  await room.expectStatus(jo, /Make 24/);
  expect(await room.secondsLeft(jo)).toBeGreaterThan(before - 5);
  await room.answerRight(jo);
  await room.expectScores(host, { Hal: '1', Jo: '1' });
});

test('a room works through coturn when browsers can reach nothing else', async ({
  device,
  firewall,
}, info) => {
  const address = lanAddress();
  const turn = spawn(
    'turnserver',
    [
      '-n',
      '--no-tls',
      '--no-dtls',
      '--realm=twofour',
      '--use-auth-secret',
      '--static-auth-secret=sesame',
      '--log-file=stdout',
      `--listening-ip=${address}`,
      `--relay-ip=${address}`,
      '--min-port=20000',
      '--max-port=20100',
      `--pidfile=${info.outputPath('pid')}`,
      `--db=${info.outputPath('db')}`,
    ],
    { stdio: 'ignore' },
  );
  const server = await new AppServer([
    '--ice',
    `turn:${address}:3478?transport=tcp`,
    '--turn-secret',
    'sesame',
  ]).start();
  try {
    await expect(async () => {
      const probe = createConnection(3478, address);
      await once(probe, 'connect');
      probe.destroy();
    }).toPass();
    firewall('udp sport 20000-20100 udp dport 20000-20100 accept', NO_UDP);
    const viaTurn = (hash, options) => device(hash, { ...options, url: server.url });
    const {
      host,
      guests: [jo],
    } = await room.startedMatch(viaTurn, ['Jo']);
    await expect((await room.manage(host)).getByText(/^direct/)).toBeVisible();
    await server.stop();
    await room.answerRight(jo);
    await room.expectStatus(jo, /^Correct/);
  } finally {
    turn.kill();
    await server.stop();
  }
});
