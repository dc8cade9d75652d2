import { describe, expect, test, vi } from 'vitest';
import { fakeDevice, fillStorage } from '../../../../tests/support/device.ts';
import {
  fakeWorld,
  newHostedRoom,
  RIGHT,
  startedRoom,
  top10Of,
} from '../../../../tests/support/sessions.ts';
import { seededRandom, shuffled } from '../../../core/random.ts';
import { deleteMatch } from '../../../matches/store/edits.ts';
import { newTicket } from '../../rules/guest/ticket.ts';
import { hostView } from '../../rules/host/host-view.ts';
import { RoomStore } from './room-store.ts';

const ALIASES = { first: ['Red ', 'Blue '], second: ['Fox', 'Owl'] };
const JOINING_MS = 12_000;
const WRONG = { answer: '1+2+3+4' };
const names = (host) => hostView(host.host).seats.map(({ name }) => name);
const setAliases = (host, aliases) =>
  host.command('configure', { setup: host.host.room.setup, aliases });

const pointsOf = async (world) =>
  (await top10Of(world)).map(({ name, result }) => `${name} ${result}`);

async function playRound(world, host, guests, command = 'start', answer = () => RIGHT) {
  await world.pass(500);
  host.command(command);
  await world.pass(1_000);
  guests.forEach((guest) => guest.act(answer(guest)));
  await world.pass(1_000);
}

test.each([
  ['straight after the bell', 8_000],
  ['after a break', 130_000],
])(
  'three classes of 35 use one room, %s, and a pupil can still come back',
  async (_, breakMs) => {
    const world = fakeWorld();
    const host = world.host();
    let pupils;
    for (const form of 'ABC') {
      pupils = Array.from({ length: 35 }, (_, index) => world.guest(`${form}${index}`));
      await world.pass(JOINING_MS);
      await playRound(world, host, pupils);
      host.command('end-match');
      await world.pass(0);
      expect(pupils.map(({ guest }) => guest.ticket.view?.you.points)).toEqual(Array(35).fill(1));
      expect(pupils[0].guest.ticket.view.room.standings).toHaveLength(35);
      for (const pupil of pupils) pupil.stop();
      await world.pass(breakMs);
    }
    const back = world.guest('C7', pupils[7].kept());
    await world.pass(500);
    expect([back.status.state, back.guest.ticket.view.you.name]).toEqual(['heard', 'C7']);
  },
  30_000,
);

test('under friendly names, points stay with the pupil whatever the order of joining', async () => {
  for (let seed = 1; seed <= 20; seed++) {
    const world = fakeWorld();
    const random = seededRandom(seed);
    for (let lesson = 0; lesson < 2; lesson++) {
      const host = world.host();
      setAliases(host, ALIASES);
      const pupils = shuffled(['Ann', 'Bo', 'Cy', 'Di'], random).map((name) => world.guest(name));
      await playRound(world, host, pupils, 'start', ({ guest }) =>
        guest.ticket.name === 'Ann' ? RIGHT : WRONG,
      );
      host.close();
      await world.pass(1_000);
    }
    const rows = await top10Of(world);
    expect(
      rows.map(({ result }) => result),
      `seed ${seed}`,
    ).toEqual([2, -2, -2, -2]);
    expect(new Set(rows[0].players.flatMap(({ keys }) => keys))).toEqual(new Set(['ann']));
  }
});

test('friendly names can be switched on and off, and guests never get the typed ones', async () => {
  const {
    world,
    host,
    guests: [ann, bo],
  } = await startedRoom('Ann', 'Bo');
  for (const guest of [ann, bo]) guest.act(RIGHT);
  await world.pass(0);
  host.command('end-match');
  bo.leave();
  await world.pass(0);
  host.command('lobby');
  setAliases(host, ALIASES);
  await world.pass(500);
  ann.askForTop10();
  await world.pass(0);
  for (const name of names(host)) expect(name).toMatch(/^(Red|Blue) (Fox|Owl)$/);
  expect(ann.guest.top10.rows).toHaveLength(2);
  expect(JSON.stringify([ann.guest.top10, ann.guest.ticket.view])).not.toMatch(/"bo"/i);
  setAliases(host, null);
  await world.pass(500);
  expect([names(host), (await pointsOf(world)).sort()]).toEqual([['Ann'], ['Ann 1', 'Bo 1']]);
});

test('a rename keeps one row on the TOP10, across matches', async () => {
  const world = fakeWorld();
  const host = world.host();
  const guests = [world.guest('an')];
  await playRound(world, host, guests);
  host.command('end-match');
  await playRound(world, host, guests);
  host.command('rename', { seat: host.host.room.seats[0].id, name: 'Ann' });
  await playRound(world, host, guests, 'next');
  expect(await pointsOf(world)).toEqual(['Ann 3']);
});

test('a removed player leaves the report and the TOP10, and comes back to both', async () => {
  const world = fakeWorld();
  const host = world.host();
  await playRound(world, host, [world.guest('Ann'), world.guest('Bo')]);
  const seat = host.host.room.seats[1].id;
  for (const [command, expected] of [
    ['remove', ['Ann']],
    ['restore', ['Ann', 'Bo']],
  ]) {
    host.command(command, { seat });
    await world.pass(0);
    const report = await world.ports.history.read(host.host.room.match.id);
    for (const rows of [report.entrants, await top10Of(world)])
      expect(rows.map(({ name }) => name).sort()).toEqual(expected);
  }
});

