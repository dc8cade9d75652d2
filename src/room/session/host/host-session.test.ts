import { expect, test } from 'vitest';
import { RIGHT, startedRoom, top10Of, verdictOf } from '../../../../tests/support/sessions.ts';
import { elapsedMs } from '../../../core/time/clock.ts';

const savedRoom = ({ ports }) => ports.roomStore.load();
const secondsUsed = ({ host: { room } }) =>
  Math.round(elapsedMs(room.match.rounds.at(-1).clock, room.now) / 1000);

test('a verdict waits for its save, and answers that arrive meanwhile share the next', async () => {
  const { world, guests } = await startedRoom('Ann', 'Bo', 'Cy', 'Di');
  let free;
  world.diskIsFree = new Promise((resolve) => (free = resolve));
  world.saves = [];
  for (const guest of guests.slice(0, 3)) guest.act(RIGHT);
  await world.pass(300);
  expect(guests.map(verdictOf)).toEqual([undefined, undefined, undefined, undefined]);
  free();
  await world.pass(0);
  expect(guests.map(verdictOf)).toEqual(['correct', 'correct', 'correct', undefined]);
  expect(world.saves).toEqual(['open-room', 'open-room']);
});

test('storage that never answers holds a verdict back for 400 ms, and no longer', async () => {
  const {
    world,
    guests: [ann],
  } = await startedRoom('Ann', 'Bo');
  world.diskIsFree = new Promise(() => undefined);
  ann.act(RIGHT);
  await world.pass(399);
  expect(verdictOf(ann)).toBeUndefined();
  await world.pass(1);
  expect(verdictOf(ann)).toBe('correct');
});

test('another tab takes the room over with its points, and its clock within a second', async () => {
  const {
    world,
    host,
    guests: [ann, bo],
  } = await startedRoom('Ann', 'Bo');
  ann.act(RIGHT);
  await world.pass(10_000);
  host.handOver();
  await world.pass(60_000);
  expect(bo.status).toEqual({ state: 'calling', trouble: 'away' });
  const again = world.host(await savedRoom(world));
  expect(secondsUsed(again)).toBeGreaterThanOrEqual(9);
  await world.pass(1_000);
  bo.act(RIGHT);
  await world.pass(0);
  expect(bo.guest.ticket.view.room.standings.map(({ points }) => points)).toEqual([1, 1]);
  expect(secondsUsed(again)).toBeLessThanOrEqual(11);
});

test('after a sleep that the steady clock missed, the host holds the round and registers again', async () => {
  const { world, host } = await startedRoom('Ann');
  world.failure = 'no-server';
  world.wall += 60_000;
  await world.pass(2_000);
  expect([world.listener.refreshed, host.host.held, secondsUsed(host)]).toEqual([1, true, 0]);
});

test('a round loses no time while the host finds its own network down', async () => {
  const {
    world,
    host,
    guests: [ann],
  } = await startedRoom('Ann');
  world.failure = 'no-server';
  await world.pass(45_000);
  world.failure = null;
  await world.pass(1_000);
  ann.act(RIGHT);
  await world.pass(0);
  expect([verdictOf(ann), secondsUsed(host) <= 2]).toEqual(['correct', true]);
});

test('closing scores the open round, and says goodbye before it hangs up', async () => {
  const {
    world,
    host,
    guests: [ann, bo],
  } = await startedRoom('Ann', 'Bo');
  ann.act(RIGHT);
  await world.pass(0);
  host.close();
  await world.pass(0);
  expect([bo.status.ending, world.listener.closed]).toEqual([{ reason: 'closed' }, null]);
  await world.pass(500);
  expect(world.listener.closed).toEqual({ forGood: true });
  expect((await top10Of(world)).map(({ name, result }) => [name, result])).toEqual([
    ['Ann', 1],
    ['Bo', 0],
  ]);
});

test('the TOP10 that a guest asks for follows each round', async () => {
  const {
    world,
    host,
    guests: [ann],
  } = await startedRoom('Ann');
  for (const points of [1, 2]) {
    ann.act(RIGHT);
    await world.pass(0);
    ann.askForTop10();
    await world.pass(0);
    expect(ann.guest.top10.rows).toMatchObject([{ name: 'Ann', result: points }]);
    host.command('next');
    await world.pass(0);
  }
});
