import { expect, test } from 'vitest';
import { fakeWorld, RIGHT, startedRoom, verdictOf } from '../../../../tests/support/sessions.ts';
import { hostView } from '../../rules/host/host-view.ts';

test('a newcomer is told why a call failed, but waits for a host who is away', async () => {
  const world = fakeWorld();
  world.host();
  world.failure = 'unknown';
  const ann = world.guest('Ann');
  await world.pass(0);
  world.failure = 'away';
  const bo = world.guest('Bo');
  await world.pass(5_000);
  expect([ann.status, bo.status]).toEqual([
    { state: 'stopped', ending: { reason: 'unknown' } },
    { state: 'calling', trouble: 'away' },
  ]);
  world.failure = null;
  await world.pass(1_000);
  expect([bo.status, bo.guest.ticket.view.you.name]).toEqual([{ state: 'heard' }, 'Bo']);
});

test('an answer made on a dead link is kept through a reload, and counts once', async () => {
  const {
    world,
    guests: [ann],
  } = await startedRoom('Ann', 'Bo');
  world.failure = 'no-server';
  ann.act(RIGHT);
  await world.pass(6_000);
  expect(ann.status).toEqual({ state: 'calling', trouble: 'no-server' });
  ann.stop();
  const again = world.guest('Ann', ann.kept());
  world.failure = null;
  await world.pass(3_000);
  expect([verdictOf(again), again.guest.ticket.view.you.points, again.kept().unsent]).toEqual([
    'correct',
    1,
    [],
  ]);
});

test('a guest gives up on a host who is gone for ten minutes, but never in a tunnel', async () => {
  const {
    world,
    host,
    guests: [ann],
  } = await startedRoom('Ann');
  host.handOver();
  world.failure = 'no-server';
  await world.pass(11 * 60_000);
  world.failure = null;
  await world.pass(9 * 60_000);
  expect(ann.status).toEqual({ state: 'calling', trouble: 'away' });
  await world.pass(62_000);
  expect(ann.status.ending).toEqual({ reason: 'host-gone' });
});

test('a direct link that opens late takes the relay’s place, on the same seat', async () => {
  const world = fakeWorld();
  const { host } = world.host();
  let open;
  world.better = new Promise((resolve) => (open = resolve));
  const ann = world.guest('Ann');
  await world.pass(1_000);
  open(world.link(undefined, { kind: 'direct' }));
  await world.pass(10_000);
  expect(hostView(host).seats).toMatchObject([{ name: 'Ann', link: { kind: 'direct' } }]);
  expect([ann.status, world.dials]).toEqual([{ state: 'heard' }, 1]);
});

test('a guest who leaves tells the host, and calls no more', async () => {
  const {
    world,
    host,
    guests: [ann],
  } = await startedRoom('Ann');
  ann.leave();
  await world.pass(10_000);
  expect([host.host.room.seats[0].status, ann.status, world.dials]).toEqual([
    'left',
    { state: 'stopped', ending: null },
    1,
  ]);
});

test('a room that the server has forgotten is missing at once after a reload', async () => {
  const {
    world,
    guests: [ann],
  } = await startedRoom('Ann');
  ann.stop();
  world.failure = 'unknown';
  const again = world.guest('Ann', ann.kept());
  await world.pass(0);
  expect(again.status).toEqual({ state: 'calling', trouble: 'missing' });
});

test('a newcomer who waited for an absent host is told that it has gone, not that the code is wrong', async () => {
  const world = fakeWorld();
  world.host().handOver();
  const ann = world.guest('Ann');
  await world.pass(5_000);
  world.failure = 'unknown';
  await world.pass(5_000);
  expect(ann.status.ending).toEqual({ reason: 'host-gone' });
});