test('an answer in round 60 saves no more than one in round 10, and every round is there after a reload', async () => {
  const world = fakeWorld();
  const host = world.host(newHostedRoom({ hands: Array(60).fill([1, 2, 3, 4]) }));
  const [ann, bo] = [world.guest('Ann'), world.guest('Bo')];
  const bytes = [];
  for (let round = 1; round <= 60; round++) {
    await playRound(world, host, [], round === 1 ? 'start' : 'next');
    world.savedBytes = 0;
    ann.act(RIGHT);
    await world.pass(0);
    bytes[round] = world.savedBytes;
    bo.act(WRONG);
  }
  await world.pass(0);
  expect(bytes[10]).toBeGreaterThan(0);
  expect(bytes[60]).toBeLessThan(bytes[10] * 1.05);
  const { room } = await new RoomStore(world.ports.history.records, world.ports.games).load();
  expect(room.match).toEqual(host.host.room.match);
});

test.each([
  ['the database', {}],
  ['the database and localStorage', new Proxy({}, { set: () => false })],
])('with %s full, a reload takes no verdict back', async (_, items) => {
  const device = fakeDevice(items);
  const world = fakeWorld();
  const tab = {};
  const reload = () => {
    world.use(device.openTab(tab));
    return world.ports.roomStore.load();
  };
  await reload();
  const host = world.host(newHostedRoom({ hands: Array(5).fill([1, 2, 3, 4]) }));
  const guests = [world.guest('Ann')];
  await playRound(world, host, guests);
  await world.ports.history.records.flush();
  const put = fillStorage();
  for (const round of [2, 3]) {
    await playRound(world, host, guests, 'next');
    expect(guests[0].guest.ticket.view.you.points).toBe(round);
  }
  host.handOver();
  const { room } = await reload();
  expect(room.match.rounds.map(({ turns }) => turns[0].outcome.points)).toEqual([1, 1, 1]);
  expect(await pointsOf(world)).toEqual(['Ann 3']);
  put.mockRestore();
});

test('storage that is full for three rounds, a reload and then room leave the podium and the TOP10 in agreement', async () => {
  const device = fakeDevice();
  const world = fakeWorld();
  world.use(device.openTab());
  let host = world.host(newHostedRoom({ hands: Array(5).fill([1, 2, 3, 4]) }));
  const guests = [world.guest('Ann')];
  await playRound(world, host, guests);
  await world.ports.history.records.flush();
  const put = fillStorage();
  for (let round = 2; round <= 4; round++) await playRound(world, host, guests, 'next');
  host.handOver();
  // The journal had room for the room, but not for its match.
  for (const key of Object.keys(device.items))
    if (key.includes('/match/')) delete device.items[key];
  world.use(device.openTab());
  host = world.host(await world.ports.roomStore.load());
  put.mockRestore();
  await vi.waitFor(async () => expect(await pointsOf(world)).toEqual(['Ann 4']));
  await world.pass(2_000);
  await playRound(world, host, guests, 'next');
  await world.ports.history.records.flush();
  world.use(device.openTab());
  expect([guests[0].guest.ticket.view.you.points, await pointsOf(world)]).toEqual([5, ['Ann 5']]);
});

test('a deleted match is not brought back by a rename, or by a reload', async () => {
  const world = fakeWorld();
  const host = world.host();
  await playRound(world, host, [world.guest('Ann')]);
  host.command('end-match');
  await deleteMatch(world.ports.history, host.host.room.match.id, world.wall);
  host.command('rename', { seat: host.host.room.seats[0].id, name: 'Anne' });
  await world.pass(1_000);
  host.handOver();
  world.host(await world.ports.roomStore.load());
  await world.pass(1_000);
  expect(await world.ports.history.records.ids(world.ports.history.type)).toEqual([]);
});

const seatOf = (host, name) => host.host.room.seats.find((seat) => seat.name === name).id;
const rename = (host, from, name) => host.command('rename', { seat: seatOf(host, from), name });

test.each([
  [
    'given each other’s typed names the next day',
    [
      ['Sam A', 'Sam B'],
      ['Sam B', 'Sam A'],
    ],
    ['Sam A 2', 'Sam B -2'],
  ],
  [
    'one given the other’s typed name',
    [
      ['Sam A', 'Sam'],
      ['Sam A', 'Sam'],
    ],
    ['Sam A 2', 'Sam -2'],
  ],
])('two Sams, %s, keep a row each', async (_, lessons, expected) => {
  const world = fakeWorld();
  for (const [day, given] of lessons.entries()) {
    const hosted = newHostedRoom();
    hosted.room.code = `1234567${day}`;
    const host = world.host(hosted);
    const sams = [world.guest('Sam'), world.guest('Sam 2')];
    await world.pass(500);
    rename(host, 'Sam', given[0]);
    rename(host, 'Sam 2', given[1]);
    await playRound(world, host, sams, 'start', (sam) =>
      given[sams.indexOf(sam)] === 'Sam A' ? RIGHT : WRONG,
    );
    host.close();
    await world.pass(1_000);
  }
  expect(await pointsOf(world)).toEqual(expected);
});

test('a rename in the lobby reaches the matches before it', async () => {
  const world = fakeWorld();
  const host = world.host();
  await playRound(world, host, [world.guest('Rude')]);
  for (const command of ['end-match', 'lobby']) host.command(command);
  rename(host, 'Rude', 'Bo');
  await world.pass(0);
  expect(await pointsOf(world)).toEqual(['Bo 1']);
});

async function roomThatLostAnn() {
  const world = fakeWorld();
  const host = world.host();
  const [ann] = [world.guest('Ann'), world.guest('Bo')];
  await world.pass(1_000);
  ann.stop();
  await world.pass(8_000);
  return { world, host, ann };
}

test.each(['before', 'after'])(
  'in a locked room, a seat asked for %s the start frees it can be given',
  async (when) => {
    const { world, host } = await roomThatLostAnn();
    host.command('lock', { locked: true });
    if (when === 'after') host.command('start');
    const other = world.guest(
      'Ann',
      newTicket('12345678', { id: 'ann', name: 'Ann' }, 'z'.repeat(16), 'claim', 'device01'),
    );
    await world.pass(1_000);
    if (when === 'before') host.command('start');
    const [{ connection }] = hostView(host.host).claims;
    host.handle({ type: 'settle-claim', connection, granted: true });
    await world.pass(1_000);
    expect([names(host), other.guest.ticket.view.you.name]).toEqual([['Ann', 'Bo'], 'Ann']);
  },
);

test('a pupil whose freed seat’s name was taken comes back under another, with a row of their own', async () => {
  const { world, host, ann } = await roomThatLostAnn();
  host.command('lobby');
  const second = world.guest('Ann');
  await world.pass(500);
  const back = world.guest('Ann', ann.kept());
  await playRound(world, host, [back, second], 'start', (guest) =>
    guest === back ? RIGHT : WRONG,
  );
  host.command('end-round');
  await world.pass(0);
  expect(await pointsOf(world)).toEqual(['Ann 2 1', 'Bo 0', 'Ann -1']);
});

test('a rename in the next class’s lesson leaves the last class’s points alone', async () => {
  const world = fakeWorld();
  const host = world.host();
  await playRound(world, host, [world.guest('Ann')]);
  host.command('end-match');
  host.command('configure', { setup: { ...host.host.room.setup, classId: '7b' }, aliases: null });
  rename(host, 'Ann', 'Ben');
  await world.pass(1_000);
  expect(await pointsOf(world)).toEqual(['Ann 1']);
});

test('a phone that wakes to find its name taken leaves its finished match as it was', async () => {
  const world = fakeWorld();
  const host = world.host();
  const asleep = world.guest('Ann');
  await playRound(world, host, [asleep]);
  host.command('end-match');
  asleep.line.failure = 'no-server';
  await world.pass(130_000);
  world.guest('Ann');
  await world.pass(1_000);
  asleep.line.failure = null;
  await world.pass(6_000);
  expect([names(host), await pointsOf(world)]).toEqual([['Ann 2', 'Ann'], ['Ann 1']]);
});

describe('a namesake on one tablet', () => {
  const ticket = (id, name, secret, intent = 'join') =>
    newTicket('12345678', { id, name }, secret.repeat(16), intent, 'tablet01');

  test('who plays after the first has left gets a seat and a row of their own', async () => {
    const world = fakeWorld();
    const host = world.host();
    const first = world.guest('张伟', ticket('a', '张伟', 'a'));
    await playRound(world, host, [first]);
    first.leave();
    await world.pass(500);
    await playRound(world, host, [world.guest('张伟', ticket('b', '张伟', 'b'))], 'next');
    expect((await pointsOf(world)).sort()).toEqual(['张伟 1', '张伟 2 1']);
  });

  test('who sits in a second tab as the same player is someone else', async () => {
    const world = fakeWorld();
    const host = world.host();
    const tabs = [
      world.guest('Jo', ticket('a', 'Jo', 'a')),
      world.guest('Jo 2', ticket('a', 'Jo 2', 'b')),
    ];
    await playRound(world, host, tabs);
    expect((await pointsOf(world)).sort()).toEqual(['Jo 1', 'Jo 2 1']);
  });

  test('who was only offered by the device is asked who they are, in a class’s room alone', async () => {
    const world = fakeWorld();
    const host = world.host();
    const atHome = world.guest('Jo', ticket('a', 'Jo', 'a', 'assume'));
    await world.pass(500);
    host.command('configure', { setup: { ...host.host.room.setup, classId: '7b' }, aliases: null });
    const atSchool = world.guest('Al', ticket('b', 'Al', 'b', 'assume'));
    await world.pass(500);
    expect([atHome, atSchool].map(({ guest }) => guest.goodbye?.reason)).toEqual([
      undefined,
      'ask-who',
    ]);
  });
});
